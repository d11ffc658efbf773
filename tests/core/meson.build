# The core's tests. Each file is one topic and one program.

support = static_library('support', 'support.c', dependencies: [namegen_core_dep, cmocka_dep])
support_dep = declare_dependency(link_with: support, dependencies: [namegen_core_dep, cmocka_dep])

topics = [
]

foreach topic : topics
  program = executable(topic + '_test', topic + '_test.c', dependencies: support_dep)
  test(topic, program, env: test_env, suite: 'core', timeout: 120)
endforeach
