# The two things that most people want, the Lua module and the program. The libraries that they are
# made of are in src/meson.build.
project(
  'namegen',
  'c',
  version: '2.0.0',
  license: 'MIT',
  meson_version: '>=1.0',
  default_options: ['c_std=c11', 'buildtype=release', 'warning_level=3'],
)

cc = meson.get_compiler('c')
is_windows = host_machine.system() == 'windows'
has_lua = get_option('lua') != 'none'
# A game that has this as a subproject gets only what it links, and needs Lua only for that.
is_installed = get_option('install').disable_auto_if(meson.is_subproject()).allowed()
product = {'build_by_default': is_installed, 'install': is_installed}
fs = import('fs')

if cc.get_argument_syntax() == 'gcc'
  add_project_arguments('-Wconversion', '-Wshadow', '-Wstrict-prototypes', '-Wvla', language: 'c')
  if is_windows
    add_project_arguments('-Wno-float-conversion', language: 'c') # mingw's isfinite sets it off.
  endif
elif cc.get_argument_syntax() == 'msvc'
  add_project_arguments('/utf-8', '-D_CRT_SECURE_NO_WARNINGS', language: 'c')
endif

if get_option('fuzz')
  add_project_arguments('-fsanitize=fuzzer-no-link', language: 'c')
endif

utf8proc_dep = dependency('libutf8proc', include_type: 'system')
zlib_dep = dependency('zlib', required: get_option('zlib'), include_type: 'system')
if zlib_dep.found()
  add_project_arguments('-DNAMEGEN_ZLIB', language: 'c')
endif
math_dep = cc.find_library('m', required: false)

if get_option('lua') == 'luajit'
  lua_abi = '5.1'
  lua_names = ['luajit']
  lua_versions = ['>=2.1']
elif has_lua
  lua_abi = get_option('lua').substring(3)
  lua_names = ['lua' + lua_abi, 'lua-' + lua_abi, 'lua' + lua_abi.replace('.', ''), 'lua']
  lua_versions = ['>=' + lua_abi, '<@0@.99'.format(lua_abi)]
endif

if has_lua
  if get_option('lua_include_dir') == ''
    lua_dep = dependency(
      lua_names,
      version: lua_versions,
      include_type: 'system',
      required: is_installed,
      allow_fallback: true,
    )
  else
    lua_dep = declare_dependency(compile_args: '-I' + get_option('lua_include_dir'))
  endif
  has_lua = lua_dep.found()
endif
has_cli = has_lua and get_option('lua_include_dir') == ''

if has_lua
  lua_headers_dep = lua_dep.partial_dependency(compile_args: true, includes: true)
  subdir('lua')
endif
subdir('data')
subdir('src')
if is_installed
  subdir('src/dist')
endif

if has_lua
  # Lua looks in /usr/local/lib/lua even where libraries go to lib64 or lib/<architecture>.
  lua_lib_dir = get_option('prefix') == '/usr' ? get_option('libdir') : 'lib'

  namegen_module = shared_module(
    'namegen',
    name_prefix: '',
    name_suffix: is_windows ? 'dll' : 'so',
    link_whole: [binding_objects, core_objects],
    link_args: lto_args + cc.get_supported_link_arguments(
      '-Wl,-Bsymbolic-functions',
      '-Wl,--exclude-libs,libutf8proc.a',
      '-Wl,-z,nodelete', # LuaJIT's lua_close unloads modules before its last finalisers run.
    ),
    dependencies: [
      # Linked in where the system has it as an archive, so that a game ships one file.
      dependency('libutf8proc', static: true),
      zlib_dep, # Not its archive, which systems seldom build for shared libraries.
      math_dep,
      # The host provides Lua. Only Windows must be told which library that is.
      is_windows ? lua_dep : [],
    ],
    install_dir: lua_lib_dir / 'lua' / lua_abi,
    kwargs: product,
  )
  if is_installed
    install_data(lua_annotations, install_dir: get_option('datadir') / 'namegen' / 'annotations')
  endif
endif

if has_cli
  libedit_dep = dependency('libedit', required: get_option('libedit'), include_type: 'system')
  namegen_cli = executable(
    'namegen',
    cli_sources,
    c_args: libedit_dep.found() ? ['-DNAMEGEN_LIBEDIT'] : [],
    include_directories: source_root,
    link_whole: [binding_objects, core_objects],
    link_args: lto_args,
    dependencies: [lua_dep, libedit_dep, utf8proc_dep, zlib_dep, math_dep],
    kwargs: product,
  )
endif

if get_option('benchmarks') and not (has_cli and get_option('tests').allowed())
  error('the benchmarks need Lua, and the tests')
endif
if get_option('tests').allowed() and not meson.is_subproject()
  subdir('tests')
endif
