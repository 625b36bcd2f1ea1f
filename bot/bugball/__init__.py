"""Bugball in a channel."""
