---@meta namegen
-- The types of `require "namegen"`, for editors that use lua-language-server. Nothing runs this
-- file: add its folder to `workspace.library`.
-- luacheck: no unused, no max comment line length

--- Why a call failed. A failure returns `nil, message, code`, and changes nothing.
---@alias namegen.Code
---| "unknown" # No such generator, faction, pack, rule, word or step, or an input with no setting.
---| "io" # A file or folder can't be read.
---| "syntax" # Data breaks its format's rules.
---| "reference" # Data needs something that isn't there, or loops without end.
---| "limit"
---| "script" # A mod's script failed.
---| "no_match" # No name passes the filters and the blocked text.
---| "exhausted" # Every name that passes is taken.
---| "memory"

---@alias namegen.Kind "list"|"words"|"hat"|"alias"|"grammar"|"markov"|"set"

--- A seed or a key. A whole number and its decimal text are the same.
---@alias namegen.Seed string|number

--- A list of entries, a pattern such as `"{orc} of {town}"`, another generator's id, or a table.
---@alias namegen.Spec string[]|string|namegen.RowsSpec|namegen.WordsSpec|namegen.MarkovSpec

--- A list with weights and columns, as a `.csv` file gives.
---@class namegen.RowsSpec
---@field rows namegen.Row[]

--- Any other key is a column.
---@class namegen.Row
---@field name string|number A pattern, as in a list.
---@field weight (number|string)? Default: 1. A row of weight 0 is never drawn.
---@field [string] string|number

---@class namegen.WordsSpec
---@field words namegen.Word[]

--- One prefix, then up to three syllables, then one suffix.
---@class namegen.Word
---@field prefix string[]?
---@field syllable string[]?
---@field suffix string[]?

---@class namegen.MarkovSpec
---@field markov string[] The samples.
---@field order integer? How many characters decide the next. Default: 2.
---@field min_length integer? Of its names. Default: that of the shortest sample.
---@field max_length integer? Default: that of the longest sample.

---@class namegen.FactionSpec
---@field team_names namegen.Spec? Default, for a new faction: its id.
---@field hats namegen.Spec?
---@field names table<string, namegen.Spec>? By slot: `default`, `male`, `female`, a hat, or other.

---@class namegen.Options
---@field builtin boolean? False leaves out the built-in data.
---@field fs namegen.FileSystem? Reads files through the game.
---@field max_pack_bytes integer? The most memory that one pack may take. Default: 256 MiB.

---@class namegen.FileSystem
---@field list fun(folder: string): string[]
---@field read fun(path: string): string?
---@field stat fun(path: string): namegen.Stat?
---@field resolve (fun(path: string): string?)? The absolute path with all links followed. It keeps a mod's links inside the mod.

---@class namegen.Stat
---@field type "file"|"directory"
---@field size integer?
---@field modtime number? In Unix seconds.

--- Text or whole numbers. Each stands in for the rule, generator or input of its key, and narrows
--- the tables that have such a column.
---@alias namegen.Settings table<string, string|number|(string|number)[]>

--- Says who a name is, in ASCII. It outlasts patches, and gives that person in each language and form.
---@alias namegen.Record string

--- Settings that are picks of records: `{record, part}`, or a record alone for its whole name.
---@alias namegen.Heirlooms table<string, namegen.Record|{[1]: namegen.Record, [2]: string?}>

--- The text of each rule, id and input that a name used, by its key in lower case; and as
--- `"<key>.<column>"`, each filled cell of that text's row.
---@alias namegen.Parts table<string, string>

--- Texts that no part of that key may have, in any letter case. The id is a key too.
---@alias namegen.Avoided table<string, string|string[]>

---@class namegen.Filters
---@field word integer? Only this word of a word generator, from 1.
---@field min_length integer? In code points.
---@field max_length integer? In code points.
---@field starts_with string? In any letter case.
---@field avoid namegen.Avoided?

