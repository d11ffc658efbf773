# Compiled into the module and the program.
lua_files = files(
  'namegen/audit.lua',
  'namegen/checks.lua',
  'namegen/cli.lua',
  'namegen/commands.lua',
  'namegen/completion.lua',
  'namegen/console.lua',
  'namegen/describe.lua',
  'namegen/export.lua',
  'namegen/init.lua',
  'namegen/inspecting.lua',
  'namegen/instance.lua',
  'namegen/listeners.lua',
  'namegen/loading.lua',
  'namegen/naming.lua',
  'namegen/prompt.lua',
  'namegen/syntax.lua',
  'namegen/text.lua',
)

# Installed for editors.
lua_annotations = files('meta/namegen.lua')
