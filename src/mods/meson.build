core_sources += files(
  'dependencies.c',
  'folder.c',
  'list.c',
  'load.c',
  'naming.c',
  'order.c',
  'reload.c',
  'review.c',
  'scan.c',
  'stock.c',
)
