"""The `bugbox` command."""
