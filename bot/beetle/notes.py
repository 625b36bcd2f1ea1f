"""The small print of a Beetle board: who has come and gone, and whom a round counts for."""

from collections.abc import Iterable

from bugbox.bot.beetle import commentary
from bugbox.bot.chat.words import timestamp
from bugbox.bot.faces import notices
from bugbox.bot.faces.footnotes import few_of
from bugbox.bot.faces.view import View
from bugbox.games.beetle import odds, rules
from bugbox.games.beetle.match import Ending, Match, SeatKind, Stage
from bugbox.games.beetle.round import Round
from bugbox.language import _, ngettext
from bugbox.render.beetle.captions import chance


def of(view: View[Match]) -> list[str]:
    """The most important first."""
    match, position = view.state, view.state.round
    counting = [] if match.is_family else _counting(view)
    if position is None:
        rematch = _("🔁 This is a rematch.") if match.rematch_of else ""
        notes = [_wanting_a_drive(view), _departures(view), rematch, *counting, _closes(view)]
    elif match.stage is Stage.ROLLING:
        notes = [_away(view), _departures(view), *counting, _about_the_clock(view, position), _on_auto_roll(view)]
    else:
        ending, arrivals = commentary.why_it_ended(match), _arrivals(view, position)
        notes = [ending, arrivals, *counting, _departures(view), _comeback(match, position), _closes(view)]
    return [note for note in notes if note]


def _wanting_a_drive(view: View[Match]) -> str:
    waiting = [seat.number for seat in view.state.seats if seat.wants_drive]
    return _("🙋 No seat, so asking for a drive: {names}.").format(names=few_of(view, waiting)) if waiting else ""


def _arrivals(view: View[Match], position: Round) -> str:
    """They have no sheet in the picture yet."""
    playing = {sheet.seat for sheet in position.playing}
    new = [seat.number for seat in reversed(view.state.players) if seat.number not in playing]
    is_news = new and view.state.stage is Stage.BETWEEN and not view.is_archived
    return _("👋 In the next round: {names}.").format(names=few_of(view, new)) if is_news else ""


def _departures(view: View[Match]) -> str:
    """Name those who left the lobby or this round, and the new host if the first one has gone."""
    match = view.state
    began = [sheet.seat for sheet in match.round.sheets] if match.round else []
    gone = [
        seat.number
        for seat in match.seats
        if not (seat.present or seat.wants_drive) and seat.kind is not SeatKind.COMPUTER
        if seat.number in began or (match.stage is not Stage.ROLLING and seat.number > max(began, default=-1))
    ]
    if not gone or match.ending is Ending.DESERTED:
        return ""
    left = ngettext("🚪 {names} has left.", "🚪 {names} have left.", len(gone)).format(names=few_of(view, gone))
    if match.host == 0 or match.stage is Stage.OVER or view.is_archived:
        return left
    host = _("{name} is the host now.").format(name=view.bold(match.host))
    return f"{left} {host}"


def _away(view: View[Match]) -> str:
    away = [*dict.fromkeys(seat.roller for seat in view.state.players if seat.is_away)]
    names = " ".join(view.address(seat) for seat in away if seat in view.notified) or few_of(view, away)
    return _("Away, so I roll for them until they tap Roll: {names}.").format(names=names) if away else ""


def _on_auto_roll(view: View[Match]) -> str:
    auto = [seat.number for seat in view.state.players if seat.auto]
    return _("Auto-roll is on for: {names}.").format(names=few_of(view, auto)) if auto else ""


def _about_the_clock(view: View[Match], position: Round) -> str:
    """A lone player is told, in the match's first lap only, that no clock is running."""
    if view.session.deadline:
        return "" if view.session.place.has_bot else _("Here, the clock takes a tap by someone else.")
    is_first = view.state.round_number == 1 and len(position.rolls) < len(position.sheets)
    return notices.no_clock(view.session).removeprefix("-# ") if is_first and len(view.state.people) == 1 else ""


def _closes(view: View[Match]) -> str:
    deadline = view.session.deadline
    if not deadline or view.is_archived:
        return ""
    return _("If nobody starts a round, the game closes {when}.").format(when=timestamp(deadline))


def _comeback(match: Match, position: Round) -> str:
    if position.winner is None or position.is_walkover or match.is_family:
        return ""
    worst = odds.comeback(odds.chance_history(position), position.winner)
    sentence = _("📈 What a comeback: the chance was down to {chance}.")
    return sentence.format(chance=chance(worst.chance)) if worst.is_notable else ""


def _counting(view: View[Match]) -> list[str]:
    """Say whom the round counts for on the leaderboard. Empty if it counts for everyone in it."""
    match = view.state
    if match.round is None or match.stage is Stage.ROLLING:
        is_news = match.round is None or bool(match.excused)
        too_few = _("It doesn't count for the leaderboard, which takes two people with their own accounts.")
        return [too_few] if is_news and not match.round_counts else []
    closed = _closed_round(view, match.round)
    if match.stage is Stage.OVER or view.is_archived or match.round_counts == (len(match.people) >= 2):
        return [closed]
    if match.round_counts:
        ahead = _("The next round counts only with two or more people.")
    else:
        ahead = _("The next round can count.")
    return [closed, ahead]


def _closed_round(view: View[Match], position: Round) -> str:
    """Say whom a closed round counted for, going by the same results that were stored."""
    match, results = view.state, rules.results(view.state)

    def people(seats: Iterable[int]) -> list[int]:
        return [seat for seat in seats if match.seats[seat].kind is SeatKind.PERSON]

    if position.winner is None and (winners := people(result.seat for result in results if result.won)):
        return _("That round was given up, and counts as a win for {name}.").format(name=view.bold(winners[0]))
    if results and position.winner is None:
        sentence = _("That round was not finished. It counts only as a loss for {names}.")
        return sentence.format(names=few_of(view, people(result.seat for result in results)))
    if match.quitters and not match.round_counts:
        return _("That round counts only as a loss for {names}.").format(names=few_of(view, people(match.quitters)))
    if results:
        sentence = _("That round doesn't count for {names}, who left before anyone had half a beetle.")
        excused = people(seat for seat in match.excused if seat not in match.quitters)
        return sentence.format(names=few_of(view, excused)) if excused else ""
    has_company = len(people(sheet.seat for sheet in position.sheets)) >= 2
    is_given_up = position.is_walkover or (position.winner is None and not match.round_counts)
    if has_company and is_given_up:
        return _("That round counts for nobody: it was given up before anyone had half a beetle.")
    if match.round_counts:
        return _("That round was not finished, and counts for nobody.")
    return _("That round doesn't count for the leaderboard, which takes two people with their own accounts.")
