"""Matches to draw."""

import random

from msgspec.structs import replace

from bugbox.games.beetle.design import SPECIES, Design
from bugbox.games.beetle.match import LOOKS, Match, Seat, SeatKind, Stage
from bugbox.games.beetle.parts import BILLE
from bugbox.games.beetle.round import Round, Variant
from bugbox.render.names import Name

NAMES = dict(enumerate(map(Name, ["Åse", "Mikko", "Grandma Sigrid", "Αλέξης", "Bo", "Päivi"])))


def lobby(players, table=BILLE, first_look=0):
    seats = tuple(Seat(number, SeatKind.PERSON, (first_look + number) % LOOKS) for number in range(players))
    return Match(seats, variant=Variant(table))


def in_style(style, colour=0):
    return Design(style % SPECIES, *[style] * 6, colour)


def surprised(state, seed=0):
    """A match or a drive in which every beetle is different."""
    seats = (
        replace(seat, surprise=seed, styled=Design.surprise(f"{seed}.{seat.number}", seat.design.colour))
        for seat in state.seats
    )
    return replace(state, seats=tuple(seats))


def rolled(match, faces):
    """The match's next round after these faces, or as many of them as it takes to win."""
    position = Round.begin(match.variant, [seat.number for seat in match.players])
    for face in faces:
        position = position.roll(face)
        if position.winner is not None:
            break
    scored = position.points()
    seats = tuple(replace(seat, points=seat.points + scored.get(seat.number, 0)) for seat in match.seats)
    stage = Stage.BETWEEN if scored else Stage.ROLLING
    return replace(match, seats=seats, stage=stage, round=position, round_number=match.round_number + 1, fresh=1)


def dice(seed, count=5000):
    luck = random.Random(seed)
    return (luck.randint(1, 6) for _ in range(count))


def whole_match(players, rounds, table=BILLE):
    """The match at the end of each round."""
    states = [lobby(players, table)]
    for seed in range(rounds):
        states.append(rolled(states[-1], dice(seed)))
    return [*states[1:-1], replace(states[-1], stage=Stage.OVER)]
