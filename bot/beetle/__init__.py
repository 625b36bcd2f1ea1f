"""Beetle in a channel."""

KEY = "beetle"
