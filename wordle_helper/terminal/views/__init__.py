"""Views turn the core's values into blocks of styled cells. No view prints anything."""
