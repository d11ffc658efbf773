# What `meson test` runs. Tests that need more of a machine are commands of ./dev.

test_env = environment({
  'NAMEGEN_SOURCE': meson.project_source_root(),
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})

if meson.is_cross_build()
  subdir('cross')
  subdir_done()
endif

cmocka_dep = dependency('cmocka', required: get_option('tests'), include_type: 'system')
if cmocka_dep.found()
  subdir('core')
endif

if has_cli
  lua_program = find_program(lua_names, required: get_option('tests'))
  busted = find_program('busted', required: get_option('tests'))
endif

if has_cli and lua_program.found() and busted.found()
  spec_env = environment({
    'NAMEGEN_SOURCE': meson.project_source_root(),
    'NAMEGEN_CLI': meson.project_build_root() / 'namegen',
    'LUA_CPATH': meson.project_build_root() / '?.so;;',
    'LUA_PATH': meson.current_source_dir() / 'lua' / '?.lua;;',
    'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  })

  if get_option('b_sanitize').contains('address')
    # The interpreter wasn't built with the sanitizer, which must load before the module. Every
    # tool that a spec starts inherits that, and some leak, so only these two are held to account.
    runtime = run_command(cc.cmd_array(), '-print-file-name=libasan.so', check: true)
    spec_env.set('LD_PRELOAD', runtime.stdout().strip())
    foreach program : [fs.name(lua_program.full_path()), 'namegen']
      configure_file(output: program + '.asan', command: ['echo', 'detect_leaks=1'], capture: true)
    endforeach
    by_program = meson.current_build_dir() / '%b.asan'
    spec_env.set('ASAN_OPTIONS', 'detect_leaks=0:include_if_exists="@0@"'.format(by_program))
  endif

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

if has_cli and get_option('lua') == 'lua5.4'
  subdir('hosts')
endif

# Instrumented code has symbols of its own.
is_instrumented = get_option('b_sanitize') != 'none' or get_option('b_coverage')
if has_lua and host_machine.system() == 'linux' and not is_instrumented
  subdir('install')
endif

if get_option('fuzz')
  subdir('fuzz')
endif
if get_option('benchmarks')
  subdir('bench')
endif
