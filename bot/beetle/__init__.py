"""Beetle in a channel."""
