"""Bugball positions that one person plays alone: the daily puzzle, lessons, and the review of a game."""
