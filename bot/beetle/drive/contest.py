"""The drive's pieces, put together."""

from collections.abc import Sequence
from functools import partial

from bugbox.bot.beetle.drive import board, controls, options, words
from bugbox.bot.chat.screen import Picture
from bugbox.bot.chat.words import dotted
from bugbox.bot.faces import contests, hosting
from bugbox.bot.faces.extras import Replays
from bugbox.bot.faces.face import EarlyTaps, Face
from bugbox.bot.faces.view import View
from bugbox.bot.game import Contest
from bugbox.data.records import Clock
from bugbox.games.beetle.drive import cases
from bugbox.games.beetle.drive.actions import Event
from bugbox.games.beetle.drive.state import Drive
from bugbox.language import _
from bugbox.render.beetle.drive.replay import animate_drive
from bugbox.sessions.beetle.drive import seating
from bugbox.sessions.beetle.drive.rulebook import RULEBOOK


def _summary(view: View[Drive]) -> str:
    drive = view.state
    if drive.champion is None:
        return _("Unfinished")
    return dotted(_("Won by {names}").format(names=view.label(drive.champion)), words.rounds(drive.rounds))


def _whole(view: View[Drive], events: Sequence[Event]) -> Picture | None:
    if not (rounds := [one for one in cases.closed_rounds(events) if one.drive.racing]):
        return None
    alt = _("An animation of the beetles growing, part by part. {summary}.").format(summary=_summary(view))
    return Picture(partial(animate_drive, rounds, words.names(view)), alt, is_animated=True)


DRIVE = Contest(
    rulebook=RULEBOOK,
    face=Face(
        title=words.title,
        view=words.view_of,
        board=board.board,
        on_tap=controls.on_tap,
        explain=partial(contests.explain, size=words.SIZE),
        ways_on=controls.ways_on,
        ping_reason=words.ping_reason,
        calls_from_afar=lambda _view: True,
        early_taps=EarlyTaps(together=("roll",), is_moot=hosting.is_moot),
    ),
    replays=Replays(summary=_summary, whole=_whole, export=lambda view, events: cases.export(view.state, events)),
    label=lambda: _("Beetle Drive, for up to 60"),
    opening=lambda: seating.opening(Drive()),
    opening_from=options.opening,
    clock=Clock.LIVE,
)
