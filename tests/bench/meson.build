# Each benchmark is a Lua script. The probe does for them what Lua can't.
libtcod_dep = dependency('libtcod', required: false, include_type: 'system')
probe = shared_module(
  'probe',
  'probe.c',
  name_prefix: '',
  c_args: ['-fno-plt'] + (libtcod_dep.found() ? ['-DHAVE_LIBTCOD'] : []),
  dependencies: [namegen_core_dep, lua_headers_dep, libtcod_dep],
)

bench_env = environment({
  'NAMEGEN_SOURCE': meson.project_source_root(),
  'LUA_CPATH': [meson.project_build_root() / '?.so', meson.current_build_dir() / '?.so'],
  'LUA_PATH': meson.current_source_dir() / '?.lua',
}, separator: ';')

# Only a call's own cost differs much between the two Luas.
topics = ['names']
if get_option('lua') == 'lua5.4'
  topics += ['sets', 'peers', 'floors', 'requests', 'patterns', 'structure']
  topics += ['identity', 'tongues']
  topics += ['loading', 'memory', 'scaling', 'polling', 'worst']
  topics += ['stalls_loading', 'stalls_asking']
endif
foreach topic : topics
  benchmark(
    topic,
    lua_program,
    args: files(topic + '.lua'),
    env: bench_env,
    depends: [namegen_module, probe],
    timeout: 900,
  )
endforeach
