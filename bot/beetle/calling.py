"""A board while it waits for the winner's call, at a table or in a drive."""

from collections.abc import Sequence
from typing import Any

from bugbox.bot.chat.screen import GO, Block, Button, row
from bugbox.bot.chat.words import lines, small
from bugbox.bot.faces.footnotes import few_of
from bugbox.bot.faces.view import View
from bugbox.language import _
from bugbox.render.beetle.captions import call

CALL, PLAY_ON = "call", "play_on"
_WIDENING = "\N{EM SPACE}" * 4
"""A button is as wide as its label, and Discord trims spaces only at the label's ends."""


def blocks(view: View[Any], winners: Sequence[int]) -> list[Block | None]:
    """Roll keeps its place, switched off, so that a thumb that is still tapping there neither calls nor plays on."""
    state = view.state
    callers = {state.seats[seat].roller for seat in winners}
    is_timed = view.session.deadline and view.session.place.has_bot
    has_onlookers = any(seat.number not in callers for seat in state.people)
    return [
        lines(
            "### " + _("🎉 {names}, call it!").format(names=few_of(view, winners)),
            small(_("Or I'll call for you in a moment.") if is_timed else _("The round is yours already.")),
        ),
        row(
            Button(_("Roll"), view.tap("roll"), emoji="🎲", enabled=False),
            Button(_("Play on"), view.tap(PLAY_ON)) if has_onlookers else None,
        ),
        row(Button(f"📣{_WIDENING}{call()}{_WIDENING}📣", view.tap(CALL), GO)),
    ]


def not_yours(view: View[Any], winners: Sequence[int]) -> str:
    return _("That call belongs to {names}. Your turn to shout will come!").format(names=few_of(view, winners))
