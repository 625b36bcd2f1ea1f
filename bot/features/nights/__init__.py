"""Gathering people: pings that they have asked for, the server's events, the night's table and the champion's role."""
