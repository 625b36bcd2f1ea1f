"""The case format: rolls in, beetles out. An exported match is a case of several rounds."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta
from msgspec.structs import replace

from bugbox.games.beetle.match import LOOKS, MAX_PLAYERS, MIN_PLAYERS, Ending, Match, Seat, SeatKind, Stage
from bugbox.games.beetle.parts import TABLES
from bugbox.games.beetle.round import Round, Variant
from bugbox.games.common import CASE_FORMAT, BadCase, Value

MAX_SEATS = 1000
MAX_ROLLS = 5000
Rolls = Annotated[tuple[Annotated[int, Meta(ge=1, le=6)], ...], Meta(max_length=MAX_ROLLS)]


class Departure(Value, frozen=True):
    seat: int
    after: int


class CaseRound(Value, frozen=True):
    order: tuple[int, ...]
    rolls: Rolls = ()
    leaves: tuple[Departure, ...] = ()


class Case(Value, frozen=True, kw_only=True):
    format: int | None = None
    game: Literal["beetle"]
    name: Any = None
    players: Annotated[int, Meta(ge=MIN_PLAYERS, le=MAX_SEATS)]
    table: str = "bille"
    roll_again: bool = False
    score_by_parts: bool = False
    rolls: Rolls | None = None
    rounds: Annotated[tuple[CaseRound, ...], Meta(min_length=1)] | None = None
    ending: Ending | None = None
    expect: Any = None


class Verdict(NamedTuple):
    match: Match
    position: Round
    refused: int | None
    is_whole_match: bool

    def report(self) -> dict[str, object]:
        match, position = self.match, self.position
        drawn = {sheet.seat: sheet.beetle for sheet in position.sheets}
        report: dict[str, object] = {
            "turn": match.due and match.due.number,
            "winner": position.winner,
            "refused": self.refused,
            "beetles": [
                {part: beetle.count(part) for part in match.variant.table.parts}
                if (beetle := drawn.get(seat.number))
                else None
                for seat in match.seats
            ],
        }
        if self.is_whole_match or match.variant.score_by_parts:
            report["points"] = [seat.points for seat in match.seats]
            report["leaders"] = [seat.number for seat in match.leaders]
        return report


def judge(case: Case) -> Verdict:
    if case.table not in TABLES:
        raise BadCase(f"the table is one of {', '.join(TABLES)}, not {case.table!r}")
    if (case.rolls is None) == (case.rounds is None):
        raise BadCase("a Beetle case has either `rolls` or `rounds`")
    variant = Variant(TABLES[case.table], case.roll_again, case.score_by_parts)
    seats = tuple(Seat(number, SeatKind.PERSON, number % LOOKS) for number in range(case.players))
    match, rolled, refused = Match(seats, variant=variant), 0, None
    for spec in case.rounds or (CaseRound(tuple(range(case.players)), case.rolls or ()),):
        if match.stage is Stage.ROLLING:
            raise BadCase(f"round {match.round_number} is not won, and only the last may be unfinished")
        position = _play_round(variant, spec, case.players)
        match = replace(match, round=position, round_number=match.round_number + 1, stage=Stage.ROLLING).scored()
        rolled += len(position.rolls)
        if len(position.rolls) < len(spec.rolls):
            refused = rolled
            break
    if case.ending and refused is None:
        match = replace(match, stage=Stage.OVER, ending=case.ending)
    return Verdict(match, position, refused, case.rounds is not None)


def _play_round(variant: Variant, spec: CaseRound, players: int) -> Round:
    if not MIN_PLAYERS <= len(spec.order) <= MAX_PLAYERS:
        raise BadCase(f"a round has {MIN_PLAYERS} to {MAX_PLAYERS} players, not {len(spec.order)}")
    if len(set(spec.order) & set(range(players))) < len(spec.order):
        raise BadCase(f"an `order` names different seats from 0 to {players - 1}, not {list(spec.order)}")
    position, leaves = Round.begin(variant, spec.order), list(spec.leaves)
    for face in (*spec.rolls, None):
        while leaves and leaves[0].after == len(position.rolls) and position.winner is None:
            if leaves[0].seat not in (sheet.seat for sheet in position.playing):
                raise BadCase(f"seat {leaves[0].seat} leaves a round that it is not playing")
            position = position.without(leaves.pop(0).seat)
        if face is None or position.winner is not None:
            break
        position = position.roll(face)
    if leaves:
        raise BadCase(f"seat {leaves[0].seat} cannot leave after {leaves[0].after} rolls: out of order or too late")
    return position


def export(final: Match, rounds: Sequence[Round]) -> Case:
    return Case(
        format=CASE_FORMAT,
        game="beetle",
        players=len(final.seats),
        table=final.variant.table.name,
        roll_again=final.variant.roll_again,
        score_by_parts=final.variant.score_by_parts,
        rounds=tuple(_export_round(position) for position in rounds),
        ending=final.ending,
    )


def _export_round(position: Round) -> CaseRound:
    leaves = sorted((sheet.left_after, sheet.seat) for sheet in position.sheets if sheet.left_after is not None)
    return CaseRound(
        order=tuple(sheet.seat for sheet in position.sheets),
        rolls=tuple(roll.face for roll in position.rolls),
        leaves=tuple(Departure(seat, after) for after, seat in leaves),
    )
