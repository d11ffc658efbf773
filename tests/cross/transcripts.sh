# What the module and the program print, for the tests that compare another build with meson's.
# shellcheck shell=bash
export LC_ALL=C.UTF-8
unset LUA_PATH LUA_CPATH

# on_fresh_mods COMMAND...: runs the command in a copy of this folder, which it may edit.
on_fresh_mods() (
  make_scratch
  cp -R "$ROOT/tests/cross/." "$SCRATCH"
  cd "$SCRATCH" || exit
  for zip in deflated zip64; do cp "$ROOT/tests/fuzz/seeds/zip/$zip" "$zip.zip"; done
  "$@" | tr -d '\r'
)

# module_says FOLDER LUA...: with the module in that folder.
module_says() {
  LUA_CPATH="$1/?.so;$1/?.dll" on_fresh_mods "${@:2}" transcript.lua
}

# module_unzips FOLDER LUA...
module_unzips() {
  LUA_CPATH="$1/?.so;$1/?.dll" on_fresh_mods "${@:2}" zips.lua
}

# program_says PROGRAM...
program_says() {
  on_fresh_mods use_program "$@"
}

use_program() {
  local deep
  deep=$(printf 'longer-than-windows-allows/%.0s' {1..12})
  mkdir -p "$deep"
  echo Deep >"$deep/deep.txt"
  "$@" --load "$deep" name deep
  "$@" --mods 'моды' name '村' 5 --seed 1
  "$@" --load deflated.zip name jarl 5 --seed 1
  "$@" team --seed 1
}

# ask_meson_build BUILD OPTION...: sets what the other builds must say.
# shellcheck disable=SC2034
ask_meson_build() {
  configure "$@"
  compile "$1" namegen namegen.so
  MODULE_SAYS=$(module_says "$ROOT/$1" lua5.4)
  MODULE_UNZIPS=$(module_unzips "$ROOT/$1" lua5.4)
  PROGRAM_SAYS=$(program_says "$ROOT/$1/namegen")
}
