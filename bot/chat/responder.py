"""Every way of answering one interaction."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial

import discord

from bugbox.bot.chat.failures import Undelivered, best_effort, calling_discord
from bugbox.bot.chat.layout import Drawn, Text, modal
from bugbox.bot.chat.origin import Origin
from bugbox.bot.chat.render_pool import RenderPool
from bugbox.bot.chat.screen import Form, Screen, menu_button, row
from bugbox.bot.chat.translator import with_local_commands
from bugbox.bot.chat.uploads import Uploads
from bugbox.bot.chat.words import Notice
from bugbox.language import _

PATIENCE_SECONDS = 1.0
"""Discord waits three seconds for a first answer, upload included. With none begun after this long, we defer."""
UPLOAD_SECONDS = 0.9
"""A first answer that is still on its way this much later is broken off, while there is time to defer."""
_MOST_FOLLOW_UPS = 5
"""Discord's limit for one interaction, in a chat without the bot."""
_ANSWERED_ALREADY = 40060


class Responder(Origin):
    def __init__(
        self, interaction: discord.Interaction, language: str, render_pool: RenderPool, uploads: Uploads
    ) -> None:
        super().__init__(interaction, language)
        self._render_pool, self._uploads = render_pool, uploads
        self._send, self._edit = (partial(call, interaction.channel_id or 0) for call in (uploads.send, uploads.edit))
        self._arrived = asyncio.get_running_loop().time()
        self._lock = asyncio.Lock()
        self._has_told = False
        self._answer_times: list[float] = []
        """When the first answer left, and when Discord had taken it."""
        self.is_acknowledged = False
        self._is_thinking = False
        """A deferred command's private placeholder is showing."""
        self._original = self.tapped_id
        self._followups: set[int] = set()
        self._follow_up_count = 0

    @property
    def can_follow_up(self) -> bool:
        """Whether it can post another message that everyone in its place can see."""
        return self.place.has_bot or not (self._follow_up_count >= _MOST_FOLLOW_UPS or self.is_muted)

    @property
    def replies_to(self) -> int | None:
        """Discord heads each follow-up with this message, or else with a note that it was deleted."""
        return self._original

    @property
    def answer_seconds(self) -> float:
        """How long the first answer took, or has taken so far."""
        left, back, *_unused = *self._answer_times, time.perf_counter(), time.perf_counter()
        return back - left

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
        async with self._lock, best_effort("acknowledge an interaction"):
            await self._defer()

    async def finish(self, sentence: str) -> None:
        """Answer, if the board has not done so. A private message that was tapped says what happened."""
        if self.is_from_private_message:
            if not self._has_told:
                await self._replace_with(sentence)
        elif not self.is_command:
            await self.acknowledge()
        elif self.is_acknowledged:
            await self._withdraw()
        else:
            await self.tell(sentence)

    async def tell(self, sentence: str) -> None:
        """A private sentence. Under a private question, it takes the question's place."""
        is_first, self._has_told = not self._has_told, True
        if self.is_from_private_message and is_first:
            await self._replace_with(sentence)
            return
        async with best_effort("send a private reply"):
            await self._send_private(Text(with_local_commands(sentence, self.interaction.locale)))

    async def send_private(self, screen: Screen) -> None:
        await self._send_private(await self._render_pool.draw(self._localised(screen)))

    async def replace(self, screen: Screen) -> None:
        """Change the message that was tapped."""
        if self._original is not None:
            await self.edit(self._original, await self._render_pool.draw(self._localised(screen)))

    async def show_privately(self, screen: Screen) -> None:
        """In place of the private message that was tapped, or else in a new one."""
        await (self.replace if self.is_from_private_message else self.send_private)(screen)

    async def reply(self, reply: Screen | Form) -> None:
        if isinstance(reply, Screen):
            await self.show_privately(reply)
        elif not await self._ask(reply):
            raise Notice(_("I was too slow to open that. Please tap again."))

    async def _ask(self, form: Form) -> bool:
        """Open a form. That can only be a first answer, so it fails once we have deferred."""
        async with self._lock, calling_discord():
            if self.is_acknowledged:
                return False
            await self.interaction.response.send_modal(modal(form))
            self.is_acknowledged = True
            return True

    async def publish(self, screen: Screen) -> None:
        """For all to see, unless this person could not post here themselves."""
        if self.place.has_company and not self.may_speak:
            await self.send_private(screen)
            return
        drawn = await self._render_pool.draw(screen)
        if not (self.is_command and await self.answer_publicly(drawn)):
            await self.follow_up(drawn)

    async def answer_publicly(self, drawn: Drawn) -> int | None:
        """Make this a command's first answer, and return its id. None if it is too late for that."""

        async def answer() -> None:
            sent = await self._send(self.interaction.response.send_message, drawn, ephemeral=self.place.is_private)
            self._original = sent.message_id

        async with self._lock, calling_discord():
            if not await self._answer_first(answer, lambda found: found.flags.ephemeral == self.place.is_private):
                return None
            self._original = self._original or (await self.interaction.original_response()).id
            return self._original

    async def follow_up(self, message: Drawn | Text) -> int:
        """A new message for everyone, which needs no permission. Returns its id."""
        async with self._lock, calling_discord():
            await self._defer()
            if self._is_thinking:
                # Until the placeholder has text, a follow-up would fill it, and be private.
                await self.interaction.edit_original_response(content="…")
            self._follow_up_count += 1
            with self._uploads.timing():
                sent: discord.WebhookMessage = await self._send(
                    self.interaction.followup.send, message, wait=True, ephemeral=self.place.is_private
                )
            self._followups.add(sent.id)
        await self._withdraw()
        return sent.id

    def reaches(self, message_id: int) -> bool:
        return message_id == self._original or message_id in self._followups

    async def edit(self, message_id: int, drawn: Drawn) -> None:
        async with self._lock, calling_discord():
            self._check_reach(message_id)
            # If it is unclear whether that first answer arrived, the edit is simply made again below.
            if await self._answer_first(lambda: self._edit(self.interaction.response.edit_message, drawn)):
                return
            self._check_reach(message_id)
            with self._uploads.timing():
                if message_id in self._followups:
                    await self._edit(self.interaction.followup.edit_message, drawn, message_id=message_id)
                else:
                    await self._edit(self.interaction.edit_original_response, drawn)

    async def delete(self, message_id: int) -> None:
        async with self._lock, calling_discord():
            await self._defer()
            self._check_reach(message_id)
            if message_id in self._followups:
                await self.interaction.followup.delete_message(message_id)
            else:
                await self.interaction.delete_original_response()

    async def _send_private(self, message: Drawn | Text) -> None:
        async with self._lock, calling_discord():
            if not self.place.has_bot and self.is_from_public_message:
                # A private first answer would cost this token its hold on the board, and no bot is here to edit it.
                await self._defer()
            if await self._answer_first(
                lambda: self._send(self.interaction.response.send_message, message, ephemeral=True),
                lambda found: found.flags.ephemeral,
            ):
                self._original = None
            elif self._is_thinking:
                await self._edit(self.interaction.edit_original_response, message)
                self._is_thinking = False
            else:
                self._follow_up_count += 1
                await self._send(self.interaction.followup.send, message, ephemeral=True)

    async def _answer_first(
        self, answer: Callable[[], Awaitable[object]], is_it: Callable[[discord.Message], bool] = lambda _found: False
    ) -> bool:
        """Make this the first answer, if there is time. False if it must follow as an edit or a follow-up.

        An answer that seems to fail may have got through. `is_it` then tells it from whatever else Discord has.
        """
        if self.is_acknowledged:
            return False
        left = self._arrived + PATIENCE_SECONDS + UPLOAD_SECONDS - asyncio.get_running_loop().time()
        if left < UPLOAD_SECONDS / 2 or self._uploads.are_slow:
            await self._defer()
            return False
        try:
            async with calling_discord(left):
                with self._uploads.timing():
                    self._answer_times = [time.perf_counter()]
                    await answer()
                    self._answer_times.append(time.perf_counter())
        except Undelivered as error:
            if error.was_refused and error.code != _ANSWERED_ALREADY:
                raise
            found = await self._defer()
            return found is not None and not found.flags.loading and found.id != self.tapped_id and is_it(found)
        self.is_acknowledged = True
        return True

    async def _defer(self) -> discord.Message | None:
        """If Discord has an answer already, from a call that seemed to fail, returns that answer's message."""
        if self.is_acknowledged:
            return None
        try:
            await self.interaction.response.defer(ephemeral=self.is_command, thinking=self.is_command)
        except discord.HTTPException as error:
            if error.code != _ANSWERED_ALREADY:
                raise
            found = await self.interaction.original_response()
            self.is_acknowledged, self._is_thinking, self._original = True, found.flags.loading, found.id
            return found
        self.is_acknowledged, self._is_thinking = True, self.is_command
        return None

    async def _withdraw(self) -> None:
        """Take away a deferred command's placeholder, because the answer is in the channel."""
        async with self._lock, best_effort("remove a placeholder"):
            if self._is_thinking:
                self._is_thinking = False
                await self.interaction.delete_original_response()

    async def _replace_with(self, sentence: str) -> None:
        with suppress(Undelivered):
            await self.replace(Screen([sentence, row(menu_button())]))

    def _check_reach(self, message_id: int) -> None:
        # A private answer, given while this call waited its turn, takes the tapped message out of reach.
        if not self.reaches(message_id):
            raise Undelivered("the message is out of this interaction's reach")

    def _localised(self, screen: Screen) -> Screen:
        locale = self.interaction.locale
        blocks = [with_local_commands(block, locale) if isinstance(block, str) else block for block in screen.blocks]
        return screen._replace(blocks=blocks)
