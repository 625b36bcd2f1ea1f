"""Bugball positions that one person plays in private: the daily puzzle, lessons, and the review of a game."""
