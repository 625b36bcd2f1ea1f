"""One turn of a review. The search can overlook a goal, so nothing here says that there was none."""

import math
from collections.abc import Iterator
from functools import partial, reduce
from heapq import nsmallest
from textwrap import shorten

from bugbox.bot.bugball import commentary, story
from bugbox.bot.bugball.puzzles.taps import for_turn
from bugbox.bot.bugball.words import BADGES, names, team_name
from bugbox.bot.chat.screen import (
    GO,
    MENU_LENGTH,
    PRIMARY,
    Button,
    Menu,
    Option,
    Picture,
    Screen,
    menu_button,
    row,
)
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

_FEW_TURNS, _MOST_MARKED = 6, 18
_LETTERS_OF_STORY = 84
"""Two small lines on a phone."""


def turn_screen(view: View[Match], review: Review, number: int, reader: int, *, is_animated: bool) -> Screen:
    """`reader` is the seat of whoever asked."""
    turn, session_id = review.turns[number], view.session.id
    seat = view.state.seat_of(turn.start.turn)
    title = _("Turn {number} of {count}").format(number=number, count=len(review.turns))
    team = turn.start.turn
    can_watch = not is_animated and any(isinstance(event, Moved) for event in turn.events)
    watch = Button("", for_turn(session_id, number, "watch"), emoji="🎞️", enabled=can_watch)
    refresh = Button(_("Refresh"), for_turn(session_id, number, "refresh"), emoji="🔄") if review.unsearched else None
    tries = list(_tries(session_id, review, number))
    return Screen(
        [
            "### 🔎 " + dotted(title, f"{BADGES[team]} {team_name(team)}"),
            _picture(view, turn, is_animated=is_animated),
            # Above the text, whose length changes, so that they stay under the thumb.
            row(*_steps(session_id, number, len(review.turns)), watch),
            lines(*_marks(review, number, is_own_turn=seat == reader)) or _remark(view, review, number),
            row(*tries, None if tries else refresh, menu_button()._replace(label="") if tries[1:] else menu_button()),
            _turns(view, review, number),
        ]
    )


def _remark(view: View[Match], review: Review, number: int) -> str:
    """For a turn with no mark. The first tells of the whole review, and the last of how the game ended."""
    if number == len(review.turns) and (ending := _ending(view)):
        return small(ending)
    if number == 1:
        return _summary(review)
    turn = review.turns[number]
    told = story.told(turn.start.field, turn.events) or [_("Nobody moved.")]
    return small(shorten(" ".join(told), _LETTERS_OF_STORY, placeholder=" …"))


def _summary(review: Review) -> str:
    count = review.chances
    found = ngettext(
        "{count} certain goal was missed or given away.", "{count} certain goals were missed or given away.", count
    )
    search = _("My search for certain goals can overlook one.")
    if review.unsearched:
        search = _("I am still looking for certain goals.")
    found = found.format(count=count) if count else _("I have found no goal missed or given away.")
    return small(f"{found} {search}")


def _picture(view: View[Match], turn: Turn, *, is_animated: bool) -> Picture:
    if is_animated:
        alt = " ".join([_("An animation of the turn."), *story.told(turn.start.field, turn.events)])
        return Picture(partial(animate, turn.start, turn.events, names(view)), alt, is_animated=True)
    end = reduce(after_event, turn.events, turn.start)
    return Picture(
        partial(draw_board, end, names(view), turn.events), commentary.describe(end, Overlay(), is_over=True)
    )


def _steps(session_id: int, number: int, count: int) -> list[Button]:
    def step(verb: str, to: int, emoji: str) -> Button:
        return Button("", for_turn(session_id, to, verb), emoji=emoji, enabled=to != number and 1 <= to <= count)

    onward = step("next", number + 1, "▶️")._replace(style=PRIMARY)
    return [step("first", 1, "⏮️"), step("previous", number - 1, "◀️"), onward, step("last", count, "⏭️")]


def _marks(review: Review, number: int, *, is_own_turn: bool) -> Iterator[str]:
    if review.missed(number):
        yield _("❗ You missed a certain goal.") if is_own_turn else _("❗ They missed a certain goal.")
    if review.given_away(number):
        yield _("⚠️ You left them a certain goal.") if is_own_turn else _("⚠️ They left you a certain goal.")


def _ending(view: View[Match]) -> str:
    match = view.state
    if outcome := match.position and match.position.outcome:
        return commentary.verdict(view, outcome)
    return commentary.closing(view, match.closing) if match.closing else ""


def _tries(session_id: int, review: Review, number: int) -> Iterator[Button]:
    if review.missed(number):
        yield Button(_("Try it"), for_turn(session_id, number, "try"), GO, "❗")
    if review.given_away(number):
        yield Button(_("Try it"), for_turn(session_id, number, "try_reply"), GO, "⚠️")


def _turns(view: View[Match], review: Review, number: int) -> Menu | None:
    """The marked turns that are nearest to this one, and then others from all through the game."""

    def option(listed: int) -> Option:
        name = view.label(view.state.seat_of(review.turns[listed].start.turn))
        marks = (
            _("❗ Missed a certain goal") if review.missed(listed) else "",
            _("⚠️ Gave a certain goal away") if review.given_away(listed) else "",
        )
        return Option(dotted(_("Turn {number}").format(number=listed), name), str(listed), dotted(*marks) or None)

    marked = [one for one in review.turns if review.missed(one) or review.given_away(one)]
    if not marked and len(review.turns) <= _FEW_TURNS:
        return None
    nearest = sorted(nsmallest(_MOST_MARKED, marked, key=lambda one: abs(one - number)))
    others = [one for one in review.turns if one not in marked]
    spread = others[:: math.ceil(len(others) / (MENU_LENGTH - len(nearest))) or 1]
    placeholder = _("Jump to a marked turn") if marked else _("Go to a turn")
    return Menu(placeholder, for_turn(view.session.id, number, "moment"), [option(one) for one in nearest + spread])
