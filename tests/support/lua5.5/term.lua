-- What busted uses of lua-term, a C module that Debian doesn't build for Lua 5.5.
return {
  isatty = function()
    return false
  end,
}
