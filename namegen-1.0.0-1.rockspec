-- For `luarocks make`, in a checkout or an unpacked package. It needs meson, utf8proc and jsmn.
rockspec_format = "3.0"
package = "namegen"
version = "1.0.0-1"
source = { url = "git+file://." }
description = {
  summary = "Names and teams for games, from files that modders can edit",
  license = "MIT",
}
supported_platforms = { "unix" }
dependencies = { "lua >= 5.1, < 5.5" } -- Lua 5.4, or LuaJIT, which calls itself 5.1.
build = {
  type = "command",
  build_command = [[
    rm -rf build-rock &&
    meson setup build-rock -Dtests=disabled "-Dlua_include_dir=$(LUA_INCDIR)" &&
    ninja -C build-rock namegen.so
  ]],
  install = { lib = { namegen = "build-rock/namegen.so" } },
}
