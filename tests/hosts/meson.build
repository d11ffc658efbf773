# The C examples, built here too so that they meet the warnings and sanitizers that the library does.

engine = executable(
  'engine',
  meson.project_source_root() / 'docs/examples/engine/engine.c',
  dependencies: [namegen_binding_dep, lua_dep],
)
test('engine', find_program('engine'), args: engine, env: test_env, suite: 'hosts')

# `./dev install-test` runs this one, against the installed module.
executable(
  'server',
  meson.project_source_root() / 'docs/examples/server/server.c',
  dependencies: [namegen_binding_dep, lua_dep],
)

# `./dev cross` builds its own. This one is for the linters.
executable('host', '../cross/host.c', dependencies: [namegen_binding_dep, lua_dep])
