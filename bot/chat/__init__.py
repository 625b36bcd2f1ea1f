"""Talking to Discord: messages, buttons and interactions. Knows nothing of sessions or games."""
