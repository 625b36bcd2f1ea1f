"""Buttons that lead from a game, or from an answer, to the commands that all games share."""

from bugbox.bot.chat.screen import GO, MENU, Button, Suggestion, back_button, menu_button
from bugbox.bot.chat.taps import Tap
from bugbox.language import _

SHOW = MENU._replace(verb="show")
"""Brings back the channel's board. With a cup's id as the argument, it brings back that cup's match."""
MORE = MENU._replace(verb="more")
GAME_MENU = MENU._replace(verb="game")
"""Asks whom to play. Its argument is a game's key."""
WHICH = MENU._replace(verb="which")
"""Turns the pages of "Which game?". Its argument is the verb that is to be done."""
OWN_SETTINGS = Tap("settings", "open", "own")
TEAM_GAME = MENU._replace(verb="start", argument="bugball.teams")
SHEET = Tap("looks", "sheet")
"""Opens one's own beetle, in the session whose id is its `session_id`."""
CARD = Tap("stats", "open")
ALBUM = Tap("album", "open")
LESSONS = Tap("lessons", "open")
REVIEW = Tap("review", "open")
"""Reviews the finished game of Bugball whose id is its `session_id`."""
FOLLOW = Tap("follow", "on")
"""Asks to be told of a weekly contest, whose lobby is its `session_id`. With none, of any game that wants players."""
GUEST_LIST = Tap("guests", "list")


def opened_from(panel: Tap, tap: Tap) -> Tap:
    """For a panel that has several ways in. It keeps the mark, before any dot, in the arguments of its own taps."""
    return tap._replace(argument=f"{tap.argument}-{panel.topic}_{panel.verb}")


def way_back(tap: Tap) -> Button:
    """To the panel that this one was `opened_from`, or else to the menu."""
    key, _dash, mark = tap.argument.partition(".")[0].partition("-")
    panels = {f"{one.topic}_{one.verb}": one for one in (MORE, OWN_SETTINGS, CARD, GAME_MENU._replace(argument=key))}
    return back_button(panels[mark]) if mark in panels else menu_button()


def play_button() -> Button:
    return Button(_("Play"), MENU, GO, "🎲")


def album_button() -> Button:
    return Button(_("My album"), ALBUM, emoji="📒")


def stop_telling_button(origin_id: int) -> Button:
    # The id is its argument, since a message whose first control names a session is taken for that one's board.
    return Button(_("Stop telling me"), FOLLOW._replace(verb="off", argument=str(origin_id)), emoji="🔕")


def with_play_button(sentence: str) -> Suggestion:
    return Suggestion(sentence, play_button())
