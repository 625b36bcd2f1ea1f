"""The Beetle Drive, as the service runs it."""
