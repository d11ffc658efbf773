core_sources += files(
  'dependencies.c',
  'folder.c',
  'load.c',
  'naming.c',
  'order.c',
  'reload.c',
  'review.c',
  'scan.c',
)
