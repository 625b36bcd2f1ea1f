"""Drives to draw, played by the rules."""

import random

from bugbox.games.beetle.drive import rules, seating
from bugbox.games.beetle.drive.actions import Join, Rolled, Throw
from bugbox.games.beetle.drive.state import Drive, Stage
from bugbox.games.beetle.parts import BILLE
from bugbox.games.chance import Luck
from bugbox.games.contest import Start
from bugbox.render.names import Name

_FIRST = "Åse Mikko Sigrid Αλέξης Bo Päivi Oliver Nora Eino Ingrid Tuuli Henrik Zoe Kari Leo Aino Magnus Freya Jo Ravi"
_LAST = ["", " Berg", "_plays"]
NAMES = dict(enumerate(Name(first + last) for last in _LAST for first in _FIRST.split()))


def after(drive, seat, action, chance=None):
    return rules.play(drive, seat, action, chance or Luck(0)).drive


def joined(drive, count):
    for _ in range(count):
        drive = after(drive, len(drive.seats), Join(*seating.rarest_beetle(drive)))
    return drive


def lobby(players, rounds=3, table=BILLE):
    return joined(Drive(rounds=rounds, table=table), players)


def steps(drive, seed=0):
    """Each tap from the lobby to the end, with people rolling in any order."""
    chance, order = Luck(seed), random.Random(seed)
    drive = after(drive, 0, Start())
    while drive.stage is not Stage.OVER:
        waiting = drive.yet_to_roll or [seat for seat in drive.players if seat.number not in drive.ready]
        step = rules.play(drive, order.choice(waiting).number, Throw(0), chance)
        yield step
        drive = step.drive


def closed_rounds(drive, seed=0):
    """The drive as each round closed, with that round's rolls."""
    rounds, rolls = [], []
    for step in steps(drive, seed):
        for event in step.events:
            if isinstance(event, Rolled):
                rolls.append((event.seat, event.face))
            else:
                rounds.append((event.drive, rolls))
                rolls = []
    return rounds
