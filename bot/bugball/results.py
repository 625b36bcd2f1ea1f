"""Bugball's results: what is recorded, and how standings and replays show it."""

from collections.abc import Sequence
from functools import partial

from bugbox.bot.bugball import commentary, words
from bugbox.bot.bugball.board import names
from bugbox.bot.chat.screen import Picture, Screen
from bugbox.bot.sessions.game import Column, Replays, Standings
from bugbox.bot.sessions.table import Table
from bugbox.data.ratings import PROVISIONAL_GAMES
from bugbox.data.records import RoundResults, Status
from bugbox.data.standings import Profile, Tally
from bugbox.games.bugball import match_rules
from bugbox.games.bugball.computer import Level
from bugbox.games.bugball.export import Record
from bugbox.games.bugball.match import CHALLENGER, OPPONENT, Event, Match
from bugbox.games.bugball.position import Ending
from bugbox.language import _, ngettext
from bugbox.render.bugball.replay import animate


def status(match: Match) -> Status:
    if not match.is_over:
        return Status.LIVE
    return Status.FINISHED if match.position else Status.DROPPED


def results(match: Match, _events: Sequence[Event]) -> list[RoundResults]:
    found = match_rules.results(match)
    return [RoundResults(1, found)] if found else []


def _rating(tally: Tally) -> str:
    return "–" if tally.rating is None else f"{tally.rating}{'?' * tally.is_provisional}"


def _columns() -> list[Column]:
    return [
        Column(_("Rating"), _rating),
        Column(_("Won"), lambda tally: str(tally.wins)),
        Column(_("Drawn"), lambda tally: str(tally.draws)),
        Column(_("Lost"), lambda tally: str(tally.losses)),
    ]


def _footnote() -> str:
    return ngettext(
        "A rating with ? is provisional, until {count} game has been played.",
        "A rating with ? is provisional, until {count} games have been played.",
        PROVISIONAL_GAMES,
    ).format(count=PROVISIONAL_GAMES)


def _facts(profile: Profile) -> list[tuple[str, str]]:
    tally = profile.tally
    facts = []
    if tally.played:
        facts += [(column.heading, column.cell(tally)) for column in _columns()]
        facts.append((_("Best streak"), str(tally.best_streak)))
    for level in Level:
        if score := profile.against_computer.get(level):
            facts.append((words.level_player(level), f"{score.wins}–{score.losses}"))
    return facts


def _summary(table: Table[Match]) -> str:
    match = table.state
    outcome = match.position and match.position.outcome
    if outcome and outcome.winner:
        sentence, first = _("{name} beat {other}"), match.seat_of(outcome.winner)
    else:
        sentence, first = (
            _("{name} and {other} drew") if outcome else _("{name} and {other}, no result"),
            CHALLENGER,
        )
    return sentence.format(name=table.name(first).display, other=table.name(OPPONENT - first).display)


def _whole(table: Table[Match], events: Sequence[Event]) -> Picture | None:
    scene = Record.read(events).whole_game()
    alt = _("An animation of the whole game. {summary}.").format(summary=_summary(table))
    return scene and Picture(partial(animate, *scene, names(table)), alt, is_animated=True)


def _encore(table: Table[Match], events: Sequence[Event]) -> Screen | None:
    outcome = table.state.position and table.state.position.outcome
    scene = Record.read(events).last_turn()
    if not (scene and outcome and outcome.ending in (Ending.GOAL, Ending.OWN_GOAL)):
        return None
    story = commentary.narrate(scene.start.field, scene.events)
    alt = _("An animation of the turn that scored. {story}").format(story=story)
    return Screen([Picture(partial(animate, *scene, names(table)), alt, is_animated=True)])


STANDINGS = Standings(is_rated=True, columns=_columns, footnote=_footnote, facts=_facts)
REPLAYS = Replays(
    summary=_summary, encore=_encore, whole=_whole, export=lambda _table, events: Record.read(events).export()
)
