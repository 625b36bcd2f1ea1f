"""Autocomplete for /bugball: what can be typed now, and how it would be read."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

import discord
from discord.app_commands import Choice

from bugbox.bot.bugball import KEY, typed, words
from bugbox.bot.bugball.choosing import Deed, Placing, choices_for, mode_of, open_subjects
from bugbox.bot.bugball.reading import direction_words, read_flips
from bugbox.bot.chat.words import Notice
from bugbox.bot.sessions import desk
from bugbox.bot.sessions.table import Table
from bugbox.games.bugball.characters import Character
from bugbox.games.bugball.choices import Aim
from bugbox.games.bugball.map import square_of
from bugbox.games.bugball.match import Match
from bugbox.games.bugball.position import Position
from bugbox.games.bugball.refusals import Illegal
from bugbox.language import speaking

Suggester = Callable[[discord.Interaction, str], Any]
_WORDS = {Aim.BALL: "ball", Aim.SCORE: "goal", Aim.OVER_THE_EDGE: "edge"}


def _suggester(
    options: Callable[[Table[Match], Position, discord.Interaction, str], dict[str, str]],
) -> Suggester:
    async def suggest(interaction: discord.Interaction, text: str) -> list[Choice[str]]:
        def in_game(table: Table[Match]) -> dict[str, str]:
            position = table.state.position
            with suppress(Illegal):
                return options(table, position, interaction, text.strip().casefold()) if position else {}
            return {}

        return await desk.suggest(interaction, KEY, in_game)

    return suggest


def characters(those: Callable[[Position], Sequence[Character]]) -> Suggester:
    def options(
        _table: Table[Match], position: Position, _interaction: discord.Interaction, text: str
    ) -> dict[str, str]:
        return {one.id: words.card(one) for one in those(position) if one.id.startswith(text)}

    return _suggester(options)


def opponents_landed_on(position: Position) -> list[Character]:
    return [piece for subject in open_subjects(position) if (piece := position.piece(subject.who))]


def targets(deed: Deed) -> Suggester:
    """The choices that the buttons would offer."""

    def options(
        _table: Table[Match], position: Position, interaction: discord.Interaction, text: str
    ) -> dict[str, str]:
        name = interaction.namespace.who or interaction.namespace.whom
        subject = typed.flip_subject(position, deed, name)
        subject.limit(position)
        found = {}
        for choice in choices_for(position, subject):
            landing = choice.path[-1]
            about = choice.about if choice.aim in (Aim.OPPONENT, Aim.PASS) else None
            value = _WORDS.get(choice.aim) or about or f"{landing.x:.9g} {landing.y:.9g}"
            label = f"{words.choice_label(choice, position.field)} · {square_of(position.field, choice.at)}"
            if text in label.casefold() or text in value:
                found[value] = label
        # What has been typed comes first, so that Enter never swaps it for something else.
        return ({text: text} if text and text not in found else {}) | found

    return _suggester(options)


def _flips(table: Table[Match], _position: Position, _interaction: discord.Interaction, text: str) -> dict[str, str]:
    if not text:
        return {
            word: f"{word} · {words.bearings((bearing,))}"
            for word, bearing in direction_words().items()
            if len(word) > 2
        }
    try:
        return {text: words.bearings(read_flips(text, table.session.language))}
    except Notice:
        return {text: text}


def _ball_spots(
    table: Table[Match], position: Position, _interaction: discord.Interaction, text: str
) -> dict[str, str]:
    mode = mode_of(table.controls)
    spots = mode.spots if isinstance(mode, Placing) and not text else ()
    return {text: text} | {f"{spot.x:.9g} {spot.y:.9g}": square_of(position.field, spot) for spot in spots}


flips = _suggester(_flips)
ball_spots = _suggester(_ball_spots)


async def fields(interaction: discord.Interaction, text: str) -> list[Choice[str]]:
    with speaking(desk.bot_of(interaction).language_for(interaction)):
        named = [
            Choice(name=f"{name} · {typed.FIELDS[key].width} × {typed.FIELDS[key].length}", value=key)
            for key, name in typed.field_names().items()
            if text.casefold() in name.casefold()
        ]
    return named or [Choice(name=text.strip()[:100] or "10 3 3", value=text.strip()[:100] or "10 3 3")]
