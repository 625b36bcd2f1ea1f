"""Buttons that lead from a game, or from an answer, to the commands that all games share."""

from bugbox.bot.chat.screen import GO, MENU, Button, Suggestion
from bugbox.bot.chat.taps import Tap
from bugbox.language import _

SHOW = MENU._replace(verb="show")
"""Brings back the channel's board. With a cup's id as the argument, it brings back that cup's match."""
LOOKS = Tap("looks", "open")
"""Its argument is a game's key."""
ALBUM = Tap("album", "open")
LESSONS = Tap("lessons", "open")
REVIEW = Tap("review", "open")
"""Reviews the finished game of Bugball whose id is its `session_id`."""


def play_button() -> Button:
    return Button(_("Play"), MENU, GO, "🎲")


def album_button() -> Button:
    return Button(_("My album"), ALBUM, emoji="📒")


def with_play_button(sentence: str) -> Suggestion:
    return Suggestion(sentence, play_button())
