"""The case format of a drive: each player's rolls in, totals and the champion out."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta
from msgspec.structs import replace

from bugbox.games.beetle.drive.actions import Event, Rolled
from bugbox.games.beetle.drive.laps import Laps
from bugbox.games.beetle.drive.state import MAX_PLAYERS, MAX_ROUNDS, MIN_PLAYERS, Drive, Seat, Stage
from bugbox.games.beetle.match import COLOURS, LOOKS, SeatKind
from bugbox.games.beetle.parts import TABLES
from bugbox.games.chance import Script, ScriptRanOut
from bugbox.games.common import CASE_FORMAT, BadCase, Value
from bugbox.games.contest import Ending

_Faces = Annotated[tuple[Annotated[int, Meta(ge=1, le=6)], ...], Meta(max_length=1000)]


class Case(Value, frozen=True, kw_only=True):
    format: int | None = None
    game: Literal["drive"]
    name: Any = None
    players: Annotated[int, Meta(ge=MIN_PLAYERS, le=1000)]
    table: str = "bille"
    rounds: Annotated[tuple[tuple[_Faces, ...], ...], Meta(max_length=MAX_ROUNDS)]
    """For each round, each seat's faces lap by lap. They are empty for a seat that is not in it."""
    left: tuple[int, ...] = ()
    """Seats that are gone at the end, or never played."""
    roll_offs: _Faces = ()
    stopped: bool = False
    expect: Any = None
    first_taps: tuple[tuple[Annotated[int, Meta(ge=1)], ...], ...] = ()
    """For each round, the lap from which each seat's beetle can end it."""


class ClosedRound(NamedTuple):
    drive: Drive
    rolls: list[tuple[int, int]]
    """Each roll is a seat and a face."""


def closed_rounds(events: Iterable[Event]) -> list[ClosedRound]:
    rounds, rolls = [], []
    for event in events:
        if isinstance(event, Rolled):
            rolls.append((event.seat, event.face))
        else:
            rounds.append(ClosedRound(event.drive, rolls))
            rolls = []
    return rounds


def export(final: Drive, events: Iterable[Event]) -> Case:
    def faces(closed: ClosedRound, number: int) -> tuple[int, ...]:
        is_in = any(seat.number == number and not seat.is_idle for seat in closed.drive.racing)
        return tuple(face for seat, face in closed.rolls if is_in and seat == number)

    def first_taps(closed: ClosedRound) -> tuple[int, ...]:
        laps = {seat.number: seat.sheet.first_tap for seat in closed.drive.seats if seat.sheet}
        return tuple(laps.get(number) or 1 for number in numbers)

    numbers, rounds = range(len(final.seats)), closed_rounds(events)
    came = tuple(map(first_taps, rounds))
    return Case(
        format=CASE_FORMAT,
        game="drive",
        players=len(numbers),
        table=final.table.name,
        rounds=tuple(tuple(faces(closed, number) for number in numbers) for closed in rounds),
        left=tuple(seat.number for seat in final.seats if not (seat.present and seat.has_played)),
        roll_offs=tuple(face for roll_off in final.roll_offs for _seat, face in roll_off),
        stopped=final.champion is None,
        first_taps=came if any(lap > 1 for laps in came for lap in laps) else (),
    )


def judge(case: Case) -> Drive:
    if case.table not in TABLES:
        raise BadCase(f"the table is one of {', '.join(TABLES)}, not {case.table!r}")
    seats = tuple(
        Seat(number, SeatKind.PERSON, number % LOOKS, number // LOOKS % COLOURS, has_tapped=True)
        for number in range(case.players)
    )
    drive = Drive(seats, table=TABLES[case.table], rounds=len(case.rounds) + case.stopped)
    if not (case.stopped or (case.rounds and set(range(case.players)) - set(case.left))):
        raise BadCase("a drive that is not `stopped` has at least one round, and a player who has not left")
    if not set(case.left) <= set(range(case.players)):
        raise BadCase(f"`left` names seats from 0 to {case.players - 1}, not {list(case.left)}")
    if case.first_taps and [*map(len, case.first_taps)] != [case.players] * len(case.rounds):
        raise BadCase("`first_taps` needs a list for each round, with a lap for each seat")
    for faces in case.rounds:
        drive = _play_round(drive, faces, case)
    if len(case.roll_offs) > (needed := sum(map(len, drive.roll_offs))):
        raise BadCase(f"`roll_offs` has {len(case.roll_offs)} faces, and the drive needs {needed}")
    return replace(drive, stage=Stage.OVER, ending=Ending.STOPPED) if case.stopped else drive


def report(drive: Drive) -> dict[str, object]:
    return {
        "turn": None,
        "winner": drive.champion,
        "refused": None,
        "points": [seat.points for seat in drive.seats],
        "calls": [seat.calls for seat in drive.seats],
    }


def _play_round(drive: Drive, faces: tuple[tuple[int, ...], ...], case: Case) -> Drive:
    number, racing = drive.round_number + 1, [own for own in faces if own]
    if len(faces) != case.players or len(racing) > MAX_PLAYERS or len({len(own) for own in racing}) > 1:
        raise BadCase(f"round {number} needs a list for each seat: empty, or for up to {MAX_PLAYERS} of one length")
    dice = Script([*(face for lap in zip(*racing, strict=True) for face in lap), *case.roll_offs])
    laps, first_taps = Laps(dice), case.first_taps[number - 1] if case.first_taps else (1,) * case.players
    drive = laps.begin_round(
        replace(drive, seats=tuple(replace(one, present=bool(faces[one.number])) for one in drive.seats))
    )
    drive = replace(drive, seats=tuple(replace(one, present=one.number not in case.left) for one in drive.seats))
    for lap in range(len(racing[0]) if racing else 1):
        if drive.stage is not Stage.ROLLING:
            raise BadCase(f"round {number} ends with lap {lap}, and has more rolls")
        for seat in drive.racing:
            if seat.sheet and first_taps[seat.number] == lap + 1:
                drive = drive.with_seat(replace(seat, sheet=replace(seat.sheet, first_tap=lap + 1)))
        try:
            drive = laps.roll(drive, drive.yet_to_roll, None)
        except ScriptRanOut:
            raise BadCase("the drive ends level, and `roll_offs` has too few faces to decide it") from None
    if drive.stage is Stage.ROLLING:
        raise BadCase(f"nobody finishes a beetle in round {number}")
    return drive
