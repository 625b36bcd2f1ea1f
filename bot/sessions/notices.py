"""Sentences about sessions that are the same for every game."""

from bugbox.bot.chat.words import Notice
from bugbox.data.errors import StorageError, Trouble
from bugbox.data.records import Session
from bugbox.language import _


class GameOver(Notice):
    def __init__(self, why: str | None = None) -> None:
        super().__init__(why or _("That game is over. See `/help` for how to start a new one."))


def link(session: Session) -> str:
    guild_id, channel_id, _home_id = session.place
    channel = f"https://discord.com/channels/{guild_id or '@me'}/{channel_id}"
    return f"{channel}/{session.board.message_id}" if session.board.message_id else channel


def no_game() -> str:
    return _("There's no game in this channel. See `/help` for how to start one.")


def game_is_elsewhere() -> str:
    return _("That game isn't in this channel. Use the buttons on its own board.")


def channel_is_taken(session: Session) -> str:
    return _(
        "A game is already running here: {link}\n`/game show` brings it back. For a second game, start one in a thread."
    ).format(link=link(session))


def board_has_changed() -> str:
    return _("The board changed before that tap arrived, so nothing was played. Use the newest board, or `/game show`.")


def damaged() -> str:
    return _("This game's saved data is damaged, so I have set it aside. You can start a new game here.")


def storage_trouble(error: StorageError) -> str:
    return {
        Trouble.FULL: _(
            "The bot's disk is full, so I couldn't save that. The game is safe. Ask the bot's host to free some space."
        ),
        Trouble.LOCKED: _(
            "The bot's database is busy, so I couldn't save that. The game is safe. Try again in a moment."
        ),
        Trouble.OTHER: _(
            "I couldn't use my database, so nothing was changed. Ask the bot's host to check the disk and the log."
        ),
    }[error.trouble]


def out_of_reach(channel_id: int) -> str:
    return _(
        "I can't reach the game in {channel} any more, so its clock has stopped. If the channel is still there, "
        "unlock it and let me send messages and files in it. Otherwise a player can use `/game show` in another "
        "channel of the server to carry on there."
    ).format(channel=f"<#{channel_id}>")
