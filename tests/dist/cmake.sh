# Games that build with CMake, for the tests of the source file and of installs.
# shellcheck shell=bash

# expect_cmake_game WHAT NAME SOURCE LINE...: builds `game` in ./game from those lines and the file.
expect_cmake_game() {
  mkdir -p game
  cp "$ROOT/tests/$3" game/game.c
  cp "$ROOT/tests/$3" game/game.cpp
  printf '%s\n' "${@:4}" >game/CMakeLists.txt
  quietly cmake -G Ninja -S game -B game/build
  quietly cmake --build game/build
  expect_same "$1" "$2" "$(game/build/game)"
}

# expect_cmake_games HOW NAME: HOW is the line that brings namegen in. The first is the manual's.
expect_cmake_games() {
  local lines
  mapfile -t lines < <(manual_block cmake | sed "s/^add_subdirectory(namegen)$/$1/")
  expect_cmake_game "$1, for a game in C" "$2" install/first_name.c "${lines[@]}"
  [[ $(<game/build/build.ninja) != *include/lua* ]] || fail "$1: a game in C needs Lua"
  expect_cmake_game "$1, for a game in C++ with Lua" "$2" dist/first_lua_name.c "${lines[0]}" \
    'project(game C CXX)' 'find_package(Lua 5.4 EXACT REQUIRED)' "$1" \
    'add_executable(game game.cpp)' "target_include_directories(game PRIVATE \${LUA_INCLUDE_DIR})" \
    'target_compile_options(game PRIVATE -Wall -Wextra -Werror)' \
    "target_link_libraries(game namegen::namegen namegen::lua \${LUA_LIBRARIES})"
  rm -rf game
}

# manual_block LANGUAGE: the first block of code in that language in docs/embedding.md.
manual_block() {
  sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/{/^\`\`\`\$/q;/^\`\`\`/!p}" "$ROOT/docs/embedding.md"
}
