# The C example, built here too so that it meets the warnings and sanitizers that the library does.

engine = executable(
  'engine',
  meson.project_source_root() / 'docs/examples/engine/engine.c',
  dependencies: [namegen_binding_dep, lua_dep],
)
test('engine', find_program('engine'), args: engine, env: test_env, suite: 'hosts')
