"""The pictures of a cup."""
