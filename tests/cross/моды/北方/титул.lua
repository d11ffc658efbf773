return "Старейшина"
