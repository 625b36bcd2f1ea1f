"""A Discord bot that plays Beetle and Bugball."""
