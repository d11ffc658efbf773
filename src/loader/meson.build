core_sources += files(
  'add.c',
  'expressions.c',
  'layout.c',
  'optional.c',
  'paths.c',
  'quota.c',
  'read_pack.c',
  'rebuild.c',
  'removals.c',
  'report.c',
  'script.c',
  'validate.c',
)
