"""Saying once, in each chat without the bot, what is different there."""

from contextlib import suppress

from cachetools import LRUCache

from bugbox.bot.chat.failures import best_effort
from bugbox.bot.chat.layout import Text
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.screen import Screen
from bugbox.bot.chat.words import small
from bugbox.data import chats, sessions
from bugbox.data.database import Database
from bugbox.data.errors import StorageError
from bugbox.language import _, speaking


class Introductions:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._given: LRUCache[tuple[int, int], None] = LRUCache(5000)

    async def give(self, responder: Responder) -> None:
        """It goes below the chat's first board, or at once to someone whose answers are all private."""
        place = responder.place
        chat = (place.channel_id, responder.interaction.channel_id or 0)
        if chat in self._given or not responder.can_follow_up:
            return
        with suppress(StorageError):
            session = await sessions.live_in(self._database, place.channel_id)
            if not (place.is_private or (session and session.board.message_id)):
                return
            is_new = await chats.introduce(self._database, *chat, responder.interaction.created_at.timestamp())
            self._given[chat] = None
            if not is_new:
                return
            async with best_effort("say what is different without the bot"):
                if session and place.has_company:
                    with speaking(session.language):
                        await responder.follow_up(Text(small(_to_everyone())))
                else:
                    await responder.send_private(Screen([_to_one_person()]))


def _to_everyone() -> str:
    return _(
        "Everyone here can play by the buttons, with nothing to install. I can only answer taps in this chat, "
        "so if someone is late, tap any button to move things on."
    )


def _to_one_person() -> str:
    return _(
        "Only you can see my answers here, because this server doesn't let you use external apps in this channel. "
        "You can still play the computer, or a guest on your phone. If your board vanishes, `/game show` brings it "
        "back. To play with others, use a group DM, or ask an admin to allow Use External Apps."
    )
