core_sources += files(
  'blocked.c',
  'cache.c',
  'catalog.c',
  'hats.c',
  'member.c',
  'merge.c',
  'modifiers.c',
  'pattern.c',
  'settings.c',
  'steps.c',
  'suggest.c',
  'target.c',
)
