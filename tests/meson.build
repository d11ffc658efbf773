# What `meson test` runs. Tests that need more of a machine are commands of ./dev.
#
# A new test is a file in the folder that mirrors the code's, and a row in one of these two tables.
# That folder's name is its suite: `meson test -C build --suite request`.

# Each is one program. Beside it is what it needs from `extras`, if anything.
c_tests = {
  'base/cache_test.c': '',
  'base/containers_test.c': '',
  'base/dictionary_test.c': '',
  'base/unicode_test.c': '',
  'generator/modifier/modifiers_test.c': '',
  'generator/draw/odds_test.c': '',
  'generator/plan/grown_test.c': '',
  'generator/search/properties_test.c': '',
  'generator/search/search_test.c': '',
  'generator/table/table_test.c': '',
  'format/corpus_test.c': '',
  'format/formats_test.c': '',
  'format/set/libtcod_test.c': 'libtcod',
  'format/odd_bytes_test.c': '',
  'format/table/tables_test.c': '',
  'format/json/tracery_test.c': '',
  'watch/reload_cost_test.c': '',
  'watch/sweep_test.c': '',
  'store/packs_test.c': '',
  'catalog/pack_links_test.c': '',
  'catalog/only_list_test.c': '',
  'catalog/blocked_test.c': '',
  'catalog/verdicts_test.c': '',
  'identity/forged_test.c': 'world',
  'identity/options_test.c': 'world',
  'identity/patches_test.c': 'world',
  'identity/refused_memory_test.c': 'world',
  'request/requests_test.c': '',
  'request/stable_keys_test.c': '',
  'request/work_test.c': '',
  'request/streams_test.c': '',
  'request/teams_test.c': '',
  'request/unique_keys_test.c': '',
  'loader/folders_test.c': '',
  'loader/load_cost_test.c': '',
  'loader/optional_test.c': '',
  'loader/scripts_test.c': '',
  'mods/following_test.c': '',
  'lint/slips_test.c': '',
  'mods/modifier_packs_test.c': '',
  'mods/mods_test.c': '',
  'mods/reload_model_test.c': '',
  'mods/reload_test.c': '',
  'check/audit_test.c': '',
  'check/check_test.c': '',
  'check/doubts_test.c': '',
  'instance/builtin_test.c': '',
  'instance/determinism.c': '',
  'instance/footprint_test.c': '',
  'instance/limits_test.c': '',
  'instance/memory_test.c': '',
  'instance/null_test.c': '',
  'instance/threads_test.c': 'threads',
  'lua/lua_console_test.c': 'lua',
  'lua/lua_memory_test.c': 'wrapped lua',
  'lua/lua_null_test.c': 'lua',
  'cli/prompt_test.c': 'prompt',
  'fuzz/fuzz_seeds_test.c': 'fuzz targets',
}

# Each is one run of busted. All are in the suite `lua` too, which runs on every Lua.
specs = [
  'lua/sandbox/sandbox_spec.lua',
  'lua/sandbox/sandbox_library_spec.lua',
  'lua/apart_spec.lua',
  'lua/blocking_spec.lua',
  'lua/cache_spec.lua',
  'lua/callbacks_spec.lua',
  'lua/collector_spec.lua',
  'lua/conditions_spec.lua',
  'lua/console_spec.lua',
  'lua/data_spec.lua',
  'lua/pins_spec.lua',
  'lua/problems_spec.lua',
  'lua/reading_spec.lua',
  'lua/fonts_spec.lua',
  'lua/forms_spec.lua',
  'lua/fs_spec.lua',
  'lua/gender_spec.lua',
  'lua/guided_spec.lua',
  'lua/interface_spec.lua',
  'lua/keys_spec.lua',
  'lua/languages_spec.lua',
  'lua/manual_spec.lua',
  'lua/markov_spec.lua',
  'lua/misuse_spec.lua',
  'lua/model_spec.lua',
  'lua/names_spec.lua',
  'lua/overflow_spec.lua',
  'lua/packs_spec.lua',
  'lua/patterns_spec.lua',
  'lua/records_spec.lua',
  'lua/records_console_spec.lua',
  'lua/remove_spec.lua',
  'lua/rewrites_spec.lua',
  'lua/same_names_spec.lua',
  'lua/saves_spec.lua',
  'lua/stock_grammar_spec.lua',
  'lua/stock_spec.lua',
  'lua/tongues_spec.lua',
  'lua/streams_spec.lua',
  'lua/teams_spec.lua',
  'lua/translated_picks_spec.lua',
  'lua/zip_spec.lua',
  'format/json/tracery_spec.lua',
  'cli/format_spec.lua',
  'cli/program_spec.lua',
  'ci/layers_spec.lua',
  'dist/amalgamate_spec.lua',
]

