"""What the menu offers first: the thing that this person most likely came for."""

from datetime import datetime, time, timedelta
from typing import Any, NamedTuple

from bugbox.bot.bugball.puzzles.taps import lessons_button, puzzle_button
from bugbox.bot.chat.screen import GO, MENU, PRIMARY, Button, Link
from bugbox.bot.chat.words import lines, timestamp
from bugbox.bot.faces import notices
from bugbox.bot.faces.doors import SHOW
from bugbox.bot.features.menu.asker import Asker
from bugbox.bot.registry import KINDS
from bugbox.language import _
from bugbox.sessions.bugball.puzzles import streaks
from bugbox.sessions.bugball.puzzles.lessons import NUMBERS
from bugbox.sessions.update import Snapshot

GAME_HERE = MENU._replace(verb="here")
"""The game that is running here, for someone whose menu leads with another."""


class Lead(NamedTuple):
    text: str
    buttons: list[Button | Link]
    """At most two."""
    session_id: int | None = None


def lead_for(asker: Asker) -> Lead:
    if asker.turns:
        return _their_turn(asker, asker.turns[0])
    if asker.here.running:
        return running_here(asker.here.running, asker.user_id)
    return _lessons(asker) or _puzzle(asker)


def running_here(running: Snapshot[Any], user_id: int) -> Lead:
    kind = KINDS[running.session.game]
    view, text = kind.face.view(running), _("### {game} is being played here").format(game=kind.face.title())
    if kind.rulebook.has_room(running.state, running.seat_of(user_id)):
        return Lead(
            text,
            [Button(_("Join"), view.tap("join"), GO), Button(_("Show the board"), SHOW, PRIMARY)],
            running.session.id,
        )
    leave = [Button(_("Leave the game"), view.tap("leave"))] * (user_id in kind.rulebook.present(running))
    return Lead(text, [Button(_("Show the board"), SHOW, GO), *leave], running.session.id)


def _their_turn(asker: Asker, game: Snapshot[Any]) -> Lead:
    session, running = game.session, asker.here.running
    heading = "### " + _("Your turn: {game}").format(game=KINDS[session.game].face.title())
    if running and running.session.id == session.id:
        return running_here(running, asker.user_id)._replace(text=heading)
    # Neither the channel nor its people are named: we can't always tell whether this person may still see them.
    go = Link(_("Go to the game"), notices.link(session.place, session.board.message_id))
    buttons: list[Button | Link] = [go, Button(_("The game here"), GAME_HERE)] if running else [go]
    return Lead(heading, buttons, session.id)


def _lessons(asker: Asker) -> Lead | None:
    # A lesson that is no longer taught still counts towards being done with them.
    solved = asker.puzzler.lessons_solved
    if not asker.is_new_to_bugball or asker.puzzler.best_streak or len(solved) >= len(NUMBERS):
        return None
    text = _("New to Bugball? Six small lessons take five minutes.")
    if solved:
        done = len(solved.intersection(NUMBERS))
        text = _("You have done {done} of Bugball's {count} lessons.").format(done=done, count=len(NUMBERS))
    return Lead(text, [lessons_button()._replace(style=GO)])


def _puzzle(asker: Asker) -> Lead:
    record = asker.puzzler.days.get(streaks.due(asker.puzzler, asker.now))
    if not (record and record.is_over):
        text = _("Your puzzle is waiting where you left it.") if record else _("A new Bugball puzzle every day.")
        return Lead(text, [puzzle_button()])
    midnight = datetime.combine(asker.now.date() + timedelta(days=1), time(), asker.now.tzinfo)
    solved = "✅ " + _("You have solved today's puzzle.") if record.is_solved else ""
    return Lead(lines(solved, _("The next puzzle comes {when}.").format(when=timestamp(midnight.timestamp()))), [])
