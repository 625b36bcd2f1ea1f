"""Beetle's rulebook for the service."""

from bugbox.data.records import Status
from bugbox.games.beetle import actions, rules
from bugbox.games.beetle.match import Match, Stage
from bugbox.sessions.beetle import clocks, seating
from bugbox.sessions.beetle.after_action import after_action
from bugbox.sessions.beetle.results import results
from bugbox.sessions.rulebook import Rulebook, StoredTypes
from bugbox.sessions.update import Rules


def _status(match: Match) -> Status:
    if match.stage is not Stage.OVER:
        return Status.LIVE
    return Status.FINISHED if match.round else Status.DROPPED


RULEBOOK: Rulebook[Match] = Rulebook(
    key="beetle",
    types=StoredTypes(Match, actions.Action, actions.Event),
    rules=Rules(rules.play, results, after_action),
    status=_status,
    is_playing=Match.is_playing,
    has_room=seating.has_room,
    leave=actions.Leave(),
    stop=actions.Stop(),
    rematch=seating.rematch,
    join_rematch=seating.join_rematch,
    wait=clocks.wait,
    awaited=clocks.awaited,
    lapse=actions.Lapse(),
)
