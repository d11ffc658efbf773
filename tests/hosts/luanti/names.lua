require("namegen").define("elder", "Old {villager}")
