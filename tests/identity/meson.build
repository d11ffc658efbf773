# What the tests of this folder share.
world_dep = declare_dependency(
  link_with: static_library(
    'world',
    files('asking.c', 'reading.c', 'world.c', 'world_files.c'),
    dependencies: support_dep,
  ),
)
