"""Bugball, as the service runs it."""
