"""The daily Bugball puzzles."""
