"""Bugball, football with flipped discs and a ball that crawls."""
