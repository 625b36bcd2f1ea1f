"""The bot's own emojis, which buttons carry in place of their icons' fallbacks."""

import asyncio
import hashlib
import logging
import math
import time
from collections.abc import Callable, Mapping

import discord

from bugbox.bot.chat.failures import Undelivered, patiently
from bugbox.bot.chat.screen import Icon

log = logging.getLogger(__name__)

WAITS_SECONDS = (5, 15, 60, 300)
"""How long a process without shard 0 waits between checks of whether the emojis have been uploaded."""
SET_ASIDE_SECONDS = 60


class Emojis:
    def __init__(self, icons: Mapping[str, Callable[[], bytes]]) -> None:
        self.icons = icons
        self.ids: dict[str, int] = {}
        """The emoji ids of the icons that are uploaded, by name."""
        self._set_aside_until = -math.inf

    def of(self, icon: Icon) -> discord.PartialEmoji | str:
        if icon.name in self.ids and time.monotonic() >= self._set_aside_until:
            return discord.PartialEmoji(name=icon.name, id=self.ids[icon.name])
        return icon.fallback

    def set_aside(self) -> None:
        """Use ordinary emojis for a while, or every message would be refused once and sent again."""
        if time.monotonic() >= self._set_aside_until:
            log.warning("Discord rejected one of the bot's emojis, so buttons get ordinary ones for a minute")
        self._set_aside_until = time.monotonic() + SET_ASIDE_SECONDS

    async def load(self, client: discord.Client, *, may_upload: bool) -> None:
        """Never raises. Old emojis are not deleted, since boards that are already posted may use them."""
        try:
            pictures = await self._pictures()
            await patiently(lambda: (self._upload if may_upload else self._wait_for)(client, pictures))
        except Exception as error:
            message = "Could not load the bot's emojis, so buttons get ordinary ones: %s"
            log.warning(message, error, exc_info=not isinstance(error, Undelivered))

    async def look_up(self, client: discord.Client) -> None:
        """Take those that are uploaded, and upload none."""
        await self._missing(client, await self._pictures())

    async def _pictures(self) -> dict[str, bytes]:
        return await asyncio.to_thread(lambda: {name: draw() for name, draw in self.icons.items()})

    async def _upload(self, client: discord.Client, pictures: Mapping[str, bytes]) -> None:
        for name in await self._missing(client, pictures):
            emoji = await client.create_application_emoji(name=_emoji_name(name, pictures[name]), image=pictures[name])
            self.ids[name] = emoji.id

    async def _wait_for(self, client: discord.Client, pictures: Mapping[str, bytes]) -> None:
        for seconds in (0, *WAITS_SECONDS):
            await asyncio.sleep(seconds)
            if not await self._missing(client, pictures):
                return
        raise Undelivered("the process with shard 0 has not uploaded them")

    async def _missing(self, client: discord.Client, pictures: Mapping[str, bytes]) -> list[str]:
        """Takes note of those that Discord has, and returns the others."""
        listed = {emoji.name: emoji.id for emoji in await client.fetch_application_emojis()} if pictures else {}
        for name, picture in pictures.items():
            if emoji_id := listed.get(_emoji_name(name, picture)):
                self.ids[name] = emoji_id
        return [name for name in pictures if name not in self.ids]


def _emoji_name(name: str, picture: bytes) -> str:
    """The name holds a hash of the picture, so a picture that has changed is uploaded again."""
    return f"{name}_{hashlib.sha256(picture).hexdigest()[:8]}"
