"""How a game appears in the chat: what each game fills in, and what it is given to look at."""
