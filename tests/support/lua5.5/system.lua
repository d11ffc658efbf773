-- What busted and the specs use of luasystem, a C module that Debian doesn't build for Lua 5.5.
return {
  gettime = os.time,
  monotime = os.time,
  sleep = function(seconds)
    os.execute(("sleep %.3f"):format(seconds))
  end,
}
