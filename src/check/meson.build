core_sources += files(
  'check.c',
  'layout.c',
  'lint.c',
  'variables.c',
)
