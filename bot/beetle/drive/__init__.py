"""The Beetle Drive in a channel."""
