-- What `require "namegen"` returns: an instance with the default options.
--
-- The files of this folder are compiled into the module. Each runs once, with two arguments:
-- `core`, the C binding, and `import`, which stands in for `require` among them. They keep the
-- standard functions that they use in locals, since a game may remove or replace the globals.
local core, import = ...

---@module "namegen.instance"
local instance = import("instance")

return (instance.wrap(core.new()))
