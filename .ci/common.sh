# What every script of ./dev shares: installing packages, and driving meson.
# shellcheck shell=bash disable=SC2034
set -euo pipefail
shopt -s inherit_errexit 2>/dev/null || true # Older than bash 4.4, as on macOS.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
VERSION=$(sed -n 's/^#define NAMEGEN_VERSION "\(.*\)"/\1/p' "$ROOT/src/namegen.h")

# gcc needs make to optimise on several cores at link time.
BUILD_PACKAGES=(gcc libc6-dev make meson ninja-build pkgconf libutf8proc-dev libedit-dev
  zlib1g-dev liblua5.4-dev lua5.4)
LUAJIT_PACKAGES=(libluajit-5.1-dev luajit)
OLDER_LUA_PACKAGES=(liblua5.1-0-dev lua5.1 liblua5.2-dev lua5.2 liblua5.3-dev lua5.3)
TEST_PACKAGES=("${BUILD_PACKAGES[@]}" "${LUAJIT_PACKAGES[@]}" ccache libcmocka-dev libtcod-dev
  lua-busted)
CLANG_PACKAGES=(clang libclang-rt-dev)
LINT_PACKAGES=("${TEST_PACKAGES[@]}" "${CLANG_PACKAGES[@]}" clang-format clang-tidy git lua-check
  lua-filesystem mingw-w64-x86-64-dev shellcheck valgrind)
INSTALL_PACKAGES=("${BUILD_PACKAGES[@]}" "${LUAJIT_PACKAGES[@]}" ccache cmake g++ git luarocks
  xz-utils)
DIST_PACKAGES=("${BUILD_PACKAGES[@]}" "${LUAJIT_PACKAGES[@]}" clang cmake g++ unzip zip
  mono-mcs mono-runtime)
HOST_PACKAGES=(love minetest-server libgl1 libgl1-mesa-dri xauth xvfb)
MINGW_PACKAGES=(gcc-mingw-w64-x86-64-win32)
WINDOWS_PACKAGES=("${MINGW_PACKAGES[@]}" wine wine64)
I686_PACKAGES=(clang lld qemu-user libc6-dev-i386-cross libgcc-12-dev-i386-cross)
AARCH64_PACKAGES=(clang lld qemu-user libc6-dev-arm64-cross libgcc-12-dev-arm64-cross)
S390X_PACKAGES=(clang binutils-s390x-linux-gnu qemu-user libc6-dev-s390x-cross
  libgcc-12-dev-s390x-cross)
MUSL_PACKAGES=(musl-tools)
WASM_PACKAGES=(emscripten)
CROSS_PACKAGES=("${WINDOWS_PACKAGES[@]}" "${I686_PACKAGES[@]}" "${AARCH64_PACKAGES[@]}"
  "${S390X_PACKAGES[@]}" "${MUSL_PACKAGES[@]}" "${WASM_PACKAGES[@]}")

# Builds share their work through ccache. The core is the same for every Lua, so it is compiled once
# for all the builds that have the same compiler and flags. -Werror is one of those flags.
export PATH=/usr/lib/ccache:$PATH CCACHE_DEPEND=1
WERROR=-Dwerror=${NAMEGEN_WERROR:-false}

# Linking across files takes longer than all the rest of this build. The rock for LuaJIT does it.
LUAJIT_OPTIONS=(-Dlua=luajit -Dlto=false "$WERROR")
SANITIZE_OPTIONS=(-Dtests=enabled -Ddebug=true '-Db_sanitize=address,undefined' -Db_lundef=false)
FUZZ_OPTIONS=("${SANITIZE_OPTIONS[@]}" -Dfuzz=true)

# Instrumented code is slow, so there the longest tests take every nth case. This n is odd, since
# some of them vary a case by its number's remainder by 2 or 4.
INSTRUMENTED_STRIDE=${NAMEGEN_STRIDE:-7}

# Tests run in other folders than the caller's.
if [[ -n ${NAMEGEN_CORPUS:-} ]]; then NAMEGEN_CORPUS=$(cd "$NAMEGEN_CORPUS" && pwd); fi

say() {
  printf '== %s\n' "$*" >&2
}

fail() {
  printf 'dev: %s\n' "$*" >&2
  exit 1
}

has() {
  command -v "$1" >/dev/null
}

# Shows a command's output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) || {
    printf '%s\n' "$output" >&2
    return 1
  }
}

# need PACKAGE...: installs the missing ones. Without apt there is no telling which those are, so
# they are named if the script goes on to fail.
need() {
  if ! has apt-get; then
    NEEDED="$*"
    set -o errtrace
    trap 'echo "dev: this needs what Debian calls: $NEEDED" >&2; trap - ERR' ERR
    return
  fi
  local package missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  if ((EUID != 0)); then
    has sudo || fail "as root, run: apt-get install ${missing[*]}"
    apt=(sudo "${apt[@]}")
  fi
  apt+=(-o Acquire::Retries=3 -o DPkg::Lock::Timeout=300)
  say "installing ${missing[*]}"
  "${apt[@]}" update >&2 || true # One dead source shouldn't stop us. Installing will tell.
  quietly "${apt[@]}" install -y --no-install-recommends "${missing[@]}" </dev/null
}

