-- Adds the parts of an instance that hold Lua functions: callbacks and the console.
--
-- The other functions stay plain C closures, since a Lua wrapper would cost as much as generating a
-- name.
local core, import = ...

---@module "namegen.checks"
local checks = import("checks")
---@module "namegen.completion"
local completion = import("completion")
---@module "namegen.console"
local Console = import("console")
---@module "namegen.listeners"
local Listeners = import("listeners")
---@module "namegen.text"
local text = import("text")

local next, pcall = next, pcall

local instance = {}

local COMMAND_OPTIONS = { admin = "boolean" }
local COMMAND_FIELDS = { help = "string", admin = "boolean", run = "function" }

--- A pack from `pack(name)`, as the owner of commands and callbacks.
---@class namegen.Owner
---@field rank integer Of commands with the same name, the highest owner's is used.

--- What the tables of an instance and of its packs share.
---@class namegen.Shared
---@field console namegen.Console
---@field listeners namegen.Listeners
---@field owners table<string, namegen.Owner> By the pack's folded name.

---@param shared namegen.Shared
---@param owner namegen.Owner
local function remove_owned(shared, owner)
  shared.console:remove_owned(owner)
  shared.listeners:remove_owned(owner)
end

---@param api table
---@param shared namegen.Shared
local function wrap_reloading(api, shared)
  local poll, reload, listeners = api.poll, api.reload, shared.listeners

  function api.poll()
    local report, message, code = poll()
    if message then return nil, message, code end
    if report then listeners:notify(report) end
    return report
  end

  function api.reload(pack)
    local report, has_changes_or_message, code = checks.rethrow("reload", pcall(reload, pack))
    if not report then return nil, has_changes_or_message, code end
    if has_changes_or_message then listeners:notify(report) end
    return report
  end
end

---@param api table
---@param shared namegen.Shared
---@param decorate fun(api: table, shared: namegen.Shared, pack: string?)
local function wrap_packs(api, shared, decorate)
  local pack, unload, owners = api.pack, api.unload, shared.owners

  function api.pack(name, folder)
    local bound, message, code = checks.rethrow("pack", pcall(pack, name, folder))
    if not bound then return nil, message, code end
    local key = core.fold(name)
    owners[key] = owners[key] or { rank = shared.console:next_rank() }
    remove_owned(shared, owners[key])
    decorate(bound, shared, name)
    return bound
  end

  function api.unload(name)
    local report, message, code = checks.rethrow("unload", pcall(unload, name))
    if not report then return nil, message, code end
    local key = core.fold(name)
    if owners[key] then remove_owned(shared, owners[key]) end
    owners[key] = nil
    return report
  end
end

--- Adds `on_reload` and `add_command`. What they register belongs to the table's pack, if it has
--- one.
---@param api table
---@param shared namegen.Shared
---@param pack string?
local function add_registration(api, shared, pack)
  local key = pack and core.fold(pack)
  local unloaded_message = pack and ("the pack %s has been unloaded"):format(text.quote(pack))

  function api.on_reload(callback)
    checks.argument("on_reload", 1, callback, "function")
    local owner = shared.owners[key]
    if pack and not owner then return nil, unloaded_message, "unknown" end
    return shared.listeners:add(callback, owner)
  end

  function api.add_command(name, command)
    checks.argument("add_command", 1, name, "string")
    checks.that("add_command", 1, Console.is_name(name), "a command's name is one plain word")
    checks.argument("add_command", 2, command, "table")
    checks.fields("add_command", 2, command, COMMAND_FIELDS)
    checks.that("add_command", 2, command.run, "run: function expected, got nil")
    local owner = shared.owners[key]
    if pack and not owner then return nil, unloaded_message, "unknown" end
    shared.console:add(name, command, owner)
    return true
  end
end

---@param api table
---@param console namegen.Console
local function add_console(api, console)
  function api.command(line, options)
    checks.argument("command", 1, line, "string")
    checks.fields("command", 2, options, COMMAND_OPTIONS)
    return console:answer(line, options ~= nil and options.admin == true)
  end

  function api.complete(line)
    checks.argument("complete", 1, line, "string")
    return (completion.lines(console, line))
  end
end

---@param options namegen.Options?
---@return namegen
local function public_new(options)
  return (instance.wrap(checks.rethrow("new", pcall(core.new, options))))
end

---@param api table
---@param shared namegen.Shared
---@param pack string?
local function decorate(api, shared, pack)
  wrap_reloading(api, shared)
  wrap_packs(api, shared, decorate)
  add_registration(api, shared, pack)
  add_console(api, shared.console)
  api.new = public_new
  api.limit_work, api.short_path = nil, nil -- Only the console has them.
  if pack then -- These two read any path, not only those in the pack's folder.
    api.audit, api.check = nil, nil
  end
end

--- Turns the binding's table into an instance, in place.
---@param api table From `core.new`.
---@return namegen api
---@return namegen.Console console
function instance.wrap(api)
  -- The console keeps its own copy of the functions, so a game may hide some from its mods.
  local functions = { limit_work = api.limit_work, short_path = api.short_path }
  local console = Console.new(functions)
  decorate(api, { console = console, listeners = Listeners.new(), owners = {} })
  for name, value in next, api do
    functions[name] = value
  end
  return api, console
end

return instance
