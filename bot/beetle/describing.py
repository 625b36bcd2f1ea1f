"""The board's picture in words, for its alt text."""

from itertools import groupby

from bugbox.bot.beetle import words
from bugbox.bot.chat.words import dotted
from bugbox.bot.faces.view import View
from bugbox.games.beetle.match import Match, Seat, SeatKind
from bugbox.games.beetle.round import Roll, Round, Sheet
from bugbox.language import _, listed
from bugbox.render.beetle.naming import beetle_name


def describe(view: View[Match]) -> str:
    """The sheets come before the last lap's rolls, since a long description is cut off."""
    match, position = view.state, view.state.round
    if position is None:
        names = listed(_seated(view, seat) for seat in match.players) or _("nobody")
        return _("A table with a blank sheet of paper for each player: {names}.").format(names=names)
    if position.winner is not None:
        status = _("{name} won the round.").format(name=view.label(position.winner))
        if caller := match.caller:
            status += " " + _("The beetle's name is {beetle}.").format(beetle=beetle_name(caller.design))
    elif match.due:
        status = _("Next to roll: {name}.").format(name=view.label(match.due.number))
    else:
        status = _("The round was not finished.")
    sheets = (_describe_sheet(view, position, sheet) for sheet in position.sheets)
    return " ".join([status, *_gains(view, position), *sheets, *_last_lap(view, position)])


def _describe_sheet(view: View[Match], position: Round, sheet: Sheet) -> str:
    parts = position.variant.table
    missing = [words.counted(part, count) for part in parts.parts if (count := parts.missing(sheet.beetle, part))]
    if sheet.left_after is not None:
        sentence = _("{name} (points: {points}) left the round.")
    elif not sheet.beetle.body:
        sentence = _("{name} (points: {points}) has an empty sheet.")
    elif missing:
        sentence = _("{name} (points: {points}) still needs: {parts}.")
    else:
        sentence = _("{name} (points: {points}) has a whole beetle.")
    return sentence.format(
        name=view.label(sheet.seat),
        points=view.state.seats[sheet.seat].points,
        parts=", ".join(missing),
    )


def _seated(view: View[Match], seat: Seat) -> str:
    role = {SeatKind.GUEST: _("{name} (guest)"), SeatKind.COMPUTER: _("{name} (computer)")}.get(seat.kind, "{name}")
    return (_("{name} (host)") if seat.number == view.state.host else role).format(name=view.label(seat.number))


def _last_lap(view: View[Match], position: Round) -> list[str]:
    turns: dict[int, list[Roll]] = {}
    for seat, rolls in groupby(reversed(position.rolls), lambda roll: roll.seat):
        if seat in turns:
            break
        turns[seat] = list(rolls)[::-1]

    def told(sentence: str, roll: Roll) -> str:
        outcome = words.outcome(position.variant.table, roll) + "." * bool(roll.miss)
        return sentence.format(name=view.label(roll.seat), face=roll.face, outcome=outcome)

    first, again = _("{name} rolled {face}: {outcome}"), _("Then {face}: {outcome}")
    return [
        told(again if index else first, roll) for rolls in reversed(turns.values()) for index, roll in enumerate(rolls)
    ]


def _gains(view: View[Match], position: Round) -> list[str]:
    scored = sorted(position.points().items(), key=lambda score: -score[1]) if position.variant.score_by_parts else []
    gains = dotted(*(f"{view.label(seat)}\xa0+{parts}" for seat, parts in scored))
    return [_("A point for each part drawn: {scores}").format(scores=gains) + "."] if gains else []
