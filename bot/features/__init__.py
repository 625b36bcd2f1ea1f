"""The commands that all games share."""
