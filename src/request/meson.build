core_sources += files(
  'blocked_text.c',
  'dealer.c',
  'explain.c',
  'failure.c',
  'fingerprint.c',
  'generate.c',
  'inspect.c',
  'overflow.c',
  'parts.c',
  'saved_stream.c',
  'stream.c',
  'team.c',
)
