"""Stepping through a reviewed game, a turn at a time."""

import math
from functools import partial, reduce
from textwrap import shorten

from bugbox.bot.bugball import commentary, story
from bugbox.bot.bugball.puzzles.taps import for_turn, graph_button
from bugbox.bot.bugball.words import BADGES, names, team_name
from bugbox.bot.chat.screen import GO, MENU_LENGTH, PRIMARY, Button, Menu, Option, Picture, Screen, row
from bugbox.bot.chat.words import dotted, small
from bugbox.bot.faces.view import View
from bugbox.games.bugball.events import Moved, after_event
from bugbox.games.bugball.marks import Overlay
from bugbox.games.bugball.match import Match
from bugbox.language import _
from bugbox.render.bugball.board import draw_board
from bugbox.render.bugball.replay import animate
from bugbox.sessions.bugball.puzzles.review import Review
from bugbox.sessions.bugball.puzzles.turns import Turn

_FEW_TURNS = 6
_LETTERS_OF_STORY = 84
"""Two small lines on a phone."""


def turn_screen(view: View[Match], review: Review, number: int, *, is_animated: bool) -> Screen:
    turn, session_id = review.turns[number], view.session.id
    title = _("Turn {number} of {count}").format(number=number, count=len(review.turns))
    team = turn.start.turn
    can_watch = not is_animated and any(isinstance(event, Moved) for event in turn.events)
    watch = Button("", for_turn(session_id, number, "watch"), emoji="🎞️", enabled=can_watch)
    better = Button(_("What was better?"), for_turn(session_id, number, "better"), GO)
    return Screen(
        [
            "### 🔎 " + dotted(title, f"{BADGES[team]} {team_name(team)}"),
            _picture(view, turn, is_animated=is_animated),
            # Above the text, whose length changes, so that they stay under the thumb.
            row(*_steps(session_id, number, len(review.turns)), watch),
            _remark(view, review, number),
            row(better if number in review.named else None, graph_button(session_id, number)),
            _turns(view, review, number),
        ]
    )


def _remark(view: View[Match], review: Review, number: int) -> str:
    """The last turn tells how the game ended."""
    if number == len(review.turns) and (ending := _ending(view)):
        return small(ending)
    turn = review.turns[number]
    told = story.told(turn.start.field, turn.events) or [_("Nobody moved.")]
    return small(shorten(" ".join(told), _LETTERS_OF_STORY, placeholder=" …"))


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


def _ending(view: View[Match]) -> str:
    match = view.state
    if outcome := match.position and match.position.outcome:
        return commentary.verdict(view, outcome)
    return commentary.closing(view, match.closing) if match.closing else ""


def _turns(view: View[Match], review: Review, number: int) -> Menu | None:
    """Turns from all through the game."""

    def option(listed: int) -> Option:
        name = view.label(view.state.seat_of(review.turns[listed].start.turn))
        return Option(dotted(_("Turn {number}").format(number=listed), name), str(listed))

    if len(review.turns) <= _FEW_TURNS:
        return None
    spread = list(review.turns)[:: math.ceil(len(review.turns) / MENU_LENGTH)]
    return Menu(_("Go to a turn"), for_turn(view.session.id, number, "moment"), [option(one) for one in spread])