---@class namegen.RequestOptions: namegen.Filters
---@field distance integer? With `unique`: any two names are this many edits apart, from 1 to 3.
---@field with namegen.Settings?
---@field inherit namegen.Heirlooms?
---@field overflow string? An id or a pattern of `$name` and `$number`, for when all unique names are taken.

---@class namegen.PartsOptions
---@field parts (boolean|string[])? Also returns the parts; with a list, those rules among them.

---@class namegen.RecordOptions: namegen.RequestOptions
---@field key namegen.Seed? Makes the name depend on the seed, the id and this. Takes no step.
---@field unique boolean? No other key has this name. The key must be a whole number from 1 to a million.
---@field stable boolean? An edit of the data renames few keys. It needs a key.

---@class namegen.NameOptions: namegen.RecordOptions, namegen.PartsOptions

---@class namegen.ManyOptions: namegen.RequestOptions, namegen.PartsOptions
---@field unique boolean? All the names differ, or the call fails with `exhausted`.

---@class namegen.RecallOptions: namegen.PartsOptions
---@field rule string? Gives this rule of the name's grammar in place of the name.
---@field language (string|false)? For this call alone. False is the mods' own text.
---@field with namegen.Settings? Laid over the record's own.
---@field inherit namegen.Heirlooms?

---@class namegen.TeamOptions
---@field size integer? Default: 8.
---@field key namegen.Seed?
---@field with namegen.Settings? For the team's name, the hats and each member.
---@field inherit namegen.Heirlooms? Likewise.
---@field avoid namegen.Avoided? For each member's name. The faction is a key too.
---@field parts (boolean|string[])? Gives each member its parts; with a list, those rules among them.
---@field records boolean? Gives the team's name and each member a record.

---@class namegen.ExplainOptions
---@field with namegen.Settings? Those that the name was made with.

---@class namegen.LinkOptions
---@field follow_links boolean? Lets a link lead out of its mod, and so show players any file.

---@class namegen.LoadOptions: namegen.LinkOptions
---@field name string? The pack's. Default: the file's or the folder's.
---@field scripts boolean? False passes over `names.lua`.

---@class namegen.ModsOptions: namegen.LinkOptions
---@field only string[]? Just these mods, in this order.
---@field scripts boolean? False passes over each `names.lua`.

---@class namegen.StreamOptions
---@field seed namegen.Seed? Default: the system's entropy.
---@field unique boolean? Never gives a name twice.
---@field distance integer? With `unique`: any two names are this many edits apart, from 1 to 3.

---@class namegen.CommandOptions
---@field admin boolean? Allows the commands that read files or change the data.

---@class namegen.Command
---@field run fun(args: string[]): any, any Returns the text, or `nil, message` to fail.
---@field help string?
---@field admin boolean? Only for admins.

---@class namegen.Team
---@field name string
---@field faction string
---@field members namegen.Member[]
---@field record namegen.Record? Of its name, if records were asked for.

---@class namegen.Member
---@field name string
---@field hat string?
---@field slot string? The faction's slot that gave the name.
---@field parts namegen.Parts? If they were asked for.
---@field record namegen.Record? Likewise.

--- An error or a warning, in parts.
---@class namegen.Problem
---@field code string An error's is a `namegen.Code`. docs/formats.md lists those of warnings.
---@field severity "error"|"warning"
---@field file string? Or a folder.
---@field line integer?
---@field text string

--- Errors and warnings read `path:line: what is wrong`.
---@class namegen.Report
---@field loaded string[] Packs.
---@field removed string[] Packs.
---@field ids string[] Generators.
---@field errors string[]
---@field warnings string[]
---@field problems namegen.Problem[] The errors and then the warnings.
---@field replaced {id: string, pack: string, by: string}[] Mods' generators that these replace.

---@alias namegen.WordPlace "whole"|"inside"|"across"

