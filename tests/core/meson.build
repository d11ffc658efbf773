# The core's tests. Each file is one topic and one program.

support = static_library('support', 'support.c', dependencies: [namegen_core_dep, cmocka_dep])
support_dep = declare_dependency(link_with: support, dependencies: [namegen_core_dep, cmocka_dep])

topics = [
  'containers',
  'corpus',
  'formats',
  'limits',
  'odd_bytes',
  'odds',
  'requests',
  'streams',
  'teams',
  'unicode',
]

foreach topic : topics
  program = executable(topic + '_test', topic + '_test.c', dependencies: support_dep)
  test(topic, program, env: test_env, suite: 'core', timeout: 120)
endforeach

model = files('model.c', 'ways.c')
program = executable('properties_test', 'properties_test.c', model, dependencies: support_dep)
test('properties', program, env: test_env, suite: 'core', timeout: 120)

program = executable('determinism', 'determinism.c', dependencies: namegen_core_dep)
test('determinism', program, env: test_env, suite: 'core', timeout: 120)

libtcod_dep = dependency('libtcod', required: false, include_type: 'system')
if libtcod_dep.found()
  program = executable('libtcod_test', 'libtcod_test.c', dependencies: [support_dep, libtcod_dep])
  test('libtcod', program, env: test_env, suite: 'core', timeout: 120)
elif not is_windows
  test('libtcod', find_program('sh'), args: ['-c', 'exit 77'], suite: 'core') # 77 means skipped.
endif

disk = static_library('disk', 'disk.c', dependencies: namegen_core_dep)
program = executable('builtin_test', 'builtin_test.c', link_with: disk, dependencies: support_dep)
test('builtin', program, env: test_env, suite: 'core', timeout: 120)

game = static_library('game', 'game.c', link_with: disk, dependencies: support_dep)
game_dep = declare_dependency(link_with: game, dependencies: support_dep)

# These run in the game of game.h.
game_topics = [
  'check',
  'folders',
  'memory',
  'mods',
  'pack_links',
  'packs',
  'reload',
  'reload_cost',
  'reload_model',
  'scripts',
]

foreach topic : game_topics
  program = executable(topic + '_test', topic + '_test.c', dependencies: game_dep)
  test(topic, program, env: test_env, suite: 'core', timeout: 120)
endforeach

threads_dep = dependency('threads')
program = executable('threads_test', 'threads_test.c', dependencies: [support_dep, threads_dep])
test('threads', program, env: test_env, suite: 'threads', timeout: 120)

if has_cli and cc.has_link_argument('-Wl,--wrap=realloc')
  program = executable(
    'lua_memory_test',
    'lua_memory_test.c',
    link_args: ['-Wl,--wrap=realloc', '-Wl,--wrap=lua_newstate'],
    dependencies: [support_dep, namegen_binding_dep, lua_dep],
  )
  test('lua_memory', program, env: test_env, suite: ['core', 'lua'], timeout: 120)
endif

# The fuzzers' targets are built here, since every build replays their seeds.
fuzz_targets = static_library(
  'fuzz-targets',
  files('../fuzz/manifest.c', '../fuzz/reader.c', '../fuzz/restore.c', '../fuzz/targets.c'),
  has_cli ? files('../fuzz/console.c') : [],
  c_args: has_cli ? ['-DHAS_LUA'] : [],
  link_with: disk,
  dependencies: has_cli ? [namegen_binding_dep, lua_dep] : namegen_core_dep,
)
fuzz_targets_dep = declare_dependency(link_with: fuzz_targets, dependencies: namegen_core_dep)
program = executable(
  'fuzz_seeds_test',
  'fuzz_seeds_test.c',
  dependencies: [support_dep, fuzz_targets_dep],
)
test('fuzz_seeds', program, env: test_env, suite: 'core', timeout: 120)
