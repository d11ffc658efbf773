require("namegen").define("elder", require "титул" .. " {имя}")
