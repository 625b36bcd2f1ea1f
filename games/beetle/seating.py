"""Sitting down at a match, choosing a beetle there, and getting up from it."""

from msgspec.structs import replace

from bugbox.games.beetle.actions import AskForDrive, NotAllowed, Reason
from bugbox.games.beetle.drawing import AskForSurprises, PickStyle, dealt, picked
from bugbox.games.beetle.drive.state import MAX_PLAYERS as MOST_IN_A_DRIVE
from bugbox.games.beetle.match import COLOURS, LOOKS, MAX_PLAYERS, Ending, Match, Seat, SeatKind, Stage


def sit(match: Match, seat: Seat) -> Match:
    """Take a new seat, or one's old seat with its points and its last beetle."""
    number = seat.number
    if match.is_playing(number):
        raise NotAllowed(Reason.ALREADY_SEATED)
    if match.stage is Stage.ROLLING:
        raise NotAllowed(Reason.ROUND_IN_PROGRESS)
    if match.is_full:
        raise NotAllowed(Reason.TABLE_FULL)
    old = match.seats[number] if number < len(match.seats) else seat
    return match.with_seat(_set_apart(match, replace(seat, points=old.points, styled=old.styled)))


def wait_for_drive(match: Match, number: int, asked: AskForDrive) -> Match:
    if match.is_playing(number):
        raise NotAllowed(Reason.ALREADY_SEATED)
    if match.stage is not Stage.LOBBY:
        raise NotAllowed(Reason.RULES_FIXED)
    if sum(seat.wants_drive for seat in match.seats) + MAX_PLAYERS >= MOST_IN_A_DRIVE:
        raise NotAllowed(Reason.TABLE_FULL)
    seat = Seat(number, SeatKind.PERSON, asked.look, colour=asked.colour, surprise=asked.surprise)
    return match.with_seat(replace(seat, present=False, wants_drive=True))


def restyle(match: Match, number: int | None, look: int, colour: int) -> Match:
    """Give a person or a guest a species and a colour. Until the first round, computers make way for them."""
    chooser = replace(_chooser(match, number), look=look % LOOKS, colour=colour % COLOURS)
    if chooser.styled and match.allows_drawing:
        chooser = replace(chooser, styled=replace(chooser.styled, colour=chooser.colour))
    match = match.with_seat(chooser)
    for seat in match.players if match.round is None else ():
        if seat.kind is SeatKind.COMPUTER and (seat.look == chooser.look or seat.shown_colour == chooser.colour):
            match = match.with_seat(_set_apart(match, seat))
    return match


def redraw(match: Match, number: int | None, change: PickStyle | AskForSurprises) -> Match:
    seat = _chooser(match, number)
    if not match.allows_drawing:
        raise NotAllowed(Reason.NO_ROUND)
    if isinstance(change, AskForSurprises):
        styled = dealt(change.seed, match.round_number, seat.shown_colour) if match.round else None
        return match.with_seat(replace(seat, surprise=change.seed, styled=styled))
    if (styled := picked(seat.design, match.earned(seat.number), change)) is None:
        raise NotAllowed(Reason.NOT_EARNED)
    return match.with_seat(replace(seat, styled=styled))


def _chooser(match: Match, number: int | None) -> Seat:
    for seat in match.players:
        if seat.number == number and seat.kind is not SeatKind.COMPUTER:
            return seat
    raise NotAllowed(Reason.NOT_A_PLAYER)


def _set_apart(match: Match, seat: Seat) -> Seat:
    """Give the seat a species and a colour that nobody else has, and if it can, the species' natural colour."""
    others = [other for other in match.players if other.number != seat.number]
    looks = [look for step in range(LOOKS) if (look := (seat.look + step) % LOOKS) not in {one.look for one in others}]
    colours = set(range(COLOURS)) - {other.shown_colour for other in others}
    if plain := [look for look in looks if look in colours]:
        return replace(seat, look=plain[0], colour=None)
    return replace(seat, look=looks[0], colour=min(colours))


def get_up(match: Match, number: int) -> Match:
    """Leave with one's guests. Another person hosts; with none left, the match is over."""
    leaving = [seat for seat in match.players if number in (seat.number, seat.guardian)]
    match = match.lost_by(number).given_up_by(*(seat.number for seat in leaving))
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
