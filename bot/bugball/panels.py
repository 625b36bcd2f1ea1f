"""Which controls go under the field, and those that begin and end a turn."""

from collections.abc import Sequence

from msgspec.structs import replace

from bugbox.bot.bugball import coaching, keypad, lining_up, picking, steering, words
from bugbox.bot.bugball.panel import (
    IN_A_GAME,
    Panel,
    PanelOptions,
    PlayableView,
    back_button,
    character_button,
    end_label,
    plain_row,
    turn_row,
)
from bugbox.bot.chat.screen import DANGER, GO, PLAIN, PRIMARY, Button, Buttons, row
from bugbox.bot.chat.words import isolated, lines, small
from bugbox.games.bugball import rules
from bugbox.games.bugball.actions import Kick, Side
from bugbox.games.bugball.characters import TEAM_SIZE
from bugbox.games.bugball.events import Event, Moved, Pushed
from bugbox.games.bugball.marks import Mark, Overlay
from bugbox.games.bugball.position import Phase, Piece, Position
from bugbox.games.chance import Script
from bugbox.language import _
from bugbox.render.bugball.creatures import name_of
from bugbox.sessions.bugball.choosing import Aiming, Arranging, Danger, Finishing, Picking, Placing, Steering, mode_of
from bugbox.sessions.bugball.offers.passes import shortcuts
from bugbox.sessions.bugball.offers.reaching import near_ball
from bugbox.sessions.bugball.offers.subject import Deed, Subject

AS_SHOWN = "shown"
"""Gives the End turn that confirms an id of its own, so that a double tap on the first never skips the warning."""
AS_ADVISED = "advised"
"""Marks the Undo that goes as far back as the coach's warning calls for."""


def panel(view: PlayableView, position: Position, options: PanelOptions = IN_A_GAME) -> Panel:
    if view.state.computer_is_due:
        return Panel(_("{player} is thinking…"), [plain_row(options)])
    match mode_of(view.controls):
        case Picking() as picked:
            return picking.panel(view, position, picked, options)
        case Aiming() as aiming:
            return keypad.panel(view, position, aiming, options)
        case Steering() as steered:
            return steering.panel(view, position, steered, options)
        case Finishing() as finishing:
            return _finishing(view, position, finishing, options)
        case Arranging() as arranging:
            return lining_up.arranging_panel(view, position, arranging, options)
        case Placing() as placing:
            return lining_up.placing_panel(view, position, placing, options)
    if position.phase is Phase.DRAFT:
        buttons = [character_button(view, "pick", one, PRIMARY) for one in position.pool]
        controls = [Buttons(buttons[:9], per_row=3), plain_row(options, *buttons[9:])]
        return Panel(_("Pick a character for your team."), controls)
    return _returning(view, position, options) if position.returning else _characters(view, position, options)


def _characters(view: PlayableView, position: Position, options: PanelOptions) -> Panel:
    near = near_ball(position)
    passed_to = view.controls.passed_to if view.controls else None
    nearest = shortcuts(position, near, passed_to) if options.has_shortcuts else ()
    if len(position.unmoved) == TEAM_SIZE or view.state.draw_offer is position.turn.other:
        # This leaves a place for the spare button, as a turn begins or a draw is offered.
        nearest = nearest[:1]
    to_the_ball = [
        Button(words.to_the_ball(piece.id), view.choice("ball", piece.id), PLAIN if index else PRIMARY)
        for index, piece in enumerate(nearest)
    ]
    if options.owners:
        to_the_ball = [
            one._replace(label=f"{isolated(options.owners[piece.id])} → ⚽", emoji=words.face(piece.id))
            for one, piece in zip(to_the_ball, nearest, strict=True)
        ]
    rest = Button(_("Move the rest"), view.choice("rest"), PLAIN if near else PRIMARY) if options.is_game else None
    # The foremost first, since one at the back may be hemmed in until others have moved.
    unmoved = sorted(position.unmoved, key=lambda piece: -position.field.depth(piece.team, piece.at) if piece.at else 0)
    unmoved.sort(key=lambda piece: options.owners.get(piece.id, ""))
    characters = [_mover_button(view, piece, options, is_near=piece in near) for piece in unmoved]
    # Back returns to a kick or tackle that was skipped, which stays possible until someone else moves.
    back = back_button(view) if position.contact else None
    if len(to_the_ball) > 1:
        first, others = to_the_ball, [*characters, rest, back]
    else:
        first, others = [*to_the_ball, *filter(None, [rest])], [*characters, back or options.spare]
    is_coached = options.is_game and view.state.has_coach
    overlay = coaching.with_threats(Overlay(), view.state, position) if is_coached else Overlay()
    return Panel(_("Who moves next?"), [row(*first), Buttons(others, per_row=3), turn_row(view, options)], overlay)