# These start first, so that no core is left to finish one alone.
longest = ['collector_spec', 'memory_test', 'reload_model_test', 'sandbox_spec']

test_env = environment({
  'NAMEGEN_SOURCE': meson.project_source_root(),
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})

if meson.is_cross_build()
  subdir('cross')
  subdir_done()
endif

if not is_windows
  test(
    'all_listed',
    find_program('support/all_listed'),
    args: [meson.current_source_dir(), c_tests.keys(), specs],
    suite: 'support',
  )
endif

cmocka_dep = dependency('cmocka', required: get_option('tests'), include_type: 'system')
if cmocka_dep.found()
  subdir('support')
  subdir('fuzz')
  subdir('identity')

  # A test whose extra isn't found reports itself skipped.
  linked_lua_dep = dependency('', required: false)
  if has_cli
    linked_lua_dep = declare_dependency(dependencies: [namegen_binding_dep, lua_dep])
  endif
  wrapped_lua_dep = dependency('', required: false)
  if has_cli and cc.has_link_argument('-Wl,--wrap=realloc')
    wrapped_lua_dep = declare_dependency(
      link_args: '-Wl,--wrap=realloc,--wrap=lua_newstate,--wrap=luaL_newstate,--wrap=lua_close',
      dependencies: [namegen_binding_dep, lua_dep],
    )
  endif
  extras = {
    '': declare_dependency(),
    'fuzz targets': fuzz_targets_dep,
    'libtcod': dependency('libtcod', required: false, include_type: 'system'),
    'lua': linked_lua_dep,
    'prompt': has_cli ? libedit_dep : dependency('', required: false),
    'threads': dependency('threads'),
    'world': world_dep,
    'wrapped lua': wrapped_lua_dep,
  }

  foreach file, extra : c_tests
    name = fs.stem(file)
    suites = [file.split('/')[0]] + (extra == 'threads' ? ['threads'] : [])
    if extras[extra].found()
      program = executable(name, file, dependencies: [support_dep, extras[extra]])
      priority = name in longest ? 1 : 0
      test(
        name,
        program,
        args: extra == 'prompt' ? [namegen_cli] : [],
        env: test_env,
        suite: suites,
        priority: priority,
        timeout: 300,
      )
    elif not is_windows
      test(name, find_program('sh'), args: ['-c', 'exit 77'], suite: suites) # 77 means skipped.
    endif
  endforeach
endif

if has_cli
  lua_program = find_program(lua_names, required: get_option('tests'))
  busted = find_program('busted', required: get_option('tests'))
endif

if has_cli and lua_program.found() and busted.found()
  spec_env = environment({
    'NAMEGEN_SOURCE': meson.project_source_root(),
    'NAMEGEN_CLI': meson.project_build_root() / 'namegen',
    'NAMEGEN_LUA': lua_program.full_path(),
    'LUA_CPATH': meson.project_build_root() / '?.so;;',
    'LUA_PATH': meson.current_source_dir() / 'support' / '?.lua;;',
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

  foreach file : specs
    room = fs.name(fs.parent(file))
    test(
      fs.stem(file),
      busted,
      args: ['--lua', lua_program.full_path(), 'tests' / file],
      env: spec_env,
      workdir: meson.project_source_root(),
      depends: [namegen_module, namegen_cli],
      suite: room == 'lua' ? room : [room, 'lua'],
      priority: fs.stem(file) in longest ? 1 : 0,
      timeout: 900,
    )
  endforeach
endif

if has_cli and get_option('lua') == 'lua5.4'
  subdir('hosts')
endif

# Instrumented code has symbols of its own.
is_instrumented = get_option('b_sanitize') != 'none' or get_option('b_coverage')
if has_lua and host_machine.system() == 'linux' and not is_instrumented
  subdir('install')
endif

if get_option('benchmarks')
  subdir('bench')
endif
