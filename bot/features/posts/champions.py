"""The message that names a month's champions."""

from collections.abc import Callable
from datetime import date
from functools import partial
from itertools import accumulate

from bugbox.bot.chat.screen import Picture, Screen, row
from bugbox.bot.chat.words import bold, dotted, isolated, lines
from bugbox.bot.faces import album_news
from bugbox.bot.faces.doors import album_button, play_button
from bugbox.bot.faces.names import name_of, told_apart
from bugbox.bot.features.season_words import month_name, titles_won
from bugbox.bot.registry import GAMES
from bugbox.data import album, seasons
from bugbox.data.database import Database
from bugbox.data.leaderboards import Standing
from bugbox.data.records import Player
from bugbox.language import _, listed, ngettext
from bugbox.render.champions import Award, draw_champions

_MOST_LETTERS = 70
"""For the names of each game's champions, so that a wide tie fits on a phone."""


async def announcement(database: Database, guild_id: int, month: date, now: float) -> Screen | None:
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
    await seasons.award(database, guild_id, now)
    firsts = await album.firsts_of_month(database, guild_id, month)
    news = album_news.of_people({name.display: [firsts[one]] for one, name in names.items() if one in firsts})
    heading = dotted(_("Champions of the month"), month_name(month))
    alt = " ".join([f"{heading}.", *(f"{_told(award, isolated)}." for award in awards)])
    return Screen(
        [
            lines(f"### 🏆 {heading}", *(_told(award, bold) for award in awards)),
            Picture(partial(draw_champions, month_name(month), awards), alt),
            news,
            row(play_button(), album_button() if news else None),
        ]
    )


def _feat(standing: Standing) -> str:
    count = standing.tally.wins
    wins = ngettext("{count} win", "{count} wins", count).format(count=count) if count else ""
    return dotted(wins, titles_won(standing.titles))


def _told(award: Award, shown: Callable[[str], str]) -> str:
    names = [name.display for name in award.names]
    letters = accumulate(len(name) + len(", ") for name in names)
    named = [shown(name) for name, so_far in zip(names, letters, strict=True) if so_far <= _MOST_LETTERS]
    if count := len(award.names) - len(named):
        named.append(ngettext("{count} more", "{count} more", count).format(count=count))
    return f"{award.game}: {dotted(listed(named), award.feat)}"
