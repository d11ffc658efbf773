core_sources += files(
  'answers.c',
  'call.c',
  'journal.c',
  'pack.c',
  'questions.c',
  'symbol.c',
)
