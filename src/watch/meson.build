core_sources += files(
  'watch.c',
)
