"""The words on Beetle's pictures."""

from collections.abc import Mapping
from functools import cache

from bugbox.games.beetle.match import MAX_PLAYERS, Match, Stage
from bugbox.games.beetle.parts import Miss, Part, PartTable
from bugbox.games.beetle.round import Roll
from bugbox.language import _, listed, ngettext, percent, pgettext, spoken
from bugbox.render.background import TITLE_SIZE
from bugbox.render.bidi import isolated
from bugbox.render.names import Name
from bugbox.render.text import fit, measure

Names = Mapping[int, Name]
_ROOM_FOR_A_NAME, _ROOM_FOR_LEADERS = 340, 600


def name_of(seat: int, names: Names) -> str:
    return names[seat].legible(seat)


def in_sentence(seat: int, names: Names) -> str:
    """A name cut short enough that the rest of a heading survives."""
    return isolated(fit(name_of(seat, names), TITLE_SIZE, True, _ROOM_FOR_A_NAME)[0])


def chance(share: float) -> str:
    """A chance as a percentage, which is never rounded to 0% or 100% unless it is exactly that."""
    if 0 < share < 0.01:
        return f"<{_percent(0.01, spoken())}"
    return f">{_percent(0.99, spoken())}" if 0.99 < share < 1 else _percent(round(share, 2), spoken())


@cache
def _percent(share: float, _language: str) -> str:
    return percent(share)


def call() -> str:
    return pgettext("the winner's call", "Beetle!")


def has_a_whole_beetle(count: int) -> str:
    return ngettext("{names} has a whole beetle!", "{names} have whole beetles!", count)


def headline(match: Match, names: Names) -> str:
    """What the table is waiting for, or who has won."""
    position = match.round
    if match.uncalled and match.caller:
        return has_a_whole_beetle(1).format(names=in_sentence(match.caller.number, names))
    if match.stage is Stage.OVER:
        return _verdict(match, names)
    if position is None:
        is_full = len(match.players) == MAX_PLAYERS
        return _("The table is full") if is_full else _("Who wants to draw a beetle?")
    if position.winner is not None:
        return _("{name} wins the round!").format(name=in_sentence(position.winner, names))
    if match.paused or position.turn is None:
        return _("The game is paused")
    if match.rolls_by_lap:
        return _("Anyone can roll")
    return _("{name} to roll").format(name=in_sentence(position.turn, names))


def _verdict(match: Match, names: Names) -> str:
    count = len(match.leaders)
    if not count:
        return _("The game is over")
    leaders = listed(in_sentence(seat.number, names) for seat in match.leaders)
    if measure(leaders, TITLE_SIZE, heavy=True) > _ROOM_FOR_LEADERS:
        title = ngettext("{count} player shares the title!", "{count} players share the title!", count)
        return title.format(count=count)
    return ngettext("{names} wins the match!", "{names} share the title!", count).format(names=leaders)


def match_length(target: int | None) -> str:
    if target is None:
        return _("Open match")
    return ngettext("First to {count} win", "First to {count} wins", target).format(count=target)


def round_label(match: Match) -> str:
    if match.target is None:
        return _("Round {number}").format(number=match.round_number)
    return _("Round {number}, first to {target}").format(number=match.round_number, target=match.target)


def rounds_played(match: Match) -> str:
    if not (count := match.rounds_finished):
        return ""
    return ngettext("After {count} round", "After {count} rounds", count).format(count=count)


def has_left() -> str:
    return pgettext("on the sheet of a player who has gone", "Left the game")


def roll_outcome(roll: Roll, table: PartTable, names: Names) -> str:
    sentence = {
        Miss.BLANK: _("{name} drew nothing"),
        Miss.NO_BODY: _("{name} needs a body first"),
        Miss.NO_HEAD: _("{name} needs a head first"),
        Miss.COMPLETE: _("{name} needs no more of those"),
        Part.BODY: _("{name} drew the body"),
        Part.HEAD: _("{name} drew the head"),
        Part.LEG: _("{name} drew a leg"),
        Part.EYE: _("{name} drew an eye"),
        Part.ANTENNA: _("{name} drew an antenna"),
        Part.WING: _("{name} drew a wing"),
        Part.TAIL: _("{name} drew the tail"),
    }[roll.miss or table.part(roll.face) or Miss.BLANK]
    return sentence.format(name=in_sentence(roll.seat, names))