# Installs what package-lock.json lists, unless that has been done since it changed.
need_npm_packages() {
  has npm || need npm
  [[ $ROOT/node_modules/.package-lock.json -nt $ROOT/package-lock.json ]] && return
  say "installing the playground's packages"
  (cd "$ROOT" && quietly npm ci --ignore-scripts)
}

# Makes `dotnet` work. Debian has none. It is kept offline, and leaves no server running.
need_dotnet() {
  local prefix=$ROOT/.tools-dotnet
  export DOTNET_ROOT=$prefix/lib/dotnet DOTNET_CLI_HOME=$prefix/home DOTNET_NOLOGO=1 \
    DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1 NuGetAudit=false \
    DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 MSBUILDDISABLENODEREUSE=1 UseSharedCompilation=false
  PATH=$DOTNET_ROOT:$PATH
  [[ -x $DOTNET_ROOT/dotnet ]] && return
  has micromamba || fail "put micromamba on PATH, to fetch the .NET SDK"
  need ca-certificates
  quietly micromamba create --yes --prefix "$prefix" --channel conda-forge dotnet-sdk=8.0
}

# fetch_source PACKAGE...: unpacks the upstream source of each Debian package in $SOURCES/PACKAGE.
# It asks the machine's own mirror, with lists of our own, so apt's setup is left as it is.
# A folder that the user names is only read.
SOURCES=$ROOT/build-sources
if [[ -n ${NAMEGEN_SOURCES:-} ]]; then
  [[ -d $NAMEGEN_SOURCES ]] || fail "NAMEGEN_SOURCES names no folder: $NAMEGEN_SOURCES"
  NAMEGEN_SOURCES=$(cd "$NAMEGEN_SOURCES" && pwd) SOURCES=$NAMEGEN_SOURCES
fi
fetch_source() (
  local package missing=()
  for package; do [[ -d $SOURCES/$package ]] || missing+=("$package"); done
  ((${#missing[@]})) || return 0
  [[ -z ${NAMEGEN_SOURCES:-} ]] ||
    fail "$SOURCES needs a folder of source with each of these exact names: ${missing[*]}"
  has apt-get || fail "set NAMEGEN_SOURCES to a folder that holds the source of: ${missing[*]}"
  need debian-archive-keyring xz-utils
  make_scratch
  cd "$SCRATCH"
  chmod a+rx .
  mkdir -p lists/partial "$SOURCES"
  local keyring=/usr/share/keyrings/debian-archive-keyring.gpg
  apt-get indextargets --no-release-info 'Identifier: Packages' 'Component: main' \
    "Release: $(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)" \
    --format "deb-src [signed-by=$keyring] \$(REPO_URI) \$(RELEASE) main" | sort -u >sources.list
  local apt=(apt-get -o "Dir::Etc::SourceList=$PWD/sources.list" -o Dir::Etc::SourceParts=/dev/null
    -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD" -o Acquire::Retries=3)
  quietly "${apt[@]}" update || true # As in `need`.
  quietly "${apt[@]}" source --download-only "${missing[@]}"
  for package in "${missing[@]}"; do
    mkdir "$package"
    tar -x -f "$package"_*.orig.tar.*[z2] -C "$package"
    local top=("$package"/*) # Most archives have one folder around everything, but not LuaJIT's.
    ((${#top[@]} == 1)) || top=("$package")
    mv "${top[0]}" "$SOURCES/$package"
  done
)

# configure BUILD OPTION...: again each time, to find what has been installed since.
configure() {
  local build=$ROOT/$1 again=()
  shift
  if [[ -f $build/build.ninja ]]; then again=(--reconfigure); fi
  quietly meson setup ${again[@]+"${again[@]}"} "$build" "$ROOT" "$@"
}

configure_sanitized() {
  CC=gcc configure build-sanitize "${SANITIZE_OPTIONS[@]}" -Doptimization=1
}

# compile BUILD [TARGET...]
compile() {
  ninja --quiet -C "$ROOT/$1" "${@:2}" | sed '/^ninja: no work to do/d'
}

# run_tests BUILD OPTION...
run_tests() {
  compile "$1" meson-test-prereq
  meson test --no-rebuild -C "$ROOT/$1" --print-errorlogs "${@:2}"
}

# run_only BUILD SELECTION...: for a few tests of a slow build. It builds no more than they need.
run_only() {
  meson test -C "$ROOT/$1" --print-errorlogs --timeout-multiplier 5 "${@:2}"
}

# Sets SCRATCH to an empty folder outside the checkout, which goes when the script ends.
make_scratch() {
  SCRATCH=$(mktemp -d)
  trap 'rm -rf "$SCRATCH"' EXIT
}

# expect_same WHAT EXPECTED ACTUAL
expect_same() {
  [[ -n $2 && $2 == "$3" ]] || fail "$1: expected \"$2\", got \"$3\""
  echo "ok: $1"
}
