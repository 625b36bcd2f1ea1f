"""The controls of the full set-up: arranging a team, and placing the ball."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from bugbox.bot.bugball import keypad, words
from bugbox.bot.bugball.panel import Panel, PanelOptions, PlayableView, character_button, keypad_row, plain_row
from bugbox.bot.bugball.parsing import LONGEST_TEXT, read_spot
from bugbox.bot.bugball.words import explain, view_of
from bugbox.bot.chat.screen import (
    GO,
    PLAIN,
    PRIMARY,
    Block,
    Button,
    Buttons,
    Form,
    Menu,
    Option,
    Reply,
    Screen,
    TextField,
    row,
)
from bugbox.bot.chat.taps import Tap, UnknownTap, number_in, one_of
from bugbox.bot.chat.words import Notice
from bugbox.games.bugball.actions import LineUp, PlaceBall
from bugbox.games.bugball.formations import Formation, arrange
from bugbox.games.bugball.geometry import Point
from bugbox.games.bugball.map import square_centre, square_of
from bugbox.games.bugball.marks import Ghost, Mark, Overlay, Tone
from bugbox.games.bugball.match import Match
from bugbox.games.bugball.position import Position
from bugbox.games.bugball.refusals import Illegal, Reason
from bugbox.games.bugball.setting_up import check_formation
from bugbox.language import _, decimal
from bugbox.render.bugball.creatures import name_of
from bugbox.sessions.bugball.choosing import Arranging, Controls, Placing, mode_of
from bugbox.sessions.bugball.offers.squares import ball_columns, ball_squares
from bugbox.sessions.update import Update

FORMS = ("own", "elsewhere")
"""The verbs of forms. They carry no version, so a form still counts if the board changes while someone types."""


def arranging_panel(view: PlayableView, position: Position, arranging: Arranging, options: PanelOptions) -> Panel:
    formations = [Option(words.formation_name(one), one, is_chosen=one is arranging.formation) for one in Formation]
    characters = [
        character_button(view, "swap", piece, PRIMARY if who == arranging.swapping else PLAIN)
        for who in arranging.spots
        if (piece := position.piece(who))
    ]
    prompt = _("Choose a formation, or tap two to swap.")
    if arranging.swapping:
        prompt = _("Who swaps with {name}?").format(name=name_of(arranging.swapping))
    controls: list[Block] = [
        Menu(_("Your own formation"), view.choice("formation"), formations),
        Buttons([*characters, Button(_("Type…"), view.choice("own"))], per_row=3),
        plain_row(options._replace(spare=None), Button(_("Line up"), view.choice("line_up"), GO)),
    ]
    ghosts = tuple(Ghost(who, at) for who, at in arranging.spots.items())
    return Panel(prompt, controls, Overlay(arranging.swapping, ghosts=ghosts))


def placing_panel(view: PlayableView, position: Position, placing: Placing, options: PanelOptions) -> Panel:
    marks, buttons = [], []
    for index, spot in enumerate(placing.spots):
        square = square_of(position.field, spot)
        marks.append(Mark(square[1:] if placing.column else str(index + 1), spot, tone=Tone.BALL))
        buttons.append(
            Button(square if placing.column else f"{index + 1} · {square}", view.choice("place", index), PRIMARY)
        )
    if placing.column:
        keys = keypad.square_keys(view, buttons, options)
        return Panel(keypad.square_prompt(placing.column), keys, Overlay(marks=tuple(marks)))
    if not placing.spots:
        keys = [keypad.column_keys(view, ball_columns(position)), keypad_row(view.choice("back"), options)]
        return Panel(_("Which column?"), keys)
    controls = [
        Buttons(buttons, per_row=3),
        row(keypad.square_button(view.choice("square")), Button(_("Type a spot…"), view.choice("elsewhere"))),
        plain_row(options),
    ]
    prompt = _("Place the ball. The other side starts.")
    return Panel(prompt, controls, Overlay(marks=tuple(marks)))


def on_tap(update: Update[Match], position: Position, tap: Tap) -> Reply:
    spot_hint = _("A square such as e7, or x and y such as 4.5 6.5")
    unversioned = tap._replace(version=None)
    match tap.verb, mode_of(update.controls):
        case "formation", Arranging():
            formation = one_of(Formation, tap.value)
            update.controls = Controls(Arranging(arrange(position, formation), formation))
        case "swap", Arranging() as arranging if tap.argument in arranging.spots:
            update.controls = Controls(_swap(arranging, tap.argument))
        case "own", Arranging() as arranging if tap.values:
            return _take_own_formation(update, position, arranging, tap.values)
        case "own", Arranging(spots, typed=typed):
            texts = typed or [_written(position, at) for at in spots.values()]
            fields = [
                TextField(name_of(who), LONGEST_TEXT, text, spot_hint) for who, text in zip(spots, texts, strict=True)
            ]
            return Form(_("Your own formation"), unversioned, fields)
        case "line_up", Arranging(spots):
            update.act(LineUp(spots))
        case "place", Placing(spots):
            update.act(PlaceBall(spots[number_in(range(len(spots)), tap.argument)]))
        case "square", Placing():
            update.controls = Controls(Placing(()))
        case "column", Placing() if tap.argument in ball_columns(position):
            update.controls = Controls(Placing(tuple(ball_squares(position, tap.argument)), tap.argument))
        case "elsewhere", Placing() if tap.values:
            update.act(PlaceBall(read_spot(tap.value, position.field)[0]))
        case "elsewhere", Placing():
            return Form(_("Place the ball"), unversioned, [TextField(_("Where?"), LONGEST_TEXT, hint=spot_hint)])
        case _:
            raise UnknownTap
    return None


def own_formation(
    position: Position, shown: Mapping[str, Point], order: Sequence[str], typed: Sequence[str]
) -> dict[str, Point]:
    if len(typed) != len(order):
        raise Illegal(Reason.INCOMPLETE_LINE_UP)
    # The form rounds its spots, and rounded discs that touch could overlap.
    exact = {_written(position, at): at for at in shown.values()}
    spots = {who: exact.get(text) or read_spot(text, position.field)[0] for who, text in zip(order, typed, strict=True)}
    check_formation(position.field, position.turn, spots)
    return spots


def _take_own_formation(
    update: Update[Match], position: Position, arranging: Arranging, typed: tuple[str, ...]
) -> Reply:
    if len(typed) != len(arranging.spots) or max(map(len, typed)) > LONGEST_TEXT:
        raise UnknownTap
    try:
        update.controls = Controls(Arranging(own_formation(position, arranging.spots, list(arranging.spots), typed)))
    except (Illegal, Notice) as fault:
        update.controls = Controls(replace(arranging, typed=typed))
        return Screen([explain(fault, view_of(update)) if isinstance(fault, Illegal) else str(fault)])
    return None


def _swap(arranging: Arranging, who: str) -> Arranging:
    first, spots = arranging.swapping, arranging.spots
    if first is None:
        return replace(arranging, swapping=who)
    return replace(arranging, spots=spots | {first: spots[who], who: spots[first]}, swapping=None, typed=())


def _written(position: Position, at: Point) -> str:
    square = square_of(position.field, at)
    return (
        square
        if square_centre(square[0], int(square[1:])) == at
        else " ".join(decimal(number, "0.##") for number in at)
    )
