core_sources += files(
  'extensions.c',
  'factions.c',
  'notation.c',
  'translations.c',
)
