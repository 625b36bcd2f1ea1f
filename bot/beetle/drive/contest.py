"""The drive's pieces, put together."""

from collections.abc import Sequence
from functools import partial

from bugbox.bot.beetle.drive import board, controls, panels, words
from bugbox.bot.chat.screen import Picture
from bugbox.bot.chat.taps import UnknownTap, number_in
from bugbox.bot.chat.words import dotted
from bugbox.bot.faces import contests
from bugbox.bot.faces.extras import Replays
from bugbox.bot.faces.face import EarlyTaps, Face
from bugbox.bot.faces.view import View
from bugbox.bot.game import Contest
from bugbox.data.records import Clock
from bugbox.games.beetle.drive import cases
from bugbox.games.beetle.drive.actions import Event
from bugbox.games.beetle.drive.state import MAX_ROUNDS, Drive, Stage
from bugbox.games.beetle.parts import TABLES
from bugbox.games.contest import Plan
from bugbox.language import _
from bugbox.render.beetle.drive.replay import animate_drive
from bugbox.sessions.beetle.drive import seating
from bugbox.sessions.beetle.drive.rulebook import RULEBOOK
from bugbox.sessions.update import Opening


def written(drive: Drive) -> str:
    """The command's options, short enough for the id of a button that asks which time is meant."""
    return f"{drive.rounds}.{drive.table.name}"


def _opening_from(options: str, plan: Plan) -> Opening:
    rounds, _dot, table = options.partition(".")
    if table not in TABLES:
        raise UnknownTap
    return seating.opening(Drive(table=TABLES[table], rounds=number_in(range(1, MAX_ROUNDS + 1), rounds), plan=plan))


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


def _result_round(view: View[Drive]) -> int | None:
    return None if view.state.stage is Stage.ROLLING or view.state.uncalled else view.state.round_number


DRIVE = Contest(
    rulebook=RULEBOOK,
    face=Face(
        title=words.title,
        view=words.view_of,
        board=board.board,
        on_tap=controls.on_tap,
        explain=partial(contests.explain, size=words.SIZE),
        ways_on=controls.ways_on,
        details=panels.details,
        ping_reason=words.ping_reason,
        calls_from_afar=lambda _view: True,
        result_round=_result_round,
        early_taps=EarlyTaps(together=("roll",), is_moot=controls.is_moot),
    ),
    replays=Replays(summary=_summary, whole=_whole, export=lambda view, events: cases.export(view.state, events)),
    label=lambda: _("Beetle Drive, for up to 60"),
    opening=lambda: seating.opening(Drive()),
    opening_from=_opening_from,
    clock=Clock.LIVE,
)
