"""The moderators' panels under /settings."""
