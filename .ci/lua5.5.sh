# Lua 5.5, which Debian 12 lacks: conda-forge's interpreter, and Debian's busted adapted to it.
# shellcheck shell=bash

LUA55=$ROOT/.tools/lua5.5

# Puts `lua5.5` where the shell and pkg-config look, without the rest of what conda-forge installs.
need_lua55() {
  if [[ ! -x $LUA55/exposed/lua5.5 ]]; then
    has micromamba || fail "put micromamba on PATH, to fetch Lua 5.5"
    need ca-certificates
    rm -rf "$LUA55"
    quietly micromamba create --yes --prefix "$LUA55" --channel conda-forge lua=5.5
    mkdir "$LUA55/exposed"
    ln -s ../lib/pkgconfig/lua.pc "$LUA55/exposed/lua5.5.pc"
    ln -s ../bin/lua "$LUA55/exposed/lua5.5"
  fi
  export PATH=$PATH:$LUA55/exposed
  export PKG_CONFIG_PATH=${PKG_CONFIG_PATH:+$PKG_CONFIG_PATH:}$LUA55/exposed
}

need_busted_for_lua55() (
  local modules=$LUA55/lib/lua/5.5 scripts=$LUA55/share/lua/5.5
  [[ -d $scripts/busted ]] && return
  make_scratch
  cd "$SCRATCH" || exit
  fetch_source lua-filesystem
  cp -R "$SOURCES/lua-filesystem" .
  mkdir -p "$modules" "${scripts%/*}"
  sed -i 's/LUA_VERSION_NUM <= 504/LUA_VERSION_NUM <= 505/' lua-filesystem/src/lfs.c
  gcc -shared -fPIC "-I$LUA55/include" lua-filesystem/src/lfs.c -o "$modules/lfs.so"

  # Some of these assign to a loop's variable, which 5.5 forbids, so each loop gets a copy of it.
  cp -R -L /usr/share/lua/5.4 scripts
  find scripts -name '*.lua' -exec \
    sed -E -i 's/^\s*for (\w+)\b.* in .* do\s*$/& local \1 = \1/' {} +
  cp "$ROOT"/tests/support/lua5.5/*.lua scripts
  rm -rf "$scripts"
  mv scripts "$scripts"
)
