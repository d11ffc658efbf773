# Compiling for other platforms: emscripten, and the libraries that Debian has only for this one.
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

# write_lua_and_zlib_licences FOLDER: for what holds those two. Each has its notice in its header.
write_lua_and_zlib_licences() {
  fetch_source lua5.4 zlib
  sed -n '/^\* Copyright/,/^\*\*\*/p' "$LUA_SOURCE/lua.h" >"$1/lua.txt"
  sed '/\*\//q' "$ZLIB_SOURCE/zlib.h" >"$1/zlib.txt"
}

# compile_once FOLDER COMMAND...: the folder appears only when it is complete.
compile_once() {
  [[ -d $1 ]] && return
  mkdir -p "$1.partial"
  (cd "$1.partial" && quietly "${@:2}" -c)
  mv "$1.partial" "$1"
}
