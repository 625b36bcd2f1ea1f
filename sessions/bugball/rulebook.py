"""Bugball's rulebook for the service: what follows an action, its results, and the computer's turns."""

from collections.abc import Sequence
from functools import partial
from secrets import randbits

from msgspec.structs import replace

from bugbox.data.records import AS_A_TEAM, WITH_GUESTS, WITH_HINTS, Clock, GuestResult, RoundResults, Status
from bugbox.games.bugball import team_rules
from bugbox.games.bugball.actions import Pick
from bugbox.games.bugball.computer import advise
from bugbox.games.bugball.computer.levels import Level
from bugbox.games.bugball.match import CHALLENGER, OPPONENT, Action, Closing, Event, Lapse, Lateness, Leave, Match, Stop
from bugbox.sessions.bugball import clocks, seating, sharing, teams
from bugbox.sessions.bugball.choosing import Controls, fresh_mode
from bugbox.sessions.rulebook import ComputerTurn, Rulebook, StoredTypes
from bugbox.sessions.update import STRANGER, Rules, Update


def _after_action(update: Update[Match], before: Match) -> None:
    """Make the draft's last pick, reset the controls, open what follows, and call whoever is next."""
    if (position := update.state.position) and len(position.pool) == 1 and not update.state.is_over:
        update.act_for(update.state.due, Pick(position.pool[0].id))
    match = update.state
    if match.position != before.position or match.is_over:
        mode = fresh_mode(match)
        update.controls = mode and Controls(mode)
    sharing.after_action(update, before)
    if match.has_next_game and not match.cup:
        update.hand_over(update.session.game, seating.next_game(match, {**update.session.players, **update.seated}))
    elif match.closing is Closing.TEAMS and update.user:
        update.hand_over(update.session.game, teams.from_challenge(match, update.user))
    # A player and their guest share one phone, so nobody needs calling.
    if not (match.has_guest or match.computer_is_due):
        _call(update, match, before)


def _call(update: Update[Match], match: Match, before: Match) -> None:
    if match.due is None:
        # The game is over. In a slow game the others are not watching, so call them to see the result.
        if match.position and match.position.outcome and update.session.clock is Clock.SLOW:
            everyone = [*match.people_of(CHALLENGER), *match.people_of(OPPONENT)]
            others = [OPPONENT if update.seat == CHALLENGER else CHALLENGER]
            update.repost(*([seat for seat in everyone if seat != update.seat] if match.sides else others))
    elif match.due != before.due or (match.lateness, before.lateness) == (Lateness.REMINDED, Lateness.ON_TIME):
        update.repost(*(seat for seat in _awaited(match) if seat != update.seat))
    elif match.lateness > before.lateness:
        # The late player has had their reminder. Now call the other, who may claim the win.
        update.repost(*match.people_of(1 - match.due))


def _results(match: Match, _events: Sequence[Event]) -> list[RoundResults]:
    found = team_rules.results(match)
    if found and match.has_guest:
        own, guests = found
        return [
            RoundResults(1, [replace(own, computer=WITH_GUESTS)], guests=[GuestResult(OPPONENT, guests.won, own.won)])
        ]
    if match.was_won_by_hints or (match.sides and match.computer):
        # Kept apart from each person's own record against that level, and from the album's robots.
        found = [replace(result, computer=AS_A_TEAM if match.sides else WITH_HINTS) for result in found]
    return [RoundResults(1, found, rated=match.sides is None)] if found else []


def _acting_seat(match: Match, seat: int) -> int:
    if match.sides and seat not in match.sides.people():
        return STRANGER
    return OPPONENT if match.has_guest and (seat, match.due) == (CHALLENGER, OPPONENT) else seat


def _is_playing(match: Match, seat: int) -> bool:
    return not match.is_over and seat in (*match.people_of(CHALLENGER), *match.people_of(OPPONENT))


def _expel(update: Update[Match], seat: int) -> None:
    match = update.state
    if match.position or match.is_break or not _is_playing(match, seat):
        return
    # Otherwise the board would say that they had declined.
    if match.invited:
        update.act_for(None, Stop())
    else:
        update.act_for(seat, Leave())


def _status(match: Match) -> Status:
    if not match.is_over:
        return Status.LIVE
    return Status.FINISHED if match.position else Status.DROPPED


def _awaited(match: Match) -> list[int]:
    if match.is_break and not match.is_over:
        return [*match.people_of(CHALLENGER), *match.people_of(OPPONENT)]
    if match.due is None or match.position is None:
        return []
    return (match.sides and match.sides.yet_to_move(match.position)) or match.people_of(match.due)


def _computer_turn(match: Match) -> ComputerTurn | None:
    if not (match.computer_is_due and match.position and match.computer):
        return None
    level = Level(match.computer)
    return ComputerTurn(OPPONENT, partial(advise, match.position, level, randbits(32)), is_slow=level is Level.EIGHT)


RULEBOOK: Rulebook[Match] = Rulebook(
    key="bugball",
    types=StoredTypes(Match, Action, Event, Controls),
    rules=Rules(team_rules.play, _results, _after_action, _acting_seat),
    status=_status,
    is_playing=_is_playing,
    has_room=seating.has_room,
    leave=Leave(),
    stop=Stop(),
    expel=_expel,
    wants_players=lambda match: match.is_open,
    is_open_challenge=lambda match: match.is_open,
    rematch=seating.rematch,
    join_rematch=seating.join_rematch,
    wait=clocks.wait,
    awaited=_awaited,
    lapse=Lapse(),
    computer_turn=_computer_turn,
    is_rated=True,
)
