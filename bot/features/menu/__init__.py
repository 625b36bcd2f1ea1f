"""/play: one private message that asks one question at a time."""