def _mover_button(view: PlayableView, piece: Piece, options: PanelOptions, *, is_near: bool) -> Button:
    button = character_button(view, "who", piece, PRIMARY if piece.id == options.suggested else PLAIN)
    if owner := options.owners.get(piece.id):
        # Only the face tells one person's characters apart, so the ball can't take its place.
        return button._replace(label=isolated(owner), style=PRIMARY if is_near else PLAIN)
    return button._replace(emoji="⚽") if is_near else button


def _returning(view: PlayableView, position: Position, options: PanelOptions) -> Panel:
    who = position.returning[0].id
    spots = [(side, spot) for side in Side if (spot := rules.return_spot(position, side))]
    marks = tuple(Mark(str(number), spot) for number, (_side, spot) in enumerate(spots, start=1))
    buttons = [
        Button(f"{mark.label} · {words.side_name(side)}", view.choice("return", f"{who}.{side}"), PRIMARY)
        for mark, (side, _spot) in zip(marks, spots, strict=True)
    ]
    prompt = _("Where does {name} come back?").format(name=name_of(who))
    return Panel(prompt, [Buttons(buttons), plain_row(options)], Overlay(marks=marks))


def _finishing(view: PlayableView, position: Position, finishing: Finishing, options: PanelOptions) -> Panel:
    planned: list[Event] = []
    later = position
    for action in finishing.actions:
        if not isinstance(action, Kick):
            later, events = rules.play(later, action, Script())
            planned += (event for event in events if isinstance(event, Moved | Pushed))
    if finishing.danger:
        return _warning(view, position, finishing, finishing.danger, planned, options)
    if planned:
        prompt = _("End your turn like this?")
    elif finishing.is_pass:
        prompt = _about_a_pass(options)
    else:
        prompt = _("The rest stand well already.")
    back = Button(_("Undo"), view.choice("back")) if planned else back_button(view)
    # End turn is placed away from the button that led here, so that a double tap ends no turn.
    button = Button(
        _("End turn") if finishing.is_pass else end_label(options), view.choice("end_turn", AS_SHOWN), GO, "✅"
    )
    if finishing.is_pass:
        return Panel(prompt, [row(button, back), plain_row(options)])
    return Panel(prompt, [row(back, options.claim), row(button, *options.last_row)], planned=planned)


def _warning(
    view: PlayableView,
    position: Position,
    finishing: Finishing,
    danger: Danger,
    planned: Sequence[Event],
    options: PanelOptions,
) -> Panel:
    overlay, anyway = coaching.picture_of(danger), _("End turn anyway")
    if isinstance(kick := finishing.actions[-1], Kick):
        ball = Subject(Deed.KICK).ghost(position, kick.flips)
        overlay, anyway = replace(overlay, ghosts=(ball,), crawls=(ball.at,)), _("Kick anyway")
    back, end = back_button(view), Button(anyway, view.choice("end_turn", AS_SHOWN), DANGER)
    if danger.undos:
        advice = _("Rewind, and Hint shows a better way.")
        controls = [row(Button(_("Rewind"), view.choice("undo", AS_ADVISED), PRIMARY), end), plain_row(options, back)]
    else:
        advice = _("Go back, and Hint shows a better way.")
        controls = [row(back._replace(style=PRIMARY), end), plain_row(options)]
    note = _about_a_pass(options) if finishing.is_pass else advice
    return Panel(lines(coaching.warning(view.state, danger), small(note)), controls, overlay, planned)


def _about_a_pass(options: PanelOptions) -> str:
    return _("End the turn for everyone?") if options.owners else _("End your turn without moving?")
