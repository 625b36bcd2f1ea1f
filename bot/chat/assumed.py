"""What we assume of Discord, which publishes few of its limits. The loopback acts so, and the doctor checks it."""

from typing import NamedTuple


class Limit(NamedTuple):
    name: str
    calls: int
    seconds: float


CALL_SECONDS = (0.1, 0.25)
CHANNEL = Limit("channel", 5, 5)
"""A channel's posts, edits and deletes together."""
THREADS = Limit("threads", 50, 300)
