"""What the bot posts in a channel by itself, if a moderator asks: the puzzle and the champions."""
