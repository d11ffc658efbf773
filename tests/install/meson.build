# Pins what the libraries export. The installs themselves are tested by `./dev install-test`.

test(
  'symbols',
  find_program('symbols'),
  args: [namegen_module, core_shared, core_archive, binding_archive],
  suite: 'install',
)
