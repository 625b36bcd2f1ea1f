"""Where a cup's match is played: in a thread of its own, or else in the cup's channel when that is free."""

import asyncio
from collections.abc import Mapping, Sequence
from datetime import timedelta
from typing import NamedTuple, Protocol

from bugbox.data import sessions
from bugbox.data.database import Database
from bugbox.data.records import Place, Session
from bugbox.games.bugball.cup.state import Cup, Tie
from bugbox.sessions.bugball.cup.matches import part_of
from bugbox.sessions.update import Snapshot

_MOST_NEW_THREADS = 2
"""A match whose thread keeps being deleted gets this many more, and then moves to the cup's channel."""
_MOST_MOVES = 5
_PAUSE_IN_PLACE = timedelta(minutes=2)
"""How long a match in the cup's channel waits before its deleted board is posted again."""


class NotYet(Exception):
    """The chat can't say or do that just now. The next tick tries again."""


class Chat(Protocol):
    """What a cup needs from where it is played."""

    def has_threads(self, cup: Session) -> bool: ...

    async def thread_for(self, cup: Snapshot[Cup], tie: Tie) -> Place | None:
        """Until a session has been opened in it, asking again gives the same one."""

    async def show(self, session_id: int) -> None: ...

    def showing_end(self, match_id: int) -> asyncio.Task[None] | None:
        """The task that is posting the match's last board and replay, which belong above the next match."""

    async def put_away(self, match_id: int) -> None:
        """Archive the thread of a match that has ended, unless another is played there."""

    async def catch_up(self, cup: Session, matches: Sequence[Session]) -> None:
        """Make up for what a cup and its live matches missed while the bot was down."""


class Situation(NamedTuple):
    cup: Snapshot[Cup]
    games: Mapping[int, Session]
    """By the number of their tie, for each undecided tie whose game has been opened."""
    in_place: int | None
    """The id of the game that takes up the cup's own channel."""

    @property
    def can_open(self) -> bool:
        return self.cup.state.has_threads or self.in_place is None

    def can_move(self, number: int, now: float) -> bool:
        """Whether this tie's game has lost its place, and can have another now."""
        game, tie = self.games[number], self.cup.state.ties[number]
        if game.suspended_at is None or tie.venue is None:
            return False
        if game.id == self.in_place:
            return tie.venue.moves < _MOST_MOVES and now - game.suspended_at >= _PAUSE_IN_PLACE.total_seconds()
        return _wants_a_thread(self.cup.state, tie) or self.in_place is None


class Venues:
    def __init__(self, database: Database, chat: Chat) -> None:
        self._database, self._chat = database, chat

    async def place_for(self, situation: Situation, number: int) -> Place:
        """For a tie's game that is to be opened, or moved."""
        cup, game = situation.cup, situation.games.get(number)
        tie = cup.state.ties[number]
        if game and game.id == situation.in_place:
            return game.place
        if game is None and (thread := await self._thread_of_the_last_game(cup, number)):
            return thread
        if _wants_a_thread(cup.state, tie) and (thread := await self._chat.thread_for(cup, tie)):
            return thread
        if situation.in_place is not None:
            raise NotYet
        # First, so that the match's board is the lower one.
        await self._chat.show(cup.session.id)
        return cup.session.place

    async def _thread_of_the_last_game(self, cup: Snapshot[Cup], number: int) -> Place | None:
        part = part_of(number, cup.state.ties[number], games_ago=1)
        last = (await sessions.parts_of(self._database, cup.session.id, [part])).get(part)
        if last and self._chat.showing_end(last.id):
            # Its replay belongs above the next game's board.
            raise NotYet
        return last.place if last and not (last.is_suspended or is_in_place(last, cup)) else None


def is_in_place(game: Session, cup: Snapshot[Cup]) -> bool:
    return game.place.channel_id == cup.session.place.channel_id


def _wants_a_thread(cup: Cup, tie: Tie) -> bool:
    return cup.has_threads and (tie.venue is None or tie.venue.moves < _MOST_NEW_THREADS)
