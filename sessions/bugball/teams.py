"""Opening a team game's lobby, and sitting down in it."""

from msgspec.structs import replace

from bugbox.data.records import Player
from bugbox.games.bugball.field import Team
from bugbox.games.bugball.match import JoinSide, Match
from bugbox.games.bugball.series import series_to
from bugbox.games.bugball.sides import FIRST_MEMBER, MOST_A_SIDE, Sides
from bugbox.sessions.update import STRANGER, Opening, Snapshot, Update


def lobby(blank: Match, team: Team | None = None) -> Opening:
    return Opening(replace(blank, sides=Sides()), lambda update: join(update, team))


def join(update: Update[Match], team: Team | None = None) -> None:
    """With no team named, it is the smaller side that isn't the computer's."""
    if update.user and update.seat == STRANGER:
        earlier = update.seat_of(update.user.user_id)
        free = max([FIRST_MEMBER - 1, *update.session.players, *_seats(update.state)]) + 1
        update.sit(free if earlier == STRANGER else earlier)
    update.act(JoinSide(team or _smaller_side(update.state, update.seat)))


def has_room(match: Match, seat: int) -> bool:
    people = match.sides.people() if match.sides else []
    return not (match.position or match.is_break or seat in people) and len(people) < 2 * MOST_A_SIDE


def from_challenge(challenge: Match, challenger: Player) -> Opening:
    def seat_the_challenger(update: Update[Match]) -> None:
        update.reserve(FIRST_MEMBER, challenger)
        update.act_for(FIRST_MEMBER, JoinSide(challenge.challenger))

    blank = Match(challenge.field, challenge.challenger, set_up=challenge.set_up, series=series_to(challenge.wins))
    return Opening(replace(blank, sides=Sides()), seat_the_challenger)


def again(finished: Snapshot[Match], asker: int) -> Opening:
    """A lobby in which everyone who taps Rematch gets their old side."""
    old = finished.state
    blank = Match(old.field, old.challenger, computer=old.computer, set_up=old.set_up, series=series_to(old.wins))
    return lobby(replace(blank, rematch_of=finished.session.id), old_side(old, asker))


def old_side(finished: Match, seat: int) -> Team | None:
    return finished.sides.team_of(seat) if finished.sides else None


def _seats(match: Match) -> list[int]:
    """A forgotten person's seat has no player, but is still theirs."""
    return [one.seat for one in match.sides.members] if match.sides else []


def _smaller_side(match: Match, seat: int) -> Team:
    sides = match.sides or Sides()
    if own := sides.team_of(seat):
        return own
    if match.computer and len(sides.people()) < MOST_A_SIDE:
        return match.challenger
    return min((match.challenger, match.challenger.other), key=lambda team: len(sides.people(team)))
