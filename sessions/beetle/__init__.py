"""Beetle, as the service runs it."""
