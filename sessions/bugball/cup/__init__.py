"""The Bugball cup, as the service runs it."""
