core_sources += files(
  'bind.c',
  'envelope.c',
  'heirloom.c',
  'person.c',
  'read.c',
  'settings.c',
  'show.c',
  'subject.c',
  'write.c',
)
