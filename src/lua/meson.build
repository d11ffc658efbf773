binding_sources = files(
  'arguments.c',
  'data.c',
  'files.c',
  'inspect.c',
  'instance.c',
  'interface.c',
  'module.c',
  'names.c',
  'results.c',
  'specs.c',
)
