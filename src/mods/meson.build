core_sources += files(
  'dependencies.c',
  'folder.c',
  'load.c',
  'order.c',
  'reload.c',
  'review.c',
  'scan.c',
)
