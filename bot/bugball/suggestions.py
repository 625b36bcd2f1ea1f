"""Autocomplete for /bugball: what can be typed now, and how it would be read. Each maps values to labels."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

import discord

from bugbox.bot.bugball import labels, typed, words
from bugbox.bot.bugball.parsing import direction_words, read_flips
from bugbox.bot.chat.words import Notice
from bugbox.games.bugball.characters import Character
from bugbox.games.bugball.choices import Aim
from bugbox.games.bugball.map import square_of
from bugbox.games.bugball.match import Match
from bugbox.games.bugball.position import Position
from bugbox.games.bugball.refusals import Illegal
from bugbox.sessions.bugball.choosing import Placing, mode_of, offers_for
from bugbox.sessions.bugball.offers.subject import Deed, open_subjects
from bugbox.sessions.update import Snapshot

_WORDS = {Aim.BALL: "ball", Aim.SCORE: "goal", Aim.OVER_THE_EDGE: "edge"}
_DEEDS = {"move": Deed.MOVE, "kick": Deed.KICK, "tackle": Deed.PUSH}


class Typing(NamedTuple):
    command: str
    text: str
    character: str | None
    """The character that another option of the command names."""

    @classmethod
    def of(cls, interaction: discord.Interaction, text: str) -> "Typing":
        command = interaction.command.name if interaction.command else ""
        return cls(command, text.strip().casefold(), interaction.namespace.who or interaction.namespace.whom)


Options = Callable[[Snapshot[Match], Position, Typing], dict[str, str]]


def suggest(snapshot: Snapshot[Match], typing: Typing, options: Options) -> dict[str, str]:
    with suppress(Illegal):
        if position := snapshot.state.position:
            return options(snapshot, position, typing)
    return {}


def characters(_snapshot: Snapshot[Match], position: Position, typing: Typing) -> dict[str, str]:
    those: dict[str, Sequence[Character]] = {
        "pick": position.pool,
        "return": position.returning,
        "move": position.unmoved,
        "tackle": [piece for subject in open_subjects(position) if (piece := position.piece(subject.who))],
    }
    return {one.id: words.card(one) for one in those[typing.command] if one.id.startswith(typing.text)}


def targets(_snapshot: Snapshot[Match], position: Position, typing: Typing) -> dict[str, str]:
    """The choices that the buttons would offer."""
    subject, text = typed.flip_subject(position, _DEEDS[typing.command], typing.character), typing.text
    found = {}
    for choice in offers_for(position, subject):
        landing = choice.path[-1]
        about = choice.about if choice.aim in (Aim.OPPONENT, Aim.PASS) else None
        value = _WORDS.get(choice.aim) or about or f"{landing.x:.9g} {landing.y:.9g}"
        label = f"{labels.in_full(choice, position)} · {square_of(position.field, choice.at)}"
        if text in label.casefold() or text in value:
            found[value] = label
    # What has been typed comes first, so that Enter never swaps it for something else.
    return ({text: text} if text and text not in found else {}) | found


def flips(snapshot: Snapshot[Match], _position: Position, typing: Typing) -> dict[str, str]:
    if not (text := typing.text):
        directions = direction_words().items()
        return {word: f"{word} · {words.bearings((bearing,))}" for word, bearing in directions if len(word) > 2}
    try:
        return {text: words.bearings(read_flips(text, snapshot.session.language))}
    except Notice:
        return {text: text}


def ball_spots(snapshot: Snapshot[Match], position: Position, typing: Typing) -> dict[str, str]:
    mode, text = mode_of(snapshot.controls), typing.text
    spots = mode.spots if isinstance(mode, Placing) and not text else ()
    return {text: text} | {f"{spot.x:.9g} {spot.y:.9g}": square_of(position.field, spot) for spot in spots}


def fields(text: str) -> dict[str, str]:
    named = {
        key: f"{name} · {typed.FIELDS[key].width} × {typed.FIELDS[key].length}"
        for key, name in typed.field_names().items()
        if text.casefold() in name.casefold()
    }
    own = text.strip()[:100] or "10 3 3"
    return named or {own: own}
