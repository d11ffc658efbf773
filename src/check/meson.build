core_sources += files(
  'check.c',
  'variables.c',
)
