core_sources += files(
  'audit.c',
  'check.c',
  'doubts.c',
  'entries.c',
  'seams.c',
  'sightings.c',
  'unused.c',
  'variables.c',
)
