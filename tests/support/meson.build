# What the C tests share. What the fuzzer needs too is a library of its own, without cmocka.

disk_sources = files('court.c', 'disk.c', 'forgery.c')
disk_dep = declare_dependency(
  link_with: static_library('disk', disk_sources, dependencies: namegen_core_dep),
  include_directories: '.',
  dependencies: namegen_core_dep,
)

support_sources = files('game.c', 'model.c', 'rows.c', 'starve.c', 'support.c', 'ways.c')
support_dep = declare_dependency(
  link_with: static_library('support', support_sources, dependencies: [disk_dep, cmocka_dep]),
  dependencies: [disk_dep, cmocka_dep],
)
