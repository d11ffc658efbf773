# What the C tests share. The disk is a library of its own, since the fuzzer has no cmocka.

disk_dep = declare_dependency(
  link_with: static_library('disk', 'disk.c', dependencies: namegen_core_dep),
  include_directories: '.',
  dependencies: namegen_core_dep,
)

support_sources = files('game.c', 'model.c', 'rows.c', 'support.c', 'ways.c')
support_dep = declare_dependency(
  link_with: static_library('support', support_sources, dependencies: [disk_dep, cmocka_dep]),
  dependencies: [disk_dep, cmocka_dep],
)
