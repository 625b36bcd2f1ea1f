"""The controls under the field in each situation: a hint, marks for the picture, and buttons."""

from collections.abc import Sequence
from typing import NamedTuple

from bugbox.bot.bugball import steering, words
from bugbox.bot.chat.screen import DANGER, GO, PLAIN, PRIMARY, Block, Button, Buttons, Menu, Option, row
from bugbox.bot.faces.view import View
from bugbox.games.bugball.actions import Side
from bugbox.games.bugball.choices import Aim, Choice
from bugbox.games.bugball.formations import Formation
from bugbox.games.bugball.map import square_of
from bugbox.games.bugball.marks import Ghost, Mark, Overlay, Tone
from bugbox.games.bugball.match import Match
from bugbox.games.bugball.position import Phase, Piece, Position
from bugbox.games.bugball.rules import return_spot
from bugbox.games.bugball.tactics import approaches
from bugbox.language import _
from bugbox.render.bugball.creatures import name_of
from bugbox.sessions.bugball.choosing import (
    Arranging,
    Deed,
    Picking,
    Placing,
    Steering,
    Subject,
    mode_of,
    open_subjects,
)

_TONES = {
    Aim.BALL: Tone.BALL,
    Aim.OPPONENT: Tone.TACKLE,
    Aim.OVER_THE_EDGE: Tone.TACKLE,
    Aim.SCORE: Tone.GOAL,
}
_STYLES = {Tone.BALL: PRIMARY, Tone.TACKLE: DANGER, Tone.GOAL: GO}


class Panel(NamedTuple):
    hint: str
    controls: Sequence[Block | None] = ()
    overlay: Overlay = Overlay()


def panel(view: View[Match], position: Position) -> Panel:
    if view.state.computer_is_due:
        return Panel(_("{player} is thinking…"))
    match mode_of(view.controls):
        case Picking() as picking:
            return _picking(view, position, picking)
        case Steering() as steered:
            return Panel(
                steering.hint(position, steered),
                steering.pad(view, position, steered),
                steering.overlay(position, steered),
            )
        case Arranging() as arranging:
            return _arranging(view, arranging)
        case Placing() as placing:
            return _placing(view, position, placing)
    if position.phase is Phase.DRAFT:
        buttons = [Button(name_of(one.id), view.choice("pick", one.id), PRIMARY) for one in position.pool]
        return Panel(_("{player}, pick a character for your team."), [Buttons(buttons)])
    if position.returning:
        return _returning(view, position)
    hint = _("{player}, tap a character to move it. You attack the goal at the top.")
    if position.turn.forward < 0:
        hint = _("{player}, tap a character to move it. You attack the goal at the bottom.")
    # A skipped kick or tackle is open until someone else moves.
    back = _back(view) if position.contact else None
    near_ball = _near_ball(position)
    return Panel(hint, [_shortcut(view, near_ball), _characters(view, position, near_ball), _turn_buttons(view, back)])


def _near_ball(position: Position) -> list[Piece]:
    ball = position.ball
    return [piece for piece in position.unmoved if ball and any(approaches(position, piece.id, ball))]


def _shortcut(view: View[Match], near_ball: list[Piece]) -> Buttons | None:
    """The likeliest move, in one tap: the best kicker that can reach the ball goes to it."""
    if kicker := max(near_ball, key=lambda piece: piece.kick, default=None):
        label = _("{name} to the ball").format(name=name_of(kicker.id))
        return row(Button(label, view.choice("ball", kicker.id), PRIMARY, "⚽"))
    return None


def _characters(view: View[Match], position: Position, near_ball: list[Piece]) -> Buttons:
    return Buttons(
        [
            Button(name_of(piece.id), view.choice("who", piece.id), emoji="⚽" if piece in near_ball else None)
            for piece in position.unmoved
        ]
    )


def _back(view: View[Match]) -> Button:
    return Button(_("Back"), view.choice("back"))


def _turn_buttons(view: View[Match], *first: Button | None) -> Buttons:
    undo = Button(_("Undo"), view.choice("undo"), emoji="↩️") if view.state.checkpoints else None
    return row(*first, undo, Button(_("End turn"), view.choice("end_turn"), emoji="✅"))


