# Other platforms: emscripten, Wine, and the libraries that Debian has only for this one.
# shellcheck shell=bash disable=SC2034
# shellcheck source=.ci/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# Makes `emcc` work. Debian's comes with its C library compiled, and shares our clang.
#
# Under Node 18 or later, its loader would `fetch` the .wasm by a path, and fail. So link what Node
# must run with -sWASM_ASYNC_COMPILATION=0, or hand the loader `wasmBinary`.
need_emscripten() {
  need "${WASM_PACKAGES[@]}"
  export NODE_PATH=/usr/share/nodejs${NODE_PATH:+:$NODE_PATH} # Only Debian's own Node looks there.
}

MINGW=x86_64-w64-mingw32 WINE=/usr/lib/wine/wine64

# Makes `$WINE` work. Its folder is slow to set up, so every test has the same one.
need_wine() {
  need "${WINDOWS_PACKAGES[@]}"
  mkdir -p "$ROOT/build-cross"
  export WINEPREFIX=$ROOT/build-cross/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
}

LUA_SOURCE=$SOURCES/lua5.4/src
ZLIB_SOURCE=$SOURCES/zlib

# compile_lua FOLDER COMPILER...: fills the folder with the objects of Lua 5.4's library.
compile_lua() {
  fetch_source lua5.4
  local file files=()
  for file in "$LUA_SOURCE"/*.c; do
    [[ $file == */lua.c || $file == */luac.c ]] || files+=("$file")
  done
  compile_once "$@" "${files[@]}"
}

# compile_zlib FOLDER COMPILER...: the same for the part of zlib that unpacks.
compile_zlib() {
  fetch_source zlib
  compile_once "$@" "$ZLIB_SOURCE"/{adler32,crc32,inffast,inflate,inftrees,zutil}.c
}

# Writes Lua 5.4 for Windows to this folder, as its makers do: lua54.dll, and lua5.4.exe.
build_windows_lua() {
  local cc=("$MINGW-gcc" -DLUA_BUILD_AS_DLL) objects=$ROOT/build-cross/windows/lua
  compile_lua "$objects" "${cc[@]}"
  "${cc[@]}" -shared "$objects"/*.o -o lua54.dll
  "${cc[@]}" "$LUA_SOURCE/lua.c" lua54.dll -o lua5.4.exe
}

# write_lua_and_zlib_licences FOLDER: for what holds those two. Each has its notice in its header.
write_lua_and_zlib_licences() {
  fetch_source lua5.4 zlib
  sed -n '/^\* Copyright/,/^\*\*\*/p' "$LUA_SOURCE/lua.h" >"$1/lua.txt"
  sed '/\*\//q' "$ZLIB_SOURCE/zlib.h" >"$1/zlib.txt"
}

# compile_once FOLDER COMMAND...: again only if the command has changed, or didn't finish.
compile_once() {
  [[ -f $1/command && $(<"$1/command") == "${*:2}" ]] && return
  rm -rf "$1"
  mkdir -p "$1"
  (cd "$1" && quietly "${@:2}" -c)
  echo "${*:2}" >"$1/command"
}
