core_sources += files(
  'audit.c',
  'check.c',
  'dictionaries.c',
  'doubts.c',
  'entries.c',
  'seams.c',
  'sightings.c',
  'unused.c',
  'variables.c',
)
