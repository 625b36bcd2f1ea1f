"""Sitting down at a match, and getting up from it."""

from msgspec.structs import replace

from bugbox.games.beetle.actions import NotAllowed, Reason
from bugbox.games.beetle.match import LOOKS, Ending, Kind, Match, Seat, Stage


def sit(match: Match, number: int, kind: Kind, look: int, guardian: int | None = None) -> Match:
    """Take a new seat, or one's old seat with its points."""
    if match.is_playing(number):
        raise NotAllowed(Reason.ALREADY_SEATED)
    if match.stage is Stage.ROLLING:
        raise NotAllowed(Reason.ROUND_IN_PROGRESS)
    if match.is_full:
        raise NotAllowed(Reason.TABLE_FULL)
    points = match.seats[number].points if number < len(match.seats) else 0
    taken = {seat.look for seat in match.players}
    look = next(free for step in range(LOOKS) if (free := (look + step) % LOOKS) not in taken)
    return match.with_seat(Seat(number, kind, look, guardian, points=points))


def get_up(match: Match, number: int) -> Match:
    """Leave with one's guests. Another person hosts; with none left, the match is over."""
    leaving = [seat for seat in match.players if number in (seat.number, seat.guardian)]
    match = match.given_up_by(*(seat.number for seat in leaving))
    for seat in leaving:
        match = match.with_seat(replace(seat, present=False))
    if not match.people:
        return replace(match, stage=Stage.OVER, ending=Ending.DESERTED)
    if match.stage is Stage.ROLLING and (position := match.round):
        for seat in leaving:
            position = position.without(seat.number)
        match = replace(match, round=position)
    return replace(match, host=match.people[0].number) if match.host == number else match


def free_seat(match: Match, by: int | None, number: int) -> Match:
    if not match.is_playing(number):
        raise NotAllowed(Reason.EMPTY_SEAT)
    if by not in (None, match.host, match.seats[number].guardian):
        raise NotAllowed(Reason.NOT_THE_HOST)
    if match.stage is Stage.ROLLING:
        raise NotAllowed(Reason.ROUND_IN_PROGRESS)
    return get_up(match, number)
