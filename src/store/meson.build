core_sources += files(
  'answers.c',
  'arguments.c',
  'budget.c',
  'call.c',
  'dependencies.c',
  'extensions.c',
  'journal.c',
  'pack.c',
  'questions.c',
  'short_path.c',
  'symbol.c',
)
