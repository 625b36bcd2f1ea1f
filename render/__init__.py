"""A state in, image bytes out."""
