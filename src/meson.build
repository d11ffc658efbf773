# The libraries: the core, which is plain C, and the binding, which puts it in a Lua state.
#
# What is linked here (the module, the program and the shared library) is optimised across files.
# The archives, which are linked elsewhere, hold plain machine code, since only the compiler release
# that wrote link-time code can read it. So each library may have to be compiled twice.

source_root = include_directories('.')
pkgconfig = import('pkgconfig')

# A name takes tens of nanoseconds, so a detour through the PLT shows.
library_args = []
if not is_windows
  library_args += cc.get_supported_arguments('-fno-plt', '-fno-semantic-interposition')
endif

lto_args = []
is_optimised = get_option('optimization') in ['2', '3', 's'] and not get_option('fuzz')
if get_option('lto') and is_optimised and cc.has_link_argument('-flto=auto')
  lto_args += '-flto=auto'
endif

archive = product + {
  'c_args': library_args + cc.get_supported_arguments('-fno-lto'),
  'include_directories': source_root,
  'gnu_symbol_visibility': 'hidden',
}
objects = archive + {'c_args': library_args + lto_args + '-DNAMEGEN_EXPORTS', 'install': false}
is_compiled_twice = lto_args != [] or is_windows # There, only a DLL's objects may export.

embed = executable('embed-files', 'embed/embed.c', native: true)

core_sources = []
subdir('base')
subdir('files')
subdir('generator')
subdir('format')
subdir('watch')
subdir('store')
subdir('catalog')
subdir('identity')
subdir('request')
subdir('loader')
subdir('lint')
subdir('mods')
subdir('instance')
subdir('check')
core_sources += custom_target(
  input: data_files,
  output: 'data_files.c',
  command: [embed, '@OUTPUT@', 'ng_data_files', 'data', '@INPUT@'],
)
core_sources += custom_target(
  input: modifier_files,
  output: 'modifier_files.c',
  command: [embed, '@OUTPUT@', 'ng_modifier_files', 'modifiers', '@INPUT@'],
)

core_sources += custom_target(
  input: stock_files,
  output: 'stock_files.c',
  command: [embed, '@OUTPUT@', 'ng_stock_files', 'stock', '@INPUT@'],
)

core_deps = [utf8proc_dep, zlib_dep, math_dep]
core = {
  'sources': core_sources,
  # Headers alone, since the module links another utf8proc than the rest do.
  'dependencies': [
    utf8proc_dep.partial_dependency(compile_args: true, includes: true),
    zlib_dep.partial_dependency(compile_args: true, includes: true),
  ],
}
core_archive = static_library('namegen', kwargs: core + archive)
core_objects = core_archive
if is_compiled_twice
  core_objects = static_library('core-objects', kwargs: core + objects)
endif
core_shared = shared_library(
  'namegen',
  link_whole: core_objects,
  link_args: lto_args + cc.get_supported_link_arguments('-Wl,-Bsymbolic-functions'),
  dependencies: core_deps,
  version: '3.0.0', # The major number rises whenever a struct in the header grows.
  kwargs: product,
)

if is_installed
  install_headers('namegen.h')
  pkgconfig.generate(
    core_shared,
    description: 'Names and teams for games',
    requires_private: 'libutf8proc',
    libraries_private: [zlib_dep, math_dep],
  )
endif
namegen_core_dep = declare_dependency(
  link_with: core_archive,
  include_directories: source_root,
  dependencies: core_deps,
)
meson.override_dependency('namegen', namegen_core_dep)

if not has_lua
  if get_option('lua') != 'none'
    message('pkg-config has no @0@, so there is no namegen-lua'.format(get_option('lua')))
  endif
  subdir_done()
endif

subdir('lua')
subdir('cli')
binding_sources += custom_target(
  input: lua_files,
  output: 'lua_files.c',
  command: [embed, '@OUTPUT@', 'ng_lua_files', 'lua', '@INPUT@'],
)

binding = {'sources': binding_sources, 'dependencies': lua_headers_dep}
binding_archive = static_library('namegen-lua', kwargs: binding + archive)
binding_objects = binding_archive
if is_compiled_twice
  binding_objects = static_library('binding-objects', kwargs: binding + objects)
endif

# An engine brings its own Lua, so neither of these names one.
if is_installed
  install_headers('lua/namegen_lua.h')
  pkgconfig.generate(
    name: 'namegen-lua',
    description: 'The namegen Lua module, to link into an engine (Lua @0@)'.format(lua_abi),
    libraries: ['-L${libdir}', '-lnamegen-lua', math_dep],
    requires: 'namegen',
  )
endif
namegen_binding_dep = declare_dependency(
  link_with: binding_archive,
  include_directories: 'lua',
  dependencies: namegen_core_dep,
)
meson.override_dependency('namegen-lua', namegen_binding_dep)
