core_sources += files(
  'files.c',
  'inflate.c',
  'path.c',
  is_windows ? 'system_windows.c' : 'system_posix.c',
  'zip.c',
  'zip_files.c',
)
