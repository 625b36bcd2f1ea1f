"""The coach in unrated games: hints with their reasons, and warnings."""
