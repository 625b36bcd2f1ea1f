"""The private screen with one's own beetle. Its buttons are pictures, for those who can't read."""

from collections.abc import Callable
from functools import partial
from typing import Any

from bugbox.bot.beetle.words import counted, outcome
from bugbox.bot.chat.screen import PLAIN, PRIMARY, Block, Button, Buttons, Icon, Picture, Screen, row
from bugbox.bot.chat.taps import Tap
from bugbox.bot.chat.words import Notice, lines, small
from bugbox.bot.faces.doors import SHEET
from bugbox.bot.faces.view import View
from bugbox.data.records import Status
from bugbox.games.beetle.design import COLOURS, STYLES
from bugbox.games.beetle.drive.state import Drive, Seat, Stage
from bugbox.games.beetle.parts import Part
from bugbox.games.beetle.round import Roll
from bugbox.language import _, listed
from bugbox.render.beetle import icons
from bugbox.render.beetle.captions import name_of
from bugbox.render.beetle.looks import colour_name
from bugbox.render.beetle.naming import beetle_name
from bugbox.render.beetle.own import COLOUR, Choosing, draw_own
from bugbox.sessions.beetle.drawing import OwnSheet, sheets_of

STYLE, PAINT, SURPRISE = "style", "paint", "surprise"

_PLAIN_PARTS = {
    Part.BODY: "🐞",
    Part.HEAD: "🙂",
    Part.LEG: "🦵",
    Part.EYE: "👀",
    Part.ANTENNA: "📡",
    Part.WING: "🦋",
    Part.TAIL: "➰",
}
_PARTS = {part: Icon(f"beetle_{part}", plain) for part, plain in _PLAIN_PARTS.items()}
_COLOUR, _SURPRISE = Icon("beetle_colour", "🎨"), Icon("beetle_surprise", "🎁")
ICONS: dict[str, Callable[[], bytes]] = {
    **{icon.name: partial(icons.part_icon, part) for part, icon in _PARTS.items()},
    _COLOUR.name: icons.colour_icon,
    _SURPRISE.name: icons.surprise_icon,
}


def sheet_asked(state: Any, roller: int, seat: str) -> OwnSheet:
    """That seat's, if it is this person's guest. Otherwise their own."""
    sheets = {str(sheet.seat): sheet for sheet in sheets_of(state, roller)}
    if str(roller) not in sheets:
        raise Notice(_("You have no beetle in this game."))
    return sheets.get(seat) or sheets[str(roller)]


def screen(view: View[Any], roller: int, seat: str, choosing: Choosing | None = None) -> Screen:
    sheet, sheets = sheet_asked(view.state, roller, seat), sheets_of(view.state, roller)
    name = name_of(sheet.seat, {sheet.seat: view.name(sheet.seat)})
    draw = partial(draw_own, sheet.design, sheet.earned, sheet.table, name, choosing)
    following = sheets[(sheets.index(sheet) + 1) % len(sheets)].seat
    switch = Button(view.label(following), _tap(view, following, SHEET.verb), emoji="👤")
    return Screen(
        [
            Picture(draw, _describe(view, sheet), can_wait=True),
            *(_drawing(view, sheet, choosing) if _can_draw(view) else _looking(view, sheet)),
            row(switch) if len(sheets) > 1 else None,
        ]
    )


def _can_draw(view: View[Any]) -> bool:
    return view.session.status is Status.LIVE and view.state.allows_drawing


def _tap(view: View[Any], seat: int, verb: str, *choice: object) -> Tap:
    """It names its round, so that a sheet left open changes nothing in the next."""
    argument = ".".join(map(str, (seat, view.state.round_number, *choice)))
    return SHEET._replace(verb=verb, argument=argument, session_id=view.session.id)


def _drawing(view: View[Any], sheet: OwnSheet, choosing: Choosing | None) -> list[Block | None]:
    """A part that is still to be rolled keeps its button's place, so that none moves under a thumb."""
    design, tap = sheet.design, partial(_tap, view, sheet.seat)

    def button(icon: Icon, does: Tap, what: Choosing | None, *, enabled: bool = True) -> Button:
        return Button("", does, PRIMARY if what and what == choosing else PLAIN, icon, enabled)

    parts = [
        button(
            _PARTS[part],
            tap(STYLE, part, (design.style(part) + 1) % STYLES[part]),
            part,
            enabled=sheet.earned.count(part) > 0,
        )
        for part in sheet.table.parts
    ]
    others = [
        button(_COLOUR, tap(PAINT, (design.colour + 1) % COLOURS), COLOUR),
        button(_SURPRISE, tap(SURPRISE), None, enabled=bool(sheet.earned.body) or not sheet.has_surprises),
        Button("", tap(SHEET.verb), emoji="🔄"),
    ]
    if not view.state.round_number:
        kept = "" if sheet.has_surprises else _("You keep your species until you tap the gift for surprises.")
        return [
            lines(small(_("Choose your colour. You draw the parts as you roll them.")), small(kept)),
            Buttons(others),
        ]
    hint = _("The others see it with the next roll.") if sheet.earned.body else _("Roll a body, then tap 🔄.")
    return [lines(_in_a_drive(view, sheet), small(hint)), Buttons([*parts[:5]]), Buttons([*parts[5:], *others])]


def _looking(view: View[Any], sheet: OwnSheet) -> list[Block | None]:
    name = f"### {beetle_name(sheet.design)}" if sheet.earned == sheet.table.whole else ""
    if view.session.status is not Status.LIVE:
        return [lines(name, small(_("Pencils down! The game is over.")))]
    over = small(_("Pencils down! Tap 🔄 in the next round."))
    return [
        lines(name, _in_a_drive(view, sheet), over),
        row(Button("", _tap(view, sheet.seat, SHEET.verb), emoji="🔄")),
    ]


def _in_a_drive(view: View[Any], sheet: OwnSheet) -> str:
    """A drive's board has no room for everyone's last roll."""
    return _progress(view.state, view.state.seats[sheet.seat]) if isinstance(view.state, Drive) else ""


def _describe(view: View[Any], sheet: OwnSheet) -> str:
    drawn = [
        _("{parts} in style {number}").format(parts=counted(part, count), number=sheet.design.style(part) + 1)
        for part in sheet.table.parts
        if (count := sheet.earned.count(part))
    ]
    sentence = _("The sheet of {name}. Colour: {colour}. Drawn: {parts}.")
    return sentence.format(
        name=view.label(sheet.seat), colour=colour_name(sheet.design.colour), parts=listed(drawn) or _("nothing yet")
    )


def _progress(drive: Drive, seat: Seat) -> str:
    if (sheet := seat.sheet) is None:
        if drive.is_last_round:
            return _("This is the last round, and you have no beetle in it. Your points stand.")
        return _("This beetle begins with the next round.")
    table = drive.table
    missing = [counted(part, count) for part in table.parts if (count := table.missing(sheet.beetle, part))]
    needs = _("Still to draw: {parts}.").format(parts=", ".join(missing)) if missing else _("It is whole!")
    needs = lines(
        needs, _("It scores only if you tap Roll in this round.") * (seat.is_idle and drive.stage is Stage.ROLLING)
    )
    if sheet.face is None:
        return needs
    told = outcome(table, Roll(seat.number, sheet.face, sheet.miss))
    return lines(_("Last roll: {face}, {outcome}").format(face=sheet.face, outcome=told), needs)
