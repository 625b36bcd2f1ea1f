"""Shortcuts to screens that would take long to play up to."""

from contextlib import contextmanager
from unittest.mock import patch

from bugbox.bot.chat.render_pool import RenderPool
from bugbox.sessions.codec import encode
from tests.bot.phone import BLANK


def speak(club, language):
    club.bot.parts.answering.language_for = lambda _interaction: language


async def stage(club, state, session_id=1):
    """Put a live session in this state, and show its board."""
    club.query("UPDATE sessions SET state = ? WHERE id = ?", encode(state), session_id)
    await club.slash(club.ben, "game show")


@contextmanager
def without_pictures():
    draw = RenderPool._draw
    with patch.object(RenderPool, "_draw", lambda pool, one, at: draw(pool, one._replace(draw=lambda: BLANK), at)):
        yield
