# The parts of dist-test for C#.
# shellcheck shell=bash

# csharp_block N: the nth example of docs/csharp.md.
csharp_block() {
  awk -v wanted="$1" '/^```/ { inside = $0 == "```csharp" && ++seen == wanted; next } inside' \
    "$ROOT/docs/csharp.md"
}

# Prints the manual's later examples as one method, with the instance of its first.
csharp_examples() {
  echo 'using System; using Namegen; static class Manual { public static void Run() {'
  local n
  for ((n = 2; n <= $(grep -c '^```csharp' "$ROOT/docs/csharp.md"); n++)); do
    echo "using (var ng = new Instance()) { ng.LoadMods(\"mods\"); $(csharp_block "$n")"$'\n}'
  done
  echo '} }'
}

# Enters a new folder that has what a game takes, and the example mods.
enter_csharp_game() {
  enter "$1"
  cp -R "$DIST"/csharp/{Namegen.cs,libnamegen_native.so} "$ROOT/mods" .
}

# Builds the tests, as tests.exe for Mono and out/tests for .NET.
build_csharp_tests() {
  need_dotnet
  enter_csharp_game "$1"
  cp "$TESTS"/csharp/{*.cs,tests.csproj} "$TESTS"/{instance/determinism.c,install/symbols.txt} .
  cp "$TESTS/fuzz/seeds/zip/deflated" deflated.zip
  csharp_examples >Manual.cs
  mcs -langversion:7.2 -warnaserror -optimize -out:tests.exe ./*.cs
  quietly dotnet build --configuration Release --output out
}

test_csharp_first_name() {
  local name
  name=$("$ROOT/build/namegen" --mods "$ROOT/mods" name clockwork --seed 7)
  enter_csharp_game first-mono
  echo "class Game { static void Main() { $(csharp_block 1) } }" >Game.cs
  mcs Game.cs Namegen.cs
  expect_same "Mono: the manual's five lines" "$name" "$(mono Game.exe)"
  sed -i "s/Version = \"$VERSION\"/Version = \"0.9\"/" Namegen.cs
  mcs Game.cs Namegen.cs
  [[ $(mono Game.exe 2>&1) == *"from namegen 0.9, but its native library is from $VERSION"* ]] ||
    fail "Namegen.cs took another release's library"

  enter_csharp_game first-dotnet
  quietly dotnet new console --no-restore --no-update-check
  csharp_block 1 >Program.cs
  sed -i "s|</Project>|$(grep '^<ItemGroup>' "$ROOT/docs/csharp.md")&|" ./*.csproj
  expect_same ".NET: the manual's five lines, and no warning" "$name" "$(dotnet run)"
}

test_csharp_libraries() {
  need_wine
  enter csharp-libraries
  cp "$DIST"/csharp/*namegen_native.* .
  local symbols
  symbols=$(grep -v '^#' "$TESTS/install/symbols.txt")
  expect_same "linux: only our interface is exported" "$symbols" \
    "$(nm --dynamic --defined-only --just-symbols libnamegen_native.so | LC_ALL=C sort)"
  expect_same "windows: only our interface is exported" "$symbols" \
    "$("$MINGW-objdump" -p namegen_native.dll | sed -n 's/^\t\[ *[0-9]*\] \([^ ]*\)$/\1/p')"
  expect_same "only the system's libraries are needed" \
    "KERNEL32.dll libc.so.6 libm.so.6 msvcrt.dll" \
    "$({ objdump -p ./*.so && "$MINGW-objdump" -p ./*.dll; } |
      awk '/NEEDED|DLL Name/ { print $NF }' | sort -fu | xargs)"
  "$MINGW-gcc" -I"$DIST/source" "$TESTS/instance/determinism.c" namegen_native.dll -o frozen.exe
  "$WINE" frozen.exe
  echo "ok: windows: the frozen names"
}

test_csharp() {
  build_csharp_tests csharp
  mono tests.exe layout | gcc -std=c11 -fsyntax-only -I"$DIST/source" -x c -
  echo "ok: the structs are those of the headers"
  mono tests.exe
  DOTNET_TieredCompilation=0 out/tests # Or it would compile, and so allocate, at any time.
  test_csharp_first_name
  test_csharp_libraries
}

test_csharp-speed() {
  build_csharp_tests csharp-speed
  gcc -O2 -shared -fPIC -I"$DIST/source" "$TESTS/csharp/loop.c" -L. -lnamegen_native -o libloop.so
  LD_LIBRARY_PATH=$PWD mono tests.exe speed
  LD_LIBRARY_PATH=$PWD/out:$PWD out/tests speed
}
