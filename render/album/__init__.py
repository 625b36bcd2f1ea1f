"""The album: what a person has collected, and what is still to get."""
