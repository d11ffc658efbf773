-- jobs.lua JOB MODS: one kind of work, whose instructions `./dev dist-test speed` counts.
local namegen = require "namegen"
namegen.seed(1)

local jobs = {}

function jobs.names()
  for _ = 1, 100000 do
    assert(namegen.generate "human")
  end
end

function jobs.keys()
  local options = {}
  for key = 1, 50000 do
    options.key = key
    assert(namegen.generate("town", options))
  end
end

function jobs.teams()
  for _ = 1, 3000 do
    assert(namegen.team())
  end
end

function jobs.loading()
  for _ = 1, 10 do
    assert(namegen.new().load_mods(arg[2]).loaded[1])
  end
end

jobs[arg[1]]()