def _picking(view: View[Match], position: Position, picking: Picking) -> Panel:
    has_landed = position.contact is not None and position.contact.who == picking.who
    subjects = open_subjects(position) if has_landed else [Subject(Deed.MOVE, picking.who)]
    marks = tuple(_mark(number, choice) for number, choice in enumerate(picking.choices, start=1))
    choices = [
        Button(
            f"{mark.label} · {words.choice_label(choice, position.field, several_opponents=len(subjects) > 1)}",
            view.choice("choose", index),
            _STYLES.get(mark.tone, PLAIN if index else PRIMARY),
        )
        for index, (mark, choice) in enumerate(zip(marks, picking.choices, strict=True))
    ]
    first = subjects[0]
    hint = {
        Deed.MOVE: _("{player}, where does {name} go? The numbers are marked on the field."),
        Deed.KICK: _("{player}, {name} has the ball. Choose a kick."),
        Deed.PUSH: _("{player}, {name} can tackle. Choose a push."),
    }[first.deed].replace("{name}", name_of(picking.who))
    steer = Button(_("Steer"), view.choice("steer", f"{first.deed}.{first.who}"), emoji="🧭")
    if has_landed:
        way_out = Button(_("Skip"), view.choice("skip")) if position.unmoved else None
    else:
        way_out = _back(view) if position.contact or len(position.unmoved) > 1 else None
    controls = [Buttons(choices, per_row=3), _turn_buttons(view, steer, way_out)]
    return Panel(hint, controls, Overlay(picking.who, first.start(position), first.limit(position), marks))


def _mark(number: int, choice: Choice) -> Mark:
    return Mark(str(number), choice.at, choice.path, _TONES.get(choice.aim, Tone.PLAIN))


def _returning(view: View[Match], position: Position) -> Panel:
    who = position.returning[0].id
    names = {Side.LEFT: _("Left"), Side.RIGHT: _("Right")}
    spots = [(side, spot) for side in Side if (spot := return_spot(position, side))]
    marks = tuple(Mark(str(number), spot) for number, (_side, spot) in enumerate(spots, start=1))
    buttons = [
        Button(f"{mark.label} · {names[side]}", view.choice("return", f"{who}.{side}"), PRIMARY)
        for mark, (side, _spot) in zip(marks, spots, strict=True)
    ]
    hint = _("{player}, {name} comes back first. On which side of your goal?").replace("{name}", name_of(who))
    return Panel(hint, [Buttons(buttons)], Overlay(marks=marks))


def _arranging(view: View[Match], arranging: Arranging) -> Panel:
    formations = [Option(words.formation_name(one), one, is_chosen=one is arranging.formation) for one in Formation]
    characters = [
        Button(name_of(who), view.choice("swap", who), PRIMARY if who == arranging.swapping else PLAIN)
        for who in arranging.spots
    ]
    hint = _("{player}, choose a formation. Tap two characters to swap them.")
    if arranging.swapping:
        hint = _("{player}, who swaps places with {name}?").replace("{name}", name_of(arranging.swapping))
    controls: list[Block] = [
        Menu(_("Your own formation"), view.choice("formation"), formations),
        Buttons(characters),
        row(
            Button(_("Line up"), view.choice("line_up"), GO, "✅"),
            Button(_("Own formation…"), view.choice("own")),
        ),
    ]
    ghosts = tuple(Ghost(who, at) for who, at in arranging.spots.items())
    return Panel(hint, controls, Overlay(arranging.swapping, ghosts=ghosts))


def _placing(view: View[Match], position: Position, placing: Placing) -> Panel:
    marks = tuple(Mark(str(number), spot, tone=Tone.BALL) for number, spot in enumerate(placing.spots, start=1))
    buttons = [
        Button(f"{mark.label} · {square_of(position.field, mark.at)}", view.choice("place", index), PRIMARY)
        for index, mark in enumerate(marks)
    ]
    controls = [Buttons([*buttons, Button(_("Elsewhere…"), view.choice("elsewhere"))])]
    return Panel(_("{player}, place the ball. Your opponent moves first."), controls, Overlay(marks=marks))
