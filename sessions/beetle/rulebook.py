"""Beetle's rulebook for the service."""

from collections.abc import Sequence

from bugbox.data.records import RoundResults, Status
from bugbox.games.beetle import actions, rules
from bugbox.games.beetle.match import Match, Stage
from bugbox.sessions.beetle import clocks, seating
from bugbox.sessions.beetle.after_action import after_action
from bugbox.sessions.rulebook import Rulebook, StoredTypes
from bugbox.sessions.update import Rules


def closed_rounds(events: Sequence[actions.Event]) -> list[Match]:
    return [event.match for event in events if isinstance(event, actions.RoundClosed)]


def _results(_match: Match, events: Sequence[actions.Event]) -> list[RoundResults]:
    return [RoundResults(match.round_number, rules.results(match)) for match in closed_rounds(events)]


def _status(match: Match) -> Status:
    if match.stage is not Stage.OVER:
        return Status.LIVE
    return Status.FINISHED if match.round else Status.DROPPED


RULEBOOK: Rulebook[Match] = Rulebook(
    key="beetle",
    types=StoredTypes(Match, actions.Action, actions.Event),
    rules=Rules(rules.play, _results, after_action),
    status=_status,
    is_playing=Match.is_playing,
    leave=actions.Leave(),
    rematch=seating.rematch,
    join_rematch=seating.join_rematch,
    wait=clocks.wait,
    lapse=actions.Lapse(),
)
