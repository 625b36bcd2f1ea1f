"""The cup's pieces, put together."""

from collections.abc import Sequence
from functools import partial

from bugbox.bot.bugball.cup import board, controls, panels, words
from bugbox.bot.chat.screen import Picture
from bugbox.bot.chat.taps import UnknownTap
from bugbox.bot.faces import contests, hosting
from bugbox.bot.faces.extras import Replays
from bugbox.bot.faces.face import EarlyTaps, Face
from bugbox.bot.faces.view import View
from bugbox.bot.game import Contest
from bugbox.games.bugball.cases import Case
from bugbox.games.bugball.cup.actions import Decided
from bugbox.games.bugball.cup.state import Cup
from bugbox.games.bugball.export import Record
from bugbox.games.bugball.field import Field
from bugbox.games.bugball.match import Began, Event, SetUp
from bugbox.games.contest import Plan
from bugbox.language import _
from bugbox.render.bugball.cup.replay import animate_cup
from bugbox.sessions.bugball.cup import seating
from bugbox.sessions.bugball.cup.rulebook import RULEBOOK
from bugbox.sessions.update import Opening


def written(cup: Cup) -> str:
    """The command's options, short enough for the id of a button that asks which time is meant."""
    return f"{cup.field.length}.{cup.field.goal}.{cup.field.wing}.{cup.set_up}"


def _opening_from(options: str, plan: Plan) -> Opening:
    try:
        length, goal, wing, set_up = options.split(".")
        blank = Cup(field=Field(int(length), int(goal), int(wing)), set_up=SetUp(set_up), plan=plan)
    except ValueError:
        raise UnknownTap from None
    return seating.opening(blank)


def _summary(view: View[Cup]) -> str:
    champion = view.state.champion
    return _("Unfinished") if champion is None else _("Won by {names}").format(names=view.label(champion))


def _whole(view: View[Cup], _events: Sequence[Decided | Event]) -> Picture:
    alt = _("An animation of the bracket filling up. {summary}.").format(summary=_summary(view))
    return Picture(partial(animate_cup, view.state, words.names(view)), alt, is_animated=True)


def _export(_view: View[Cup], events: Sequence[Decided | Event]) -> list[Case]:
    """Its games, in the order that they began."""
    games: list[list[Event]] = []
    for event in events:
        if isinstance(event, Began):
            games.append([])
        if not isinstance(event, Decided):
            games[-1].append(event)
    return [Record.read(game).export() for game in games]


CUP = Contest(
    rulebook=RULEBOOK,
    face=Face(
        title=words.title,
        view=words.view_of,
        board=board.board,
        on_tap=controls.on_tap,
        explain=partial(contests.explain, size=words.SIZE),
        ways_on=contests.ways_on,
        details=panels.details,
        # Otherwise it pings nobody. Its matches do.
        ping_reason=lambda view: contests.is_off(view, words.title()),
        calls_from_afar=lambda _view: True,
        early_taps=EarlyTaps(is_moot=hosting.is_moot),
    ),
    replays=Replays(summary=_summary, whole=_whole, export=_export),
    label=lambda: _("Cup, for 3 to 32"),
    opening=lambda: seating.opening(Cup()),
    opening_from=_opening_from,
    needs_company=True,
)
