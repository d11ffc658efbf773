-- `luarocks make` builds the folder that it is run in. It needs meson and pkg-config.
rockspec_format = "3.0"
package = "namegen"
version = "2.0.0-1"
-- To pack a source rock, LuaRocks needs this archive's full address: see docs/embedding.md.
source = { url = "file://namegen-2.0.0.tar.gz", dir = "namegen-2.0.0" }
description = {
  summary = "Names and teams for games, from files that modders can edit",
  license = "MIT",
}
supported_platforms = { "unix" }
dependencies = { "lua >= 5.1, < 5.6" } -- LuaJIT calls itself 5.1.
external_dependencies = {
  UTF8PROC = { header = "utf8proc.h", library = "utf8proc" },
  ZLIB = { header = "zlib.h", library = "z" },
}
build = {
  type = "command",
  build_command = [[
    rm -rf build-rock &&
    meson setup build-rock -Dtests=disabled -Dzlib=enabled "-Dlua_include_dir=$(LUA_INCDIR)" \
      "-Dpkg_config_path=$(UTF8PROC_LIBDIR)/pkgconfig,$(ZLIB_LIBDIR)/pkgconfig" &&
    ninja -C build-rock namegen.so
  ]],
  install = { lib = { namegen = "build-rock/namegen.so" } },
  copy_directories = {},
}
