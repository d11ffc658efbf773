core_sources += files(
  'audit.c',
  'check.c',
  'sightings.c',
)
