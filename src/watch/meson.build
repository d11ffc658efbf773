core_sources += files(
  'sweep.c',
  'watch.c',
)
