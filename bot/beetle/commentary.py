"""What the board says in its main lines: whose turn it is, and who won."""

from collections.abc import Sequence

from bugbox.bot.beetle import quips, words
from bugbox.bot.chat.words import dotted, timestamp
from bugbox.bot.faces.footnotes import few_of
from bugbox.bot.faces.view import View
from bugbox.games.beetle.call import Call
from bugbox.games.beetle.match import Ending, Match, Seat, SeatKind
from bugbox.games.beetle.parts import Part
from bugbox.games.beetle.round import Roll, Round
from bugbox.language import _, ngettext
from bugbox.sessions.beetle.rulebook import called_back

_MOST_LEAVERS_SHOWN = 6


def prompt(view: View[Match], due: Seat) -> str:
    match, is_called = view.state, due.roller in view.notified
    if match.paused:
        turn = _("💤 {called}, is anybody there? Tap Roll to play on.")
    elif match.rolls_by_lap and not is_called:
        turn = _("🎲 Any player's tap rolls one lap.")
    elif due.guardian is not None and is_called:
        turn = _("🎲 {guardian}, roll for {name}.")
    else:
        turn = _("🎲 {name}, your roll.")
    return turn.format(
        name=view.address(due.number), guardian=view.address(due.roller), called=view.address(called_back(match))
    )


def clock(view: View[Match]) -> str:
    match, deadline = view.state, view.session.deadline
    if not deadline:
        return ""
    if match.paused:
        sentence = _("Otherwise the game ends {when}.")
    elif match.is_unattended:
        sentence = _("I'll pause the game {when}.")
    else:
        sentence = _("I'll roll it {when}.") if match.rolls_by_lap else _("I'll roll for you {when}.")
    return sentence.format(when=timestamp(deadline))


def remark(match: Match, position: Round) -> str:
    """Always something, and with no name in it, so that it takes exactly one line."""
    if position.rolls and position.rolls[-1].seat == position.turn:
        return _("✏️ You drew a part, so roll again.")
    usual = _("The first whole beetle wins.") if match.variant.is_plain else dotted(*words.rule_names(match))
    fresh = position.rolls[len(position.rolls) - match.fresh :]
    return _relief(position, fresh) or _miss(match, position, fresh) or _long_wait(position) or usual


def _relief(position: Round, fresh: Sequence[Roll]) -> str:
    face = position.variant.table.face(Part.BODY)
    count = max((position.sheet(roll.seat).wait for roll in fresh if roll.face == face and not roll.miss), default=0)
    cheer = ngettext("🎉 A body at last, after {count} roll!", "🎉 A body at last, after {count} rolls!", count)
    return cheer.format(count=count) if count >= quips.LONG_WAIT else ""


def _miss(match: Match, position: Round, fresh: Sequence[Roll]) -> str:
    """A joke on the latest tap's roll, and not on those of the computers that followed it."""
    roll = next((roll for roll in fresh if match.seats[roll.seat].kind is not SeatKind.COMPUTER), None)
    if roll is None or roll.miss is None:
        return ""
    table, sheet = position.variant.table, position.sheet(roll.seat)
    if not sheet.beetle.body and sheet.wait >= quips.LONG_WAIT:
        return quips.of_a_long_wait(table, sheet.wait)
    return quips.of_a_miss(table, roll.face, roll.miss, sheet.rolls + roll.seat)


def _long_wait(position: Round) -> str:
    count = max((sheet.wait for sheet in position.playing if not sheet.beetle.body), default=0)
    return quips.of_a_long_wait(position.variant.table, count) if count >= quips.LONG_WAIT else ""


def winners_call(view: View[Match], position: Round) -> str:
    if position.winner is None:
        return ""
    walkover, call = _("{name} took the round when the others left."), _("🪲 **“Beetle!”** calls {name}.")
    if view.state.call is Call.MISSED:
        call = _("🪲 **“Beetle!”** I call for {name}.")
    return (walkover if position.is_walkover else call).format(name=view.bold(position.winner))


def why_it_ended(match: Match) -> str:
    return {
        Ending.STOPPED: _("The game was ended early."),
        Ending.DRIVE: _("This table has become a Beetle Drive, and everyone has come along."),
        Ending.DESERTED: _("Everyone has left."),
        Ending.EXPIRED: _("Nobody came back, so I packed the game away."),
    }.get(match.ending or Ending.FINISHED, "")


def verdict(view: View[Match]) -> str:
    match = view.state
    if match.is_unfinished:
        return _("The match is unfinished, and has no winner.")
    if leaders := [seat.number for seat in match.leaders]:
        title = _("🏆 {names} is the overall winner!") if len(leaders) == 1 else _("🏆 {names} share the title!")
        return "### " + title.format(names=few_of(view, leaders))
    if any(seat.points for seat in match.seats):
        return _("The leader has left, so nobody takes the title.")
    return _("Nobody scored, so nobody takes the title.")


def points(view: View[Match]) -> str:
    """Everyone's, including those of leavers, who may have no sheet in the picture."""

    def total(seat: Seat) -> str:
        name = view.bold(seat.number) if seat.present else _("{name} (left)").format(name=view.bold(seat.number))
        return f"{name}\xa0{seat.points}"

    ranked = sorted(view.state.seats, key=lambda seat: -seat.points)
    leavers = [seat for seat in ranked if seat.points and not seat.present][:_MOST_LEAVERS_SHOWN]
    totals = [total(seat) for seat in ranked if seat.present or seat in leavers]
    return _("Points: {scores}").format(scores=dotted(*totals)) if any(seat.points for seat in ranked) else ""
