core_sources += files(
  'explain.c',
  'failure.c',
  'fingerprint.c',
  'generate.c',
  'inspect.c',
  'saved_stream.c',
  'stream.c',
  'team.c',
)
