"""Beetle (Bille), the dice and drawing game."""
