"""One interaction, and every way of answering it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import discord

from bugbox.bot.chat import permissions
from bugbox.bot.chat.easel import Easel
from bugbox.bot.chat.failures import Undelivered, at_best, calling_discord
from bugbox.bot.chat.layout import Drawn, modal
from bugbox.bot.chat.screen import Form, Screen
from bugbox.bot.chat.translator import with_local_commands
from bugbox.bot.chat.words import one_line
from bugbox.data.records import NO_GUILD, Place, Player

PATIENCE_SECONDS = 1.0
"""Discord waits three seconds for a first answer, upload included. After this long, we defer."""
_NOBODY = discord.AllowedMentions.none()


def player_of(user: discord.User | discord.Member) -> Player:
    return Player(user.id, one_line(user.display_name), user.name)


class Exchange:
    def __init__(self, interaction: discord.Interaction, easel: Easel, language: str) -> None:
        self.interaction, self.language = interaction, language
        self.user = player_of(interaction.user)
        channel_id = interaction.channel_id or 0
        channel = interaction.channel
        home_id = channel.parent_id if isinstance(channel, discord.Thread) else channel_id
        self.place = Place(interaction.guild_id or NO_GUILD, channel_id, home_id)
        self.tapped_board: int | None = None
        """The message that was tapped, once it is known to be a board of the session in hand."""
        self.session_id: int | None = None
        self.has_told = False
        self._easel = easel
        self._lock = asyncio.Lock()
        self._is_thinking = False
        """A deferred command's private placeholder is showing."""
        self._original = interaction.message.id if interaction.message else None
        self._followups: set[int] = set()

    @property
    def is_direct(self) -> bool:
        return self.place.guild_id == NO_GUILD

    @property
    def is_command(self) -> bool:
        return self.interaction.message is None

    @property
    def is_from_private_message(self) -> bool:
        return self.interaction.message is not None and self.interaction.message.flags.ephemeral

    @property
    def is_answered(self) -> bool:
        return self.interaction.response.is_done() and not self._is_thinking

    @property
    def missing_permissions(self) -> list[str]:
        if self.is_direct:
            return []
        in_thread = self.place.channel_id != self.place.home_id
        return permissions.missing(self.interaction.app_permissions, in_thread=in_thread)

    @asynccontextmanager
    async def in_time(self) -> AsyncIterator[None]:
        """Defer the answer if the block has not given one soon."""
        deferring: list[asyncio.Task[None]] = []
        timer = asyncio.get_running_loop().call_later(
            PATIENCE_SECONDS, lambda: deferring.append(asyncio.create_task(self.acknowledge()))
        )
        try:
            yield
        finally:
            timer.cancel()
            await asyncio.gather(*deferring)

    async def acknowledge(self) -> None:
        async with self._lock, at_best("acknowledge an interaction"):
            await self._defer()

    async def tell(self, sentence: str) -> None:
        """A private sentence. Under a private question, it takes the question's place."""
        self.has_told = True
        if self.is_from_private_message and not self.is_answered:
            await self.replace_with(sentence)
            return
        sentence = with_local_commands(sentence, self.interaction.locale)
        async with self._lock, at_best("send a private reply"):
            if self._is_thinking:
                await self.interaction.edit_original_response(content=sentence, allowed_mentions=_NOBODY)
                self._is_thinking = False
            elif self.is_answered:
                await self.interaction.followup.send(sentence, ephemeral=True, allowed_mentions=_NOBODY)
            else:
                await self.interaction.response.send_message(sentence, ephemeral=True, allowed_mentions=_NOBODY)
                self._original = None

    async def whisper(self, screen: Screen) -> None:
        drawn = await self._easel.draw(self._localised(screen))
        async with self._lock, calling_discord():
            if self._is_thinking:
                await self.interaction.edit_original_response(**drawn.editing())
                self._is_thinking = False
            elif self.is_answered:
                await self.interaction.followup.send(ephemeral=True, **drawn.sending())
            else:
                await self.interaction.response.send_message(ephemeral=True, **drawn.sending())
                self._original = None

    async def replace(self, screen: Screen) -> None:
        """Change the message that was tapped."""
        if self._original is not None:
            await self.edit(self._original, await self._easel.draw(self._localised(screen)))

    async def show_privately(self, screen: Screen) -> None:
        """In place of the private message that was tapped, or else in a new one."""
        await (self.replace if self.is_from_private_message else self.whisper)(screen)

    async def replace_with(self, sentence: str) -> None:
        with suppress(Undelivered):
            await self.replace(Screen([sentence]))

    async def ask(self, form: Form) -> bool:
        """Open a form. That can only be a first answer, so it fails once we have deferred."""
        async with self._lock, calling_discord():
            if self.interaction.response.is_done():
                return False
            await self.interaction.response.send_modal(modal(form))
            return True

    async def publish(self, screen: Screen) -> None:
        await self.post(await self._easel.draw(screen))

    async def post(self, drawn: Drawn) -> int:
        """A new message for everyone, which needs no permission. Returns its id."""
        async with self._lock, calling_discord():
            if self.is_command and not self.interaction.response.is_done():
                answer = await self.interaction.response.send_message(**drawn.sending())
                self._original = answer.message_id or (await self.interaction.original_response()).id
                return self._original
            await self._defer()
            if self._is_thinking:
                # Until the placeholder has text, a follow-up would fill it, and be private.
                await self.interaction.edit_original_response(content="…")
            message: discord.WebhookMessage = await self.interaction.followup.send(wait=True, **drawn.sending())
            self._followups.add(message.id)
        await self.withdraw()
        return message.id

    async def withdraw(self) -> None:
        """Take away a deferred command's placeholder, because the answer is in the channel."""
        async with self._lock, at_best("remove a placeholder"):
            if self._is_thinking:
                self._is_thinking = False
                await self.interaction.delete_original_response()

    def reaches(self, message_id: int) -> bool:
        return message_id == self._original or message_id in self._followups

    async def edit(self, message_id: int, drawn: Drawn) -> None:
        async with self._lock, calling_discord():
            if message_id in self._followups:
                await self.interaction.followup.edit_message(message_id, **drawn.editing())
            elif self.interaction.response.is_done():
                await self.interaction.edit_original_response(**drawn.editing())
            else:
                await self.interaction.response.edit_message(**drawn.editing())

    async def delete(self, message_id: int) -> None:
        async with self._lock, calling_discord():
            await self._defer()
            if message_id in self._followups:
                await self.interaction.followup.delete_message(message_id)
            else:
                await self.interaction.delete_original_response()

    def _localised(self, screen: Screen) -> Screen:
        locale = self.interaction.locale
        blocks = [with_local_commands(block, locale) if isinstance(block, str) else block for block in screen.blocks]
        return screen._replace(blocks=blocks)

    async def _defer(self) -> None:
        if not self.interaction.response.is_done():
            await self.interaction.response.defer(ephemeral=self.is_command, thinking=self.is_command)
            self._is_thinking = self.is_command
