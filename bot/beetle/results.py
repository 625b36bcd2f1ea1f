"""Beetle's results: what is recorded, and how standings and replays show it."""

from collections.abc import Sequence
from functools import partial

from PIL.Image import Image

from bugbox.bot.beetle.board import names
from bugbox.bot.beetle.controls import favourite_look
from bugbox.bot.chat.screen import Picture, Screen
from bugbox.bot.chat.words import dotted
from bugbox.bot.sessions.game import Column, Replays, Standings
from bugbox.bot.sessions.table import Table
from bugbox.data.records import RoundResults, Status
from bugbox.data.standings import Profile, Tally
from bugbox.games.beetle import cases, rules
from bugbox.games.beetle.actions import Event, RoundClosed
from bugbox.games.beetle.match import Match, Stage
from bugbox.language import _, decimal, listed, ngettext
from bugbox.render.beetle.art import portrait
from bugbox.render.beetle.replay import animate_match

_MASCOT_SIZE = 320


def status(match: Match) -> Status:
    if match.stage is not Stage.OVER:
        return Status.LIVE
    return Status.FINISHED if match.round else Status.DROPPED


def results(_match: Match, events: Sequence[Event]) -> list[RoundResults]:
    return [RoundResults(match.round_number, rules.results(match)) for match in _closed_rounds(events)]


def _luck(tally: Tally) -> str:
    return decimal(round(tally.wins - tally.expected, 1) or 0, "+0.0;-0.0")


def _columns() -> list[Column]:
    return [
        Column(_("Wins"), lambda tally: str(tally.wins)),
        Column(_("Rounds"), lambda tally: str(tally.played)),
        Column(_("Luck"), _luck),
        Column(_("Streak"), lambda tally: str(tally.best_streak)),
        Column(_("Fastest"), lambda tally: str(tally.lowest or "–")),
        Column(_("Wait"), lambda tally: str(tally.highest or "–")),
    ]


def _facts(profile: Profile) -> list[tuple[str, str]]:
    tally = profile.tally
    if not tally.played:
        return []
    return [
        (_("Wins"), str(tally.wins)),
        (_("Rounds"), str(tally.played)),
        (_("Luck"), _luck(tally)),
        (_("Streak now"), str(tally.streak)),
        (_("Best streak"), str(tally.best_streak)),
        (_("Fastest beetle"), str(tally.lowest or "–")),
        (_("Longest wait for a six"), str(tally.highest or "–")),
    ]


def mascot(user_id: int, latest: Table[Match] | None) -> Image:
    """The beetle that they drew last, which is their favourite unless someone else had it."""
    look = latest.state.seats[latest.seat_of(user_id)].look if latest else favourite_look(user_id)
    return portrait(look, _MASCOT_SIZE)


def _footnote() -> str:
    return _("Luck: wins above or below a fair share. Fastest beetle and longest wait for a six are in rolls.")


def _closed_rounds(events: Sequence[Event]) -> list[Match]:
    return [event.match for event in events if isinstance(event, RoundClosed)]


def _summary(table: Table[Match]) -> str:
    match = table.state
    rounds = ngettext("{count} round", "{count} rounds", match.round_number).format(count=match.round_number)
    leaders = listed(table.name(seat.number).display for seat in match.leaders)
    return dotted(_("Won by {names}").format(names=leaders) if leaders else _("No winner"), rounds)


def _whole(table: Table[Match], events: Sequence[Event]) -> Picture | None:
    rounds = _closed_rounds(events)
    if not any(match.round and match.round.rolls for match in rounds):
        return None
    alt = _("An animation of the beetles growing, part by part. {summary}.").format(summary=_summary(table))
    return Picture(partial(animate_match, rounds, names(table)), alt, is_animated=True)


def _encore(table: Table[Match], events: Sequence[Event]) -> Screen | None:
    picture = _whole(table, events) if table.state.leaders else None
    return picture and Screen([picture])


def _export(table: Table[Match], events: Sequence[Event]) -> cases.Case:
    return cases.export(table.state, [match.round for match in _closed_rounds(events) if match.round])


STANDINGS = Standings(is_rated=False, columns=_columns, footnote=_footnote, facts=_facts)
REPLAYS = Replays(summary=_summary, encore=_encore, whole=_whole, export=_export)
