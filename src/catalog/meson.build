core_sources += files(
  'cache.c',
  'catalog.c',
  'member.c',
  'merge.c',
  'suggest.c',
  'target.c',
)