---@class namegen.Finding
---@field word string
---@field place namegen.WordPlace
---@field count integer
---@field example string
---@field parts namegen.Part[] Of the example, those that spell the word.

---@class namegen.Audit
---@field count integer
---@field different integer
---@field shortest integer
---@field longest integer
---@field letters string Each character that the names hold, in order.
---@field likely_repeat integer 0 if no name came twice.
---@field commonest { name: string, count: integer }[]
---@field word_count integer
---@field findings namegen.Finding[]
---@field warnings string[]
---@field problems namegen.Problem[]

---@class namegen.Mod
---@field name string
---@field path string
---@field description string?
---@field depends string[]
---@field optional_depends string[]
---@field loaded boolean

---@class namegen.Info
---@field id string As its author spelled it.
---@field kind namegen.Kind
---@field pack string?
---@field file string?
---@field words integer
---@field count number Of combinations, before any filter. `math.huge` if unbounded. With variables or steps, an upper bound.
---@field inputs string[] That a request must set. In lower case, and sorted.
---@field columns string[] Of a table, other than its names and weights. In lower case, and sorted.

--- A faction as the ids of its generators.
---@class namegen.Faction: namegen.FactionSpec
---@field team_names string
---@field hats string?
---@field names table<string, string>

---@class namegen.Part
---@field text string
---@field pack string?
---@field file string?
---@field line integer?

--- A sequence of names of its own.
---@class namegen.Stream
local Stream = {}

--- One name.
---@param id string Or a pattern, such as `"{elf} of {town}"`.
---@param options namegen.NameOptions?
---@return string? name, (namegen.Parts|string)? parts_or_message, namegen.Code? code
function Stream:generate(id, options) end

--- The names that `count` calls of `generate` would give.
---@param id string Or a pattern.
---@param count integer
---@param options namegen.ManyOptions?
---@return string[]? names, (namegen.Parts[]|string)? parts_or_message, namegen.Code? code
function Stream:generate_many(id, count, options) end

--- A record of one name, to store, and that name.
---@param id string Or a pattern.
---@param options namegen.RecordOptions?
---@return namegen.Record? record, string name_or_message, namegen.Code? code
function Stream:record(id, options) end

--- A team of that faction, or of any.
---@param faction string?
---@param options namegen.TeamOptions?
---@return namegen.Team? team, string? message, namegen.Code? code
---@overload fun(self: namegen.Stream, options: namegen.TeamOptions): namegen.Team?, string?, namegen.Code?
function Stream:team(faction, options) end

--- Marks a name as taken in a unique stream.
---@param name string
---@return true? ok, string? message, namegen.Code? code
function Stream:reserve(name) end

--- Frees a taken name.
---@param name string
---@return true? ok, string? message, namegen.Code? code
function Stream:release(name) end

--- Whether a unique stream has that name, or one that is nearer to it than its distance.
---@param name string
---@return boolean? is_taken, string? message, namegen.Code? code
function Stream:is_taken(name) end

--- The stream's whole state as printable ASCII, for `restore`.
---@return string? saved, string? message, namegen.Code? code
function Stream:save() end

--- An instance. The module is one. Its functions are called with a dot.
---@class namegen
---@field version string
local namegen = {}

--- An instance's functions, bound to a pack.
---@class namegen.Pack: namegen
---@field audit nil
---@field check nil

--- Another instance, which shares nothing with this one.
---@param options namegen.Options?
---@return namegen
function namegen.new(options) end

--- Sets this instance's options. Raises once anything has been added to it.
---@param options namegen.Options
function namegen.configure(options) end

--- Restarts the instance's sequence.
---@param value namegen.Seed
function namegen.seed(value) end

--- One name from a generator, or a member's name from a faction.
---@param id string Or a pattern, such as `"{elf} of {town}"`.
---@param options namegen.NameOptions?
---@return string? name, (namegen.Parts|string)? parts_or_message, namegen.Code? code
function namegen.generate(id, options) end

