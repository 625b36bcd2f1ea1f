"""Beetle in standings and replays."""

from collections.abc import Sequence
from functools import partial

from PIL.Image import Image

from bugbox.bot.beetle.words import names
from bugbox.bot.chat.screen import Picture, Screen
from bugbox.bot.chat.words import dotted
from bugbox.bot.faces.extras import Replays, Standings
from bugbox.bot.faces.view import View
from bugbox.data.records import WITH_COMPUTERS, WITH_GUESTS, Preferences
from bugbox.data.standings import Profile, Tally
from bugbox.games.beetle import cases
from bugbox.games.beetle.actions import Event
from bugbox.games.beetle.match import Match
from bugbox.language import _, decimal, listed, ngettext
from bugbox.render.beetle.art import portrait
from bugbox.render.beetle.replay import animate_match
from bugbox.sessions.beetle.rulebook import closed_rounds
from bugbox.sessions.beetle.seating import favourite_look, wanted, worn
from bugbox.sessions.update import Snapshot

_MASCOT_SIZE = 320


def _facts(profile: Profile) -> list[tuple[str, str]]:
    labels = {WITH_GUESTS: _("With guests"), WITH_COMPUTERS: _("Against the computer")}
    scores = ((label, profile.unrated.get(company)) for company, label in labels.items())
    return [*_counted(profile.tally), *((label, f"{score.wins}–{score.losses}") for label, score in scores if score)]


def _counted(tally: Tally) -> list[tuple[str, str]]:
    if not tally.played:
        return []
    records = ((_("Fastest beetle"), tally.lowest), (_("Longest wait for a six"), tally.highest))
    return [
        (_("Won"), str(tally.wins)),
        (_("Played"), str(tally.played)),
        (_("Luck"), decimal(round(tally.wins - tally.expected, 1) or 0, "+0.0;-0.0")),
        (_("Luck is wins above or below a fair share: with four players, one round in four."), ""),
        (_("Wins in a row now"), str(tally.streak)),
        (_("Most wins in a row"), str(tally.best_streak)),
        *(
            (label, ngettext("{count} roll", "{count} rolls", rolls).format(count=rolls))
            for label, rolls in records
            if rolls
        ),
    ]


def _mascot(user_id: int, preferences: Preferences, latest: Snapshot[Match] | None) -> Image:
    """A plain species in their colour. The beetle of their latest game would give its surprises away."""
    look = favourite_look(user_id)
    species, colour = wanted(preferences.look, worn(latest.state, latest.seat_of(user_id)) if latest else (look, look))
    return portrait(species, _MASCOT_SIZE, colour)


def _summary(view: View[Match]) -> str:
    match = view.state
    count = match.rounds_finished
    rounds = ngettext("{count} round", "{count} rounds", count).format(count=count) if count else ""
    leaders = listed(view.label(seat.number) for seat in match.leaders)
    no_title = _("Unfinished") if match.is_unfinished else _("No winner")
    return dotted(_("Won by {names}").format(names=leaders) if leaders else no_title, rounds)


def _whole(view: View[Match], events: Sequence[Event]) -> Picture | None:
    rounds = closed_rounds(events)
    if not any(match.round and match.round.rolls for match in rounds):
        return None
    alt = _("An animation of the beetles growing, part by part. {summary}.").format(summary=_summary(view))
    return Picture(partial(animate_match, rounds, names(view)), alt, is_animated=True)


def _final(view: View[Match], events: Sequence[Event]) -> Screen | None:
    picture = _whole(view, events) if any(seat.points for seat in view.state.seats) else None
    return picture and Screen([picture])


def _export(view: View[Match], events: Sequence[Event]) -> cases.Case:
    return cases.export(view.state, [match.round for match in closed_rounds(events) if match.round])


STANDINGS = Standings(facts=_facts, mascot=_mascot)
REPLAYS = Replays(summary=_summary, final=_final, whole=_whole, export=_export)
