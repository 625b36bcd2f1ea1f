"""The message that names a month's champions."""

from collections.abc import Callable
from datetime import date
from functools import partial

from bugbox.bot.chat.screen import Picture, Screen, row
from bugbox.bot.chat.words import bold, dotted, isolated, lines
from bugbox.bot.faces.doors import play_button
from bugbox.bot.faces.names import name_of, told_apart
from bugbox.bot.features.season_words import month_name, titles_won
from bugbox.bot.registry import GAMES
from bugbox.data import seasons
from bugbox.data.database import Database
from bugbox.data.leaderboards import Standing
from bugbox.data.records import Player
from bugbox.language import _, listed, ngettext
from bugbox.render.champions import Award, draw_champions

_MOST_NAMED = 10
"""The most champions named for each game, so that a wide tie fits in a message."""


async def announcement(database: Database, guild_id: int, month: date) -> Screen | None:
    """The post that names a month's champions, or None if nobody won anything."""
    found = {game: await seasons.champions(database, guild_id, game, month) for game in GAMES}
    people = {one.user_id: Player(one.user_id, one.name, one.username) for top in found.values() for one in top}
    if not people:
        return None
    names = told_apart({user_id: name_of(person) for user_id, person in people.items()})
    awards = [
        Award(GAMES[game].face.title(), [names[one.user_id] for one in top], _feat(top[0]))
        for game, top in found.items()
        if top
    ]
    heading = dotted(_("Champions of the month"), month_name(month))
    alt = " ".join([f"{heading}.", *(f"{_told(award, isolated)}." for award in awards)])
    return Screen(
        [
            lines(f"### 🏆 {heading}", *(_told(award, bold) for award in awards)),
            Picture(partial(draw_champions, month_name(month), awards), alt),
            row(play_button()),
        ]
    )


def _feat(standing: Standing) -> str:
    count = standing.tally.wins
    wins = ngettext("{count} win", "{count} wins", count).format(count=count) if count else ""
    return dotted(wins, titles_won(standing.titles))


def _told(award: Award, shown: Callable[[str], str]) -> str:
    named = [shown(name.display) for name in award.names[:_MOST_NAMED]]
    if count := len(award.names) - len(named):
        named.append(ngettext("{count} more", "{count} more", count).format(count=count))
    return f"{award.game}: {dotted(listed(named), award.feat)}"
