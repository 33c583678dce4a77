"""Values turned into blocks of styled cells. No view prints anything."""
