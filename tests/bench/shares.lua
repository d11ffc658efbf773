-- Times single calls. A share is the time of 50,000 plain names, which is about half a frame.
local bench = require "bench"
local namegen = require "namegen"

local shares = {}

local share = bench.race(5, { plain = bench.calls(50000, namegen.generate, "elf") }).plain

-- `prepare` returns the call to time, which is the first of its kind on its instance.
function shares.measure(target, label, prepare)
  local best = math.huge
  for _ = 1, 3 do
    local call = prepare()
    collectgarbage()
    best = math.min(best, bench.seconds(call))
  end
  local detail = ("%.2f ms"):format(best * 1000)
  if target then
    bench.at_most(target, label .. ", in shares", best / share, detail)
  else
    bench.figure(label .. ", in shares", best / share, detail)
  end
end

function shares.drained(ng, id)
  local stream, last = ng.stream { seed = 1, unique = true }, nil
  while true do
    local name = stream:generate(id)
    if not name then return stream, last end
    last = name
  end
end

return shares
