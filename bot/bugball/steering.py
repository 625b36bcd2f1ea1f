"""Steering flip by flip with a direction pad. Nothing is played until it is confirmed."""

from msgspec.structs import replace

from bugbox.bot.bugball import words
from bugbox.bot.chat.screen import GO, Block, Button, Buttons, row
from bugbox.bot.chat.taps import Tap, UnknownTap, number_in
from bugbox.bot.faces.view import View
from bugbox.games.bugball.actions import Flips
from bugbox.games.bugball.marks import Overlay
from bugbox.games.bugball.match import Match
from bugbox.games.bugball.position import Position
from bugbox.games.bugball.refusals import Illegal
from bugbox.language import _
from bugbox.render.bugball.creatures import name_of
from bugbox.sessions.bugball.choosing import Deed, Steering, open_subjects

_PAD = {315: "↖️", 0: "⬆️", 45: "↗️", 270: "⬅️", None: "↩️", 90: "➡️", 225: "↙️", 180: "⬇️", 135: "↘️"}
# Together these reach every whole degree.
_TURNS = (-15, -2, 2, 15)


def adjusted(position: Position, steering: Steering, tap: Tap) -> Steering:
    """After a tap on the pad."""
    flips = steering.flips
    if tap.verb == "flip":
        flips = (*flips, float(number_in(range(360), tap.argument)))
    elif tap.verb == "turn" and flips:
        flips = _turned(flips, number_in(range(-45, 46), tap.argument))
    elif tap.verb == "unflip" and flips:
        flips = flips[:-1]
    else:
        raise UnknownTap
    if not _is_possible(position, steering, flips):
        raise UnknownTap
    return replace(steering, flips=flips)


def hint(position: Position, steering: Steering) -> str:
    deed, who = steering.subject
    sentence = {
        Deed.MOVE: _("{player}, steer {name}: each arrow adds a flip. Flips left: {left}."),
        Deed.KICK: _("{player}, steer the ball: each arrow adds a flip. Flips left: {left}."),
        Deed.PUSH: _("{player}, push {name}: each arrow adds a flip. Flips left: {left}."),
    }[deed]
    return sentence.format(
        player="{player}",
        name=name_of(who),
        left=steering.subject.limit(position) - len(steering.flips),
    ) + (f"\n🧭 {words.bearings(steering.flips)}" if steering.flips else "")


def overlay(position: Position, steering: Steering) -> Overlay:
    subject, flips = steering.subject, steering.flips
    ghost = subject.ghost(position, flips)
    can_go_on = any(_is_possible(position, steering, (*flips, bearing)) for bearing in _PAD if bearing is not None)
    reach = subject.limit(position) - len(flips) if can_go_on else 0
    return Overlay(subject.who or None, ghost.at, reach, ghosts=(ghost,) if flips else ())


def pad(view: View[Match], position: Position, steering: Steering) -> list[Block]:
    flips = steering.flips

    def arrow(bearing: int | None, emoji: str) -> Button:
        if bearing is None:
            return Button("", view.choice("unflip"), emoji=emoji, enabled=bool(flips))
        is_possible = _is_possible(position, steering, (*flips, bearing))
        return Button("", view.choice("flip", bearing), emoji=emoji, enabled=is_possible)

    def turn(degrees: int) -> Button:
        is_possible = bool(flips) and _is_possible(position, steering, _turned(flips, degrees))
        return Button(
            f"{'↺' if degrees < 0 else '↻'} {abs(degrees)}°",
            view.choice("turn", degrees),
            enabled=is_possible,
        )

    others = [
        Button(
            _("Kick") if other.deed is Deed.KICK else _("Push {name}").format(name=name_of(other.who)),
            view.choice("steer", f"{other.deed}.{other.who}"),
        )
        for other in open_subjects(position)
        if other != steering.subject and steering.subject.deed is not Deed.MOVE
    ]
    return [
        Buttons([arrow(bearing, emoji) for bearing, emoji in _PAD.items()], per_row=3),
        row(*map(turn, _TURNS)),
        row(
            Button(_("Confirm"), view.choice("confirm"), GO, "✅", enabled=bool(flips)),
            Button(_("Back"), view.choice("back")),
            *others,
        ),
    ]


def _turned(flips: Flips, degrees: int) -> Flips:
    return (*flips[:-1], (flips[-1] + degrees) % 360)


def _is_possible(position: Position, steering: Steering, flips: Flips) -> bool:
    """Allowed, and with no flip after the disc has had to stop."""
    try:
        path = steering.subject.ghost(position, flips).path
    except Illegal:
        return False
    return len(path) - 1 == len(flips) <= steering.subject.limit(position)
