"""One turn of a review. The search can overlook a goal, so nothing here says that there was none."""

import math
from collections.abc import Iterator
from functools import partial, reduce
from heapq import nsmallest

from bugbox.bot.bugball import commentary, story
from bugbox.bot.bugball.puzzles.taps import for_turn
from bugbox.bot.bugball.words import BADGES, names
from bugbox.bot.chat.screen import GO, MENU_LENGTH, PRIMARY, Button, Buttons, Menu, Option, Picture, Screen, row
from bugbox.bot.chat.words import dotted, lines, small
from bugbox.bot.faces.view import View
from bugbox.games.bugball.events import Moved, after_event
from bugbox.games.bugball.marks import Overlay
from bugbox.games.bugball.match import Match
from bugbox.language import _, ngettext
from bugbox.render.bugball.board import draw_board
from bugbox.render.bugball.replay import animate
from bugbox.sessions.bugball.puzzles.reviews import Review
from bugbox.sessions.bugball.puzzles.turns import Turn

_FEW_TURNS = 6


def turn_screen(view: View[Match], review: Review, number: int, reader: int, *, is_animated: bool) -> Screen:
    """`reader` is the seat of whoever asked."""
    turn, session_id = review.turns[number], view.session.id
    seat = view.state.seat_of(turn.start.turn)
    told = story.told(turn.start.field, turn.events)
    title = _("Turn {number} of {count}").format(number=number, count=len(review.turns))
    mover = f"{BADGES[turn.start.turn]} {view.bold(seat)}"
    can_watch = not is_animated and any(isinstance(event, Moved) for event in turn.events)
    watch = Button(_("Watch"), for_turn(session_id, number, "watch"), emoji="🎞️") if can_watch else None
    refresh = Button(_("Refresh"), for_turn(session_id, number, "refresh"), emoji="🔄") if review.unsearched else None
    return Screen(
        [
            lines("### 🔎 " + dotted(_("Review"), title), small(_summary(review))),
            _picture(view, turn, told, is_animated=is_animated),
            # Above the text, whose length changes, so that they stay under the thumb.
            _steps(session_id, number, len(review.turns)),
            lines(mover, *(f"> {line}" for line in told or [_("Nobody moved.")])),
            lines(*_marks(view, review, number, reader), _ending(view) if number == len(review.turns) else ""),
            row(*_tries(session_id, review, number, is_own_turn=seat == reader), watch, refresh),
            _moments(view, review, number),
            _turns(session_id, len(review.turns)),
        ]
    )


def _summary(review: Review) -> str:
    count = review.chances
    found = ngettext(
        "{count} certain goal was missed or given away.", "{count} certain goals were missed or given away.", count
    )
    search = _("My search for certain goals can overlook one.")
    if review.unsearched:
        search = _("I am still looking for certain goals.")
    return " ".join([found.format(count=count) if count else _("I have found no goal missed or given away."), search])


def _picture(view: View[Match], turn: Turn, told: list[str], *, is_animated: bool) -> Picture:
    if is_animated:
        alt = " ".join([_("An animation of the turn."), *told])
        return Picture(partial(animate, turn.start, turn.events, names(view)), alt, is_animated=True)
    end = reduce(after_event, turn.events, turn.start)
    return Picture(
        partial(draw_board, end, names(view), turn.events), commentary.describe(end, Overlay(), is_over=True)
    )


def _steps(session_id: int, number: int, count: int) -> Buttons:
    def step(verb: str, to: int, emoji: str) -> Button:
        return Button("", for_turn(session_id, to, verb), emoji=emoji, enabled=to != number and 1 <= to <= count)

    onward = step("next", number + 1, "▶️")._replace(style=PRIMARY)
    return row(step("first", 1, "⏮️"), step("previous", number - 1, "◀️"), onward, step("last", count, "⏭️"))


def _marks(view: View[Match], review: Review, number: int, reader: int) -> Iterator[str]:
    seat = view.state.seat_of(review.turns[number].start.turn)
    if goal := review.missed(number):
        yield _missed(is_own=seat == reader, is_at_start=goal.is_at_start).format(name=view.bold(seat))
    if review.given_away(number) and seat != reader:
        yield _("⚠️ **Given away:** after this turn, you had a certain goal.")
    elif review.given_away(number):
        yield _("⚠️ **Given away:** after this turn, {name} had a certain goal.").format(name=view.bold(1 - seat))
        yield small(_("Play their side and find it, to see what needed guarding."))


def _missed(*, is_own: bool, is_at_start: bool) -> str:
    if is_own and is_at_start:
        return _("❗ **Missed:** you had a certain goal as this turn began.")
    if is_own:
        return _("❗ **Missed:** you had a certain goal partway through this turn.")
    if is_at_start:
        return _("❗ **Missed:** {name} had a certain goal as this turn began.")
    return _("❗ **Missed:** {name} had a certain goal partway through this turn.")


def _ending(view: View[Match]) -> str:
    match = view.state
    if outcome := match.position and match.position.outcome:
        return commentary.verdict(view, outcome)
    return commentary.closing(view, match.closing) if match.closing else ""


def _tries(session_id: int, review: Review, number: int, *, is_own_turn: bool) -> Iterator[Button]:
    own, other = _("Try your chance"), _("Try their chance")
    if review.missed(number):
        yield Button(own if is_own_turn else other, for_turn(session_id, number, "try"), GO, "❗")
    if review.given_away(number):
        yield Button(other if is_own_turn else own, for_turn(session_id, number, "try_reply"), GO, "⚠️")


def _moments(view: View[Match], review: Review, number: int) -> Menu | None:
    """The marked turns that are nearest to this one."""

    def option(marked: int) -> Option:
        name = view.label(view.state.seat_of(review.turns[marked].start.turn))
        marks = (
            _("❗ Missed a certain goal") if review.missed(marked) else "",
            _("⚠️ Gave a certain goal away") if review.given_away(marked) else "",
        )
        return Option(dotted(_("Turn {number}").format(number=marked), name), str(marked), dotted(*marks))

    marked = (one for one in review.turns if review.missed(one) or review.given_away(one))
    options = list(map(option, sorted(nsmallest(MENU_LENGTH, marked, key=lambda one: abs(one - number)))))
    return Menu(_("Jump to a marked turn"), for_turn(view.session.id, number, "moment"), options) if options else None


def _turns(session_id: int, count: int) -> Menu | None:
    if count <= _FEW_TURNS:
        return None
    numbers = range(1, count + 1, math.ceil(count / MENU_LENGTH))
    options = [Option(_("Turn {number}").format(number=number), str(number)) for number in numbers]
    return Menu(_("Go to a turn"), for_turn(session_id, 1, "go_to"), options)
