"""Which controls go under the field, and those that begin and end a turn."""

from collections.abc import Iterable

from bugbox.bot.bugball import lining_up, picking, steering, words
from bugbox.bot.bugball.panel import (
    IN_A_GAME,
    Panel,
    PanelOptions,
    PlayableView,
    back_button,
    character_button,
    turn_buttons,
)
from bugbox.bot.chat.screen import DANGER, GO, PLAIN, PRIMARY, Button, Buttons, row
from bugbox.bot.chat.words import lines, small
from bugbox.games.bugball import rules
from bugbox.games.bugball.actions import Side
from bugbox.games.bugball.events import Event, Moved, Pushed
from bugbox.games.bugball.marks import Mark, Overlay, Tone
from bugbox.games.bugball.position import Phase, Position
from bugbox.games.chance import Script
from bugbox.language import _
from bugbox.render.bugball.creatures import name_of
from bugbox.sessions.bugball.choosing import Arranging, Danger, Finishing, Picking, Placing, Steering, mode_of
from bugbox.sessions.bugball.offers.passes import shortcuts
from bugbox.sessions.bugball.offers.reaching import near_ball

AS_SHOWN = "shown"
"""Gives the End turn that confirms an id of its own, so that a double tap on the first never skips the warning."""


def panel(view: PlayableView, position: Position, options: PanelOptions = IN_A_GAME) -> Panel:
    if view.state.computer_is_due:
        return Panel(_("{player} is thinking…"))
    match mode_of(view.controls):
        case Picking() as picked:
            return _with_notes(picking.panel(view, position, picked, options), options, picking.notes(position, picked))
        case Steering() as steered:
            return _with_notes(steering.panel(view, position, steered, options), options)
        case Finishing() as finishing:
            return _finishing(view, position, finishing)
        case Arranging() as arranging:
            return lining_up.arranging_panel(view, position, arranging)
        case Placing() as placing:
            return lining_up.placing_panel(view, position, placing)
    if position.phase is Phase.DRAFT:
        buttons = [character_button(view, "pick", one, PRIMARY) for one in position.pool]
        return Panel(lines(_("{player}, pick a character for your team."), small(words.key())), [Buttons(buttons)])
    return _returning(view, position) if position.returning else _characters(view, position, options)


def _with_notes(shown: Panel, options: PanelOptions, notes: Iterable[str] = ()) -> Panel:
    """Only a game has the small print about crawls, passes and the next turn."""
    if not options.is_game:
        return shown
    return shown._replace(prompt=lines(shown.prompt, *notes, words.threat_line(shown.overlay.threats)))


def _characters(view: PlayableView, position: Position, options: PanelOptions) -> Panel:
    prompt = _("{player}, tap a character to move it. You attack the goal at the top.")
    if position.turn.forward < 0:
        prompt = _("{player}, tap a character to move it. You attack the goal at the bottom.")
    near = near_ball(position)
    passed_to = view.controls.passed_to if view.controls else None
    nearest = shortcuts(position, near, passed_to) if options.has_shortcuts else ()
    to_the_ball = [
        Button(words.to_the_ball(piece.id), view.choice("ball", piece.id), PLAIN if index else PRIMARY, "⚽")
        for index, piece in enumerate(nearest)
    ]
    rest = (
        Button(_("Move the rest"), view.choice("rest"), PLAIN if near else PRIMARY, "👣") if options.is_game else None
    )
    characters = [
        character_button(
            view, "who", piece, PRIMARY if piece.id == options.suggested else PLAIN, "⚽" * (piece in near)
        )
        for piece in position.unmoved
    ]
    # Back returns to a kick or tackle that was skipped, which stays possible until someone else moves.
    back = back_button(view) if position.contact else None
    return Panel(prompt, [row(*to_the_ball), Buttons(characters), turn_buttons(view, options, rest, back)])


def _returning(view: PlayableView, position: Position) -> Panel:
    who = position.returning[0].id
    spots = [(side, spot) for side in Side if (spot := rules.return_spot(position, side))]
    marks = tuple(Mark(str(number), spot) for number, (_side, spot) in enumerate(spots, start=1))
    buttons = [
        Button(f"{mark.label} · {words.side_name(side)}", view.choice("return", f"{who}.{side}"), PRIMARY)
        for mark, (side, _spot) in zip(marks, spots, strict=True)
    ]
    prompt = _("{player}, {name} comes back first. On which side of your goal?").replace("{name}", name_of(who))
    return Panel(prompt, [Buttons(buttons)], Overlay(marks=marks))


def _finishing(view: PlayableView, position: Position, finishing: Finishing) -> Panel:
    planned: list[Event] = []
    for action in finishing.actions:
        position, events = rules.play(position, action, Script())
        planned += (event for event in events if isinstance(event, Moved | Pushed))
    if planned:
        prompt = _("{player}, this is how your turn would end. It isn't over until you say so.")
    elif finishing.is_pass:
        prompt = _("{player}, you haven't moved anyone. End your turn all the same?")
    elif finishing.danger:
        prompt = _("{player}, your turn isn't over yet.")
    else:
        prompt = _("{player}, the rest stand well already.")
    back = Button(_("Undo"), view.choice("back"), emoji="↩️") if planned else back_button(view)
    end = view.choice("end_turn", AS_SHOWN)
    if danger := finishing.danger:
        overlay = Overlay(marks=(Mark("!", danger.shot[-1], danger.shot, Tone.TACKLE),), threats=(danger.scorer,))
        buttons = row(back._replace(style=PRIMARY), Button(_("End turn anyway"), end, DANGER))
        return Panel(lines(prompt, _warning(danger)), [buttons], overlay, planned)
    return Panel(prompt, [row(Button(_("End turn"), end, GO, "✅"), back)], planned=planned)


def _warning(danger: Danger) -> str:
    sentence = _("⚠️ **The coach:** {name} would then have a certain goal.")
    if danger.needs_help:
        sentence = _("⚠️ **The coach:** {name} would then have a certain goal, once a team-mate has cleared the way.")
    return sentence.format(name=name_of(danger.scorer))
