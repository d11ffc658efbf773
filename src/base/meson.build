core_sources += files(
  'diagnostics.c',
  'encoding.c',
  'files.c',
  'lines.c',
  'map.c',
  'matcher.c',
  'name_set.c',
  'pool.c',
  'spelling.c',
  host_machine.system() == 'windows' ? 'system_windows.c' : 'system_posix.c',
  'text.c',
  'unicode.c',
)