--- The names that `count` calls of `generate` would give.
---@param id string Or a pattern.
---@param count integer
---@param options namegen.ManyOptions?
---@return string[]? names, (namegen.Parts[]|string)? parts_or_message, namegen.Code? code
function namegen.generate_many(id, count, options) end

--- A record of one name, to store, and that name. Given a record and `with` or `inherit`, it gives
--- one of the same person after that change.
---@param id string Or a pattern, or a record.
---@param options namegen.RecordOptions?
---@return namegen.Record? record, string name_or_message, namegen.Code? code
function namegen.record(id, options) end

--- A record's name. Takes no step.
---@param record namegen.Record
---@param options namegen.RecallOptions?
---@return string? name, (namegen.Parts|string)? parts_or_message, namegen.Code? code
function namegen.recall(record, options) end

--- A team of that faction, or of any.
---@param faction string?
---@param options namegen.TeamOptions?
---@return namegen.Team? team, string? message, namegen.Code? code
---@overload fun(options: namegen.TeamOptions): namegen.Team?, string?, namegen.Code?
function namegen.team(faction, options) end

--- A sequence that is independent of the instance's and of every other.
---@param options namegen.StreamOptions?
---@return namegen.Stream
function namegen.stream(options) end

--- A stream that goes on where a saved one was.
---@param saved string
---@return namegen.Stream? stream, string? message, namegen.Code? code
function namegen.restore(saved) end

--- Loads a file or a folder as one pack, whole or not at all.
---@param path string
---@param options namegen.LoadOptions?
---@return namegen.Report? report, string? message, namegen.Code? code
function namegen.load(path, options) end

--- Loads text as if it were a file of that name, which gives its id and format.
---@param text string
---@param filename string
---@return namegen.Report? report, string? message, namegen.Code? code
function namegen.load_string(text, filename) end

--- Loads each mod in a folder as a pack. A broken one is an error in the report.
---@param folder string
---@param options namegen.ModsOptions?
---@return namegen.Report? report, string? message, namegen.Code? code
function namegen.load_mods(folder, options) end

--- The mods in a folder, in load order. Loads nothing.
---@param folder string
---@param options namegen.LinkOptions?
---@return namegen.Mod[]? mods, string? message, namegen.Code? code
function namegen.mods(folder, options) end

--- Adds or replaces a generator.
---@param id string
---@param spec namegen.Spec
---@return true? ok, string? message, namegen.Code? code
function namegen.define(id, spec) end

--- Adds entries to whichever generator wins that id, now or later.
---@param id string
---@param spec namegen.Spec
---@return true? ok, string? message, namegen.Code? code
function namegen.extend(id, spec) end

--- Takes entries, whole and in any letter case, out of whichever generator wins that id, and out of
--- its extensions up to this pack.
---@param id string
---@param entries string[]
---@return true? ok, string? message, namegen.Code? code
function namegen.remove(id, entries) end

--- Defines a faction's generators, all or none.
---@param id string
---@param spec namegen.FactionSpec?
---@return true? ok, string? message, namegen.Code? code
function namegen.add_faction(id, spec) end

---@class namegen.BlockOptions
---@field words boolean? Only as whole words. Each string is then read as lines of a file.

--- Keeps these strings, in any letter case, out of every later name.
---@param strings string[]
---@param options namegen.BlockOptions?
---@return true? ok, string? message, namegen.Code? code
function namegen.block(strings, options) end

--- Spares these whole words from blocked text inside them. A mod's script doesn't get it.
---@param words string[]
---@return true? ok, string? message, namegen.Code? code
function namegen.allow(words) end

--- The first blocked string that the text holds, in lower case, or false if it holds none.
---@param text string
---@return string|false|nil blocked, string? message, namegen.Code? code
function namegen.is_blocked(text) end

