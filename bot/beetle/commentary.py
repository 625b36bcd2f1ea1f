"""What the board says: the rolls, whose turn it is, who won, the points, and the picture in words."""

from collections.abc import Iterable
from itertools import groupby

from bugbox.bot.beetle import words
from bugbox.bot.chat.words import dotted, lines, small, timestamp
from bugbox.bot.faces import notices
from bugbox.bot.faces.view import View
from bugbox.games.beetle import odds, rules
from bugbox.games.beetle.match import MAX_PLAYERS, Ending, Kind, Match, Seat, Stage
from bugbox.games.beetle.parts import Part
from bugbox.games.beetle.round import Roll, Round, Sheet
from bugbox.language import _, listed, ngettext
from bugbox.render.beetle.captions import chance
from bugbox.sessions.beetle.rulebook import called_back

LONG_WAIT = 6
MOST_LEAVERS_SHOWN = 6


def last_rolls(view: View[Match], position: Round) -> str:
    """The last lap, with a line for each turn, so that the board keeps its height."""
    turns: dict[int, list[Roll]] = {}
    for seat, rolls in groupby(reversed(position.rolls), lambda roll: roll.seat):
        if seat in turns:
            break
        turns[seat] = list(rolls)[::-1]

    def told(sentence: str, roll: Roll) -> str:
        outcome = words.outcome(position.variant.table, roll) + ("" if roll.miss else " ✏️")
        return sentence.format(name=view.bold(roll.seat), face=roll.face, outcome=outcome)

    first, again = _("{name} rolled {face}: {outcome}"), _("Then {face}: {outcome}")
    return lines(
        *(
            " ".join(told(again if index else first, roll) for index, roll in enumerate(rolls))
            for rolls in reversed(turns.values())
        )
    )


def long_wait(view: View[Match], position: Round) -> str:
    """Tease whoever has waited longest for a body, and cheer when it comes."""
    face = position.variant.table.face(Part.BODY)
    fresh = position.rolls[len(position.rolls) - view.state.fresh :]
    relieved = {roll.seat for roll in fresh if roll.face == face and not roll.miss}
    waiting = [sheet for sheet in position.playing if sheet.seat in relieved or not sheet.beetle.body]
    sheet = max(
        waiting,
        key=lambda sheet: (sheet.wait >= LONG_WAIT and sheet.seat in relieved, sheet.wait),
        default=None,
    )
    if sheet is None or sheet.wait < LONG_WAIT:
        return ""
    count = sheet.wait
    teases = (
        ngettext(
            "🐌 {count} roll and no {face}. {name} has sharpened the pencil again.",
            "🐌 {count} rolls and no {face}. {name} has sharpened the pencil again.",
            count,
        ),
        ngettext(
            "🔍 {count} roll! {name} is checking that the die has a {face} on it.",
            "🔍 {count} rolls! {name} is checking that the die has a {face} on it.",
            count,
        ),
        ngettext(
            "🕸️ {count} roll. A spider has moved in with {name}.",
            "🕸️ {count} rolls. A spider has moved in with {name}.",
            count,
        ),
        ngettext(
            "🏛️ {count} roll. A museum wants to buy the empty sheet from {name}.",
            "🏛️ {count} rolls. A museum wants to buy the empty sheet from {name}.",
            count,
        ),
    )
    cheer = ngettext(
        "🎉 At last! {name} has a body, after {count} roll.",
        "🎉 At last! {name} has a body, after {count} rolls.",
        count,
    )
    sentence = cheer if sheet.seat in relieved else teases[min((count - LONG_WAIT) // 4, len(teases) - 1)]
    return sentence.format(name=view.bold(sheet.seat), count=count, face=face)


def prompt(view: View[Match], position: Round, due: Seat) -> str:
    match, deadline = view.state, view.session.deadline
    rolls_again = bool(position.rolls) and position.rolls[-1].seat == due.number
    if match.paused:
        turn, clock = _("💤 {called}, is anybody there? Tap Roll to play on."), _("Otherwise the game ends {when}.")
    elif match.rolls_by_lap:
        turn, clock = _("🎲 {name} is next. Any player's tap rolls one lap."), _("I'll roll it {when}.")
    elif due.guardian is not None:
        turn, clock = _("🎲 It's {name}'s roll. {guardian}, tap for them."), _("I'll roll for them {when}.")
    else:
        turn, clock = _("🎲 {name}, it's your roll."), _("I'll roll for you {when}.")
    if match.is_unattended and not match.paused:
        clock = _("If nobody taps, I'll pause the game {when}.")
    away = [view.address(seat.roller) for seat in match.players if seat.is_away]
    auto = [view.bold(seat.number) for seat in match.players if seat.auto]
    return lines(
        _("{name} drew a part, and rolls again.").format(name=view.bold(due.number)) if rolls_again else "",
        turn.format(
            name=view.address(due.number), guardian=view.address(due.roller), called=view.address(called_back(match))
        ),
        small(clock.format(when=timestamp(deadline)) + notices.takes_a_tap(view.session.place))
        if deadline
        else no_clock(view, position),
        small(_("Auto-roll is on for: {names}.").format(names=listed(auto))) if auto else "",
        small(_("Away, so I roll for them until they tap Roll: {names}.").format(names=listed(dict.fromkeys(away))))
        if away
        else "",
    )


def no_clock(view: View[Match], position: Round) -> str:
    """Tell a lone player, in the match's first lap only, that no clock is running."""
    is_first = view.state.round_number == 1 and len(position.rolls) < len(position.sheets)
    return notices.no_clock(view.session) if is_first and len(view.state.people) == 1 else ""


def winners_call(view: View[Match], position: Round, winner: int) -> str:
    name = view.bold(winner)
    if position.is_walkover:
        return _("{name} took the round when the others left.").format(name=name)
    call = _("🪲 **“Beetle!”** calls {name}.")
    worst = odds.comeback(odds.chance_history(position), winner)
    comeback = _("📈 What a comeback: the chance was down to {chance}.").format(chance=chance(worst.chance))
    return lines(
        last_rolls(view, position),
        call.format(name=name),
        comeback if worst.is_notable else "",
    )


def departures(view: View[Match]) -> str:
    """Name those who left the lobby or this round, and the new host if the first one has gone."""
    match = view.state
    began = [sheet.seat for sheet in match.round.sheets] if match.round else []
    gone = [
        view.bold(seat.number)
        for seat in match.seats
        if not (seat.present or seat.wants_drive) and seat.kind is not Kind.COMPUTER
        if seat.number in began or (match.stage is not Stage.ROLLING and seat.number > max(began, default=-1))
    ][-MAX_PLAYERS:]
    if not gone or match.ending is Ending.DESERTED:
        return ""
    left = ngettext("🚪 {names} has left.", "🚪 {names} have left.", len(gone)).format(names=listed(gone))
    if match.host == 0 or match.stage is Stage.OVER or view.is_archived:
        return left
    host = _("{name} is the host now.").format(name=view.bold(match.host))
    return f"{left} {host}"


def describe(view: View[Match]) -> str:
    """The board's alt text."""
    match, position = view.state, view.state.round
    if position is None:
        names = listed(view.label(seat.number) for seat in match.players) or _("nobody")
        return _("A table with a blank sheet of paper for each player: {names}.").format(names=names)
    if position.winner is not None:
        status = _("{name} won the round.").format(name=view.label(position.winner))
    elif match.due:
        status = _("Next to roll: {name}.").format(name=view.label(match.due.number))
    else:
        status = _("The round was not finished.")
    return " ".join([status, *(_describe_sheet(view, position, sheet) for sheet in position.sheets)])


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
