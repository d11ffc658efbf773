core_sources += files(
  'call.c',
  'journal.c',
  'pack.c',
  'symbol.c',
)
