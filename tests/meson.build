# What `meson test` runs. The folders install/ and hosts/ need more of a machine: see `./dev help`.

test_env = environment({
  'NAMEGEN_SOURCE': meson.project_source_root(),
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})

cmocka_dep = dependency('cmocka', required: get_option('tests'), include_type: 'system')
if cmocka_dep.found() and fs.exists('core/meson.build')
  subdir('core')
endif

if has_lua
  lua_program = find_program(lua_names, required: get_option('tests'))
  busted = find_program('busted', required: get_option('tests'))
endif

if has_lua and lua_program.found() and busted.found()
  spec_env = environment({
    'NAMEGEN_SOURCE': meson.project_source_root(),
    'NAMEGEN_CLI': meson.project_build_root() / 'namegen',
    'LUA_CPATH': meson.project_build_root() / '?.so;;',
    'LUA_PATH': meson.current_source_dir() / 'lua' / '?.lua;;',
    'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  })
  test(
    'specs',
    busted,
    args: ['--lua', lua_program.full_path()],
    env: spec_env,
    workdir: meson.project_source_root(),
    depends: [namegen_module, get_variable('namegen_cli', [])],
    suite: 'lua',
    priority: 1, # The longest starts first.
    timeout: 900,
  )
endif

if get_option('fuzz') and fs.exists('fuzz/meson.build')
  subdir('fuzz')
endif
if get_option('benchmarks') and fs.exists('bench/meson.build')
  subdir('bench')
endif