--- The text in a font's letters. Only those that the font lacks change.
---@param text string
---@param letters "ascii"|"latin1"|string[] Or strings that hold the font's characters.
---@return string? text, string? message, namegen.Code? code
function namegen.respell(text, letters) end

--- This interface, bound to a new pack that owns all that is added through it. A second call with
--- the same name empties the pack.
---@param name string
---@param folder string? What the pack's paths are relative to.
---@return namegen.Pack? pack, string? message, namegen.Code? code
function namegen.pack(name, folder) end

--- Adds a stock pack. It comes after the built-in data, and before all other packs.
---@param name "culture"|"fantasy"|"scifi"|"tongues"
---@return namegen.Report? report, string? message, namegen.Code? code
function namegen.use(name) end

--- Chooses the language of names, or with `false` the mods' own text.
---@param tag string|false Such as "pt-BR".
---@return true? ok, string? message, namegen.Code? code
---@overload fun(): string?
function namegen.language(tag) end

--- The tags that loaded packs have translations for, sorted.
---@return string[]? tags, string? message, namegen.Code? code
function namegen.languages() end

--- Removes a pack. What it replaced comes back.
---@param pack string
---@return namegen.Report? report, string? message, namegen.Code? code
function namegen.unload(pack) end

--- Tries a file, a pack or a folder of mods on top of what is loaded, and keeps none of it. The
--- report comes even if it holds errors.
---@param path string
---@param options namegen.LinkOptions?
---@return namegen.Report? report, string? message, namegen.Code? code
function namegen.check(path, options) end

--- Draws many names, the same ones each time, and describes them. `words` is the path of a file of
--- words to look for.
---@param id string
---@param options {count: integer?, words: string?}?
---@return namegen.Audit? audit, string? message, namegen.Code? code
function namegen.audit(id, options) end

--- Picks up edits. Call it every frame. It returns nil unless a pack changed or newly failed.
---@return namegen.Report? report, string? message, namegen.Code? code
function namegen.poll() end

--- Reads a pack again now, or all of them.
---@param pack string?
---@return namegen.Report? report, string? message, namegen.Code? code
function namegen.reload(pack) end

--- Calls `callback` after each `poll` or `reload` that changed or newly failed something.
---@param callback fun(report: namegen.Report)
---@return fun() cancel
function namegen.on_reload(callback) end

--- A short string that is the same in two instances just when their data and blocked text are.
---@return string
function namegen.fingerprint() end

--- The generators' ids, in byte order.
---@return string[]
function namegen.list() end

--- The factions' ids, in byte order.
---@return string[]
function namegen.factions() end

--- The packs' names, in load order.
---@return string[]
function namegen.packs() end

--- Whether that generator exists.
---@param id string
---@return boolean
function namegen.has(id) end

--- What a generator is, and where it comes from.
---@param id string
---@return namegen.Info? info, string? message, namegen.Code? code
function namegen.info(id) end

--- A faction's generators, in the shape that `add_faction` takes.
---@param id string
---@return namegen.Faction? faction, string? message, namegen.Code? code
function namegen.faction(id) end

--- How a generator can make a name, part by part; or the pieces of the draw that a record holds.
---@param id string
---@param name string
---@param options namegen.ExplainOptions?
---@return namegen.Part[]? parts, string? message, namegen.Code? code
---@overload fun(record: namegen.Record): namegen.Part[]?, string?, namegen.Code?
function namegen.explain(id, name, options) end

--- Runs a console line. It never raises, whatever the line holds.
---@param line string
---@param options namegen.CommandOptions?
---@return boolean ok, string text
function namegen.command(line, options) end

--- The whole lines that could finish a console line.
---@param line string
---@return string[]
function namegen.complete(line) end

--- Adds or replaces a console command.
---@param name string
---@param command namegen.Command
---@return true? ok, string? message, namegen.Code? code
function namegen.add_command(name, command) end

return namegen
