"""Bugball in a channel."""

KEY = "bugball"
