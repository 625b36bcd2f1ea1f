"""What a drive's board says: the call, the totals, the champion, and its pictures in words."""

from collections.abc import Sequence
from itertools import accumulate

from bugbox.bot.beetle import quips
from bugbox.bot.beetle.words import COMPUTERS, table_name
from bugbox.bot.chat.words import dotted
from bugbox.bot.faces import contests
from bugbox.bot.faces.contests import Size
from bugbox.bot.faces.footnotes import few_of
from bugbox.bot.faces.view import View
from bugbox.games.beetle.call import Call
from bugbox.games.beetle.drive.state import MAX_PLAYERS, MIN_PLAYERS, Drive, Seat
from bugbox.games.beetle.match import SeatKind
from bugbox.language import _, listed, ngettext
from bugbox.render.beetle.captions import has_a_whole_beetle
from bugbox.render.names import Name
from bugbox.sessions.beetle.drive.rulebook import has_removed, is_contested
from bugbox.sessions.update import Snapshot

SIZE = Size(MIN_PLAYERS, MAX_PLAYERS)
_MOST_NAMED, _MOST_LETTERS = 8, 120
"""The pictures have everyone."""


def title() -> str:
    return _("Beetle Drive")


def view_of(snapshot: Snapshot[Drive]) -> View[Drive]:
    return View(
        snapshot,
        lambda drive: {one.number: COMPUTERS[one.look] for one in drive.seats if one.kind is SeatKind.COMPUTER},
    )


def names(view: View[Drive]) -> dict[int, Name]:
    return {seat.number: view.name(seat.number) for seat in view.state.seats}


def rounds(count: int) -> str:
    return ngettext("{count} round", "{count} rounds", count).format(count=count)


def round_of(drive: Drive) -> str:
    return _("Round {number} of {rounds}").format(number=drive.round_number, rounds=drive.rounds)


def _some(texts: Sequence[str]) -> list[str]:
    fitting = sum(length <= _MOST_LETTERS for length in accumulate(map(len, texts[:_MOST_NAMED])))
    rest = len(texts) - fitting
    more = ngettext("{count} more", "{count} more", rest).format(count=rest)
    return [*texts[:fitting], more] if rest > 1 else [*texts]


def call(view: View[Drive]) -> str:
    callers = [seat.number for seat in view.state.callers]
    sentence = ngettext("🪲 **“Beetle!”** calls {names}.", "🪲 **“Beetle!”** call {names}, together.", len(callers))
    if view.state.call is Call.MISSED:
        return _("🪲 **“Beetle!”** I call for {name}.").format(name=few_of(view, callers)) if callers else ""
    return sentence.format(names=few_of(view, callers)) if callers else ""


def to_call(drive: Drive) -> list[int]:
    """The people and guests who have finished a beetle."""
    return [seat.number for seat in drive.callers if seat.kind is not SeatKind.COMPUTER]


def quip(drive: Drive, seat: Seat) -> str:
    """Nothing, unless their latest roll drew nothing."""
    if (sheet := seat.sheet) is None or sheet.face is None or sheet.miss is None:
        return ""
    if not sheet.beetle.body and sheet.rolls >= quips.LONG_WAIT:
        return quips.of_a_long_wait(drive.table, sheet.rolls)
    return quips.of_a_miss(drive.table, sheet.face, sheet.miss, sheet.rolls)


def totals(view: View[Drive]) -> str:
    def total(seat: Seat) -> str:
        name = "{name}" if seat.present else _("{name} (removed)") if seat.was_removed else _("{name} (left)")
        return f"{name.format(name=view.bold(seat.number))}\xa0{seat.points}"

    standings = view.state.standings
    is_scored = any(seat.points for seat in standings)
    return _("Totals: {scores}").format(scores=dotted(*_some(list(map(total, standings))))) if is_scored else ""


def removals(view: View[Drive]) -> list[str]:
    return contests.removals(view, [seat for seat in view.state.seats if seat.removed_by is not None])


def ping_reason(view: View[Drive]) -> str:
    if not view.state.has_begun:
        return contests.is_off(view, title())
    return dotted(contests.called(view, ""), _("The Beetle Drive that you joined has begun."))


def decider(view: View[Drive], champion: Seat) -> str:
    drive = view.state
    rivals = [seat for seat in drive.contenders if seat.points == champion.points and seat.number != champion.number]
    if drive.roll_offs:
        throws = [
            dotted(*_some([f"{view.bold(seat)}\xa0{face}" for seat, face in one])) for one in drive.roll_offs[-2:]
        ]
        return _("🎲 Level on points and calls, so they rolled off: {throws}.").format(throws=" → ".join(throws))
    return _("Level on points, so the most calls took it.") if rivals else ""


def closing_notes(view: View[Drive], champion: Seat) -> list[str]:
    """The most important first."""
    drive = view.state
    unplaced = few_of(view, [seat.number for seat in drive.people if not seat.has_played])
    return [
        *removals(view),
        contests.occasion(view),
        "" if drive.is_family else _about_the_title(view, champion),
        contests.next_week(view),
        unplaced and _("Not placed, having never tapped Roll: {names}.").format(names=unplaced),
    ]


def _about_the_title(view: View[Drive], champion: Seat) -> str:
    if champion.kind is not SeatKind.PERSON:
        return _("Guests and computers get no title on the leaderboard.")
    if has_removed(view.state, champion.number):
        return contests.title_of_a_remover(view, champion.number)
    if is_contested(view.state):
        return _("The champion gets a title on the leaderboard.")
    return _("A title on the leaderboard takes two people who play, with their own accounts.")


def describe_lobby(view: View[Drive]) -> str:
    joined = listed(view.label(seat.number) for seat in view.state.players) or _("nobody")
    poster = _("A poster for a Beetle Drive. Joined: {names}.").format(names=joined)
    chosen = dotted(rounds(view.state.rounds), table_name(view.state.table))
    return f"{contests.head_count(view, SIZE)} {chosen}. {poster}"


def describe_race(view: View[Drive]) -> str:
    drive = view.state
    leaders_first = sorted(drive.racing, key=lambda seat: -seat.score)
    parts = ", ".join(f"{view.label(seat.number)} {seat.score}" for seat in leaders_first)
    sentence = _("{round}, lap {lap}. Parts drawn, of {whole}: {parts}.")
    return sentence.format(round=round_of(drive), lap=drive.lap, whole=drive.table.whole.size, parts=parts)


def describe_call(view: View[Drive]) -> str:
    callers = [view.label(seat.number) for seat in view.state.callers]
    sentence = ngettext("{names} makes the call!", "{names} make the call!", len(callers))
    sentence = sentence if view.state.call is Call.MADE else has_a_whole_beetle(len(callers))
    return f"{sentence.format(names=listed(callers)) if callers else ''} {describe_totals(view)}".strip()


def describe_totals(view: View[Drive]) -> str:
    scores = ", ".join(f"{view.label(seat.number)} {seat.points}" for seat in view.state.standings)
    return f"{round_of(view.state)}. " + _("Totals: {scores}").format(scores=scores) + "."
