"""The Bugball cup in a channel."""
