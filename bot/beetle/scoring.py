"""What the board says about points, the title, and whom a round counts for."""

from collections.abc import Iterable

from bugbox.bot.chat.words import dotted, lines
from bugbox.bot.faces.view import View
from bugbox.games.beetle import rules
from bugbox.games.beetle.match import Ending, Kind, Match, Seat, Stage
from bugbox.games.beetle.round import Round
from bugbox.language import _, listed

MOST_LEAVERS_SHOWN = 6


def points(view: View[Match], position: Round) -> str:
    match = view.state

    def total(seat: Seat) -> str:
        name = view.bold(seat.number) if seat.present else _("{name} (left)").format(name=view.bold(seat.number))
        return f"{name}\xa0{seat.points}"

    ranked = sorted(match.seats, key=lambda seat: -seat.points)
    leavers = [seat for seat in ranked if seat.points and not seat.present][:MOST_LEAVERS_SHOWN]
    totals = [total(seat) for seat in ranked if seat.present or seat in leavers]
    scored = sorted(position.points().items(), key=lambda score: -score[1]) if match.variant.score_by_parts else []
    gains = dotted(*(f"{view.bold(seat)}\xa0+{parts}" for seat, parts in scored))
    return lines(
        gains and _("A point for each part drawn: {scores}").format(scores=gains),
        _("Points: {scores}").format(scores=dotted(*totals)) if any(seat.points for seat in ranked) else "",
    )


def farewell(view: View[Match]) -> str:
    match = view.state
    why = {
        Ending.STOPPED: _("The game was ended early."),
        Ending.DRIVE: _("This table has become a Beetle Drive, and everyone has come along."),
        Ending.DESERTED: _("Everyone has left."),
        Ending.EXPIRED: _("Nobody came back, so I packed the game away."),
    }.get(match.ending or Ending.FINISHED, "")
    return lines(why, f"### {_title(view)}" if match.round else "")


def _title(view: View[Match]) -> str:
    match = view.state
    if match.is_unfinished:
        return _("The match is unfinished, and has no winner.")
    if leaders := [view.bold(seat.number) for seat in match.leaders]:
        title = _("🏆 {names} is the overall winner!") if len(leaders) == 1 else _("🏆 {names} share the title!")
        return title.format(names=listed(leaders))
    if any(seat.points for seat in match.seats):
        return _("Whoever had the most points has left, so nobody takes the title.")
    return _("Nobody scored, so nobody takes the title.")


def counting(view: View[Match]) -> str:
    """Say whom the round counts for on the leaderboard. Empty if it counts for everyone in it."""
    match = view.state
    if match.round is None or match.stage is Stage.ROLLING:
        is_news = match.round is None or bool(match.excused)
        too_few = _("It doesn't count for the leaderboard, which takes two people with their own accounts.")
        return too_few if is_news and not match.round_counts else ""
    closed = _closed_round(view, match.round)
    if match.stage is Stage.OVER or view.is_archived or match.round_counts == (len(match.people) >= 2):
        return closed
    if match.round_counts:
        ahead = _("The next round counts only with two or more people.")
    else:
        ahead = _("The next round can count.")
    return f"{closed} {ahead}".strip()


def _closed_round(view: View[Match], position: Round) -> str:
    """Say whom a closed round counted for, going by the same results that were stored."""
    match, results = view.state, rules.results(view.state)

    def people(seats: Iterable[int]) -> list[str]:
        return [view.bold(seat) for seat in seats if match.seats[seat].kind is Kind.PERSON]

    if position.winner is None and (winners := people(result.seat for result in results if result.won)):
        return _("That round was given up, and counts as a win for {name}.").format(name=winners[0])
    if results and position.winner is None:
        sentence = _("That round was not finished. It counts only as a loss for {names}.")
        return sentence.format(names=listed(people(result.seat for result in results)))
    if match.quitters and not match.round_counts:
        return _("That round counts only as a loss for {names}.").format(names=listed(people(match.quitters)))
    if results:
        sentence = _("That round doesn't count for {names}, who left before anyone had half a beetle.")
        excused = people(seat for seat in match.excused if seat not in match.quitters)
        return sentence.format(names=listed(excused)) if excused else ""
    has_company = len(people(sheet.seat for sheet in position.sheets)) >= 2
    is_given_up = position.is_walkover or (position.winner is None and not match.round_counts)
    if has_company and is_given_up:
        return _("That round counts for nobody: it was given up before anyone had half a beetle.")
    if match.round_counts:
        return _("That round was not finished, and counts for nobody.")
    return _("That round doesn't count for the leaderboard, which takes two people with their own accounts.")
