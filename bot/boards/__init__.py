"""Keeping each session's one board message up to date."""
