core_sources += files(
  'instance.c',
)
