# What a cross build tests. It needs no test library, so nothing more is built for the target.

determinism = executable('determinism', '../instance/determinism.c', dependencies: namegen_core_dep)
test('determinism', determinism, env: test_env, timeout: 600)
