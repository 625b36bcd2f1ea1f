"""Sentences about sessions that are the same for every game."""

import math
from collections.abc import Sequence
from typing import Any

from bugbox.bot.chat.words import bold, dotted, full_date, small, timestamp
from bugbox.bot.faces.view import View
from bugbox.data.errors import StorageError, Trouble
from bugbox.data.records import Place, Session
from bugbox.language import _, listed
from bugbox.sessions.errors import (
    Barred,
    ChallengeIsOpen,
    Damaged,
    Elsewhere,
    GuestSeated,
    GuestsOff,
    NotAHost,
    Over,
    PlaceTaken,
    SessionError,
    StaleVersion,
    TooManySeats,
)
from bugbox.sessions.rulebook import HOLDS_ITS_PLACE

_MOST_NAMED = 4


def link(place: Place, message_id: int | None) -> str:
    channel = f"https://discord.com/channels/{place.guild_id or '@me'}/{place.channel_id}"
    return f"{channel}/{message_id}" if message_id else channel


def linked(text: str, session: Session) -> str:
    return f"[{text}]({link(session.place, session.board.message_id)})"


def some_of(view: View[Any], seats: Sequence[int]) -> str:
    return listed(map(view.bold, seats[:_MOST_NAMED])) + "…" * (len(seats) > _MOST_NAMED)


def which_game(title: str, view: View[Any], seats: Sequence[int]) -> str:
    """Enough to tell it from any other."""
    session = view.session
    when = _("last played {when}").format(when=timestamp(session.changed_at))
    return dotted(title, some_of(view, seats), when if session.starts_at is None else full_date(session.starts_at))


def turned_down(error: SessionError) -> str:
    match error:
        case Damaged():
            return _("This game's saved data is damaged, so I have set it aside. You can start a new game here.")
        case Barred() | NotAHost() | GuestsOff():
            return _ruled_out(error)
        case ChallengeIsOpen(session=session):
            sentence = _("You have an open challenge here already: {link}")
            return sentence.format(link=link(session.place, session.board.message_id))
        case Elsewhere(session=session, at=at) if session.place.home_id == at.channel_id:
            return in_a_thread(session.place)
        case Elsewhere():
            return _("That game isn't in this channel. Use the buttons on its own board.")
        case StaleVersion():
            return _(
                "The board changed before that tap arrived, so nothing was played. "
                "Use the newest board, or `/game show`."
            )
        case PlaceTaken(running=running) if running.place.is_private:
            return _("You already have a private game. `/game show` brings it back, and `/game leave` ends it.")
        case PlaceTaken(running=running):
            return _(
                "A game is already running here: {link}\n"
                "`/game show` brings it back. Tap Play for what else you can do."
            ).format(link=link(running.place, running.board.message_id))
        case TooManySeats():
            return _("So many have come and gone here that I can't seat another. Start a new game.")
        case GuestSeated(name=name):
            return _("{name} is in this game already. Give another guest another nickname.").format(name=bold(name))
        case Over(session=Session(parent_id=int())):
            return _("That match is over. The cup's bracket shows what comes next.")
    return _("That game is over. Shall we play another?")


def _ruled_out(error: Barred | NotAHost | GuestsOff) -> str:
    match error:
        case Barred(until=math.inf):
            return _("A moderator has barred you from playing in this server.")
        case Barred(until=until):
            sentence = _("A moderator has barred you from playing in this server until {date}.")
            return sentence.format(date=full_date(until))
        case NotAHost():
            return _("In this server, only some roles may open a drive or a cup. Ask a moderator.")
        case GuestsOff():
            return _("This server's moderators have switched guests off.")


def in_a_thread(place: Place) -> str:
    return _("That game is played in a thread: {thread}").format(thread=f"<#{place.channel_id}>")


def takes_a_tap(place: Place) -> str:
    """To follow what a board says of a turn's clock."""
    return "" if place.has_bot else " " + _("Here, that takes a tap by someone else.")


def no_game() -> str:
    return _("There's no game in this channel. Shall we start one?")


def no_clock(session: Session) -> str:
    """For a game in which one person holds all the controls."""
    if not session.place.has_company:
        return ""
    when = timestamp(session.changed_at + HOLDS_ITS_PLACE[session.clock].total_seconds())
    return small(_("No clock. If you stay away, others may start a game here {when}.").format(when=when))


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
