"""Each game on the command line."""
