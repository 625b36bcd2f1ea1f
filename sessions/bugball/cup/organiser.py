"""Running cups: opening each match when its players are known, and moving its winner on.

Each step is worked out afresh from what is stored, so a crash between two of them loses nothing and doubles nothing.
"""

import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any, Protocol

from cachetools import TTLCache

from bugbox.data import seeding, sessions
from bugbox.data.database import Database
from bugbox.data.records import Place, Session, Status
from bugbox.games.bugball.cup.actions import Action, Locate, Seed
from bugbox.games.bugball.cup.state import Cup, Stage, Tie, Venue
from bugbox.sessions.backlog import Backlog
from bugbox.sessions.bugball.cup import matches
from bugbox.sessions.bugball.cup.rulebook import RULEBOOK, clock_of
from bugbox.sessions.bugball.rulebook import RULEBOOK as BUGBALL
from bugbox.sessions.changed import Changed, ChangeKind
from bugbox.sessions.errors import Damaged, Over, StaleVersion
from bugbox.sessions.locks import Locks
from bugbox.sessions.service import SessionService
from bugbox.sessions.snapshot import Snapshot
from bugbox.sessions.tasks import Tasks
from bugbox.sessions.update import Update
from bugbox.sessions.uptime import Uptime

log = logging.getLogger(__name__)

_MOST_NEW_THREADS = 2
"""For a match that keeps losing its own. After that, it is played in the cup's channel."""
_LONGEST_CLOSING_SECONDS = 30
"""A match's last board and replay are not waited for any longer."""

Step = Callable[[], Awaitable[object]]


class NotYet(Exception):
    """The chat can't say or do that just now. The next tick tries again."""


class Chat(Protocol):
    """What a cup needs from where it is played."""

    def has_threads(self, place: Place) -> bool: ...

    async def thread_for(self, cup: Snapshot[Cup], tie: Tie) -> Place | None:
        """Until a session has been opened in it, asking again gives the same one."""

    async def show(self, session_id: int) -> None: ...

    async def catch_up(self, session: Session) -> None:
        """Make up for what a live cup or match missed while the bot was down."""


class Organiser:
    def __init__(self, database: Database, service: SessionService, uptime: Uptime, tasks: Tasks, chat: Chat) -> None:
        self._database, self._service, self._uptime, self._tasks, self._chat = database, service, uptime, tasks, chat
        self._locks, self._backlog = Locks(), Backlog(self._look_after, tasks)
        self._closing: TTLCache[int, None] = TTLCache(5000, _LONGEST_CLOSING_SECONDS, service.now)
        """Matches that have ended, and whose end is still being shown."""

    def on_change(self, changed: Changed) -> None:
        """A match that ends is left to `follow`, so that its last board comes first."""
        if changed.kind in (ChangeKind.SUSPENDED, ChangeKind.RESUMED, ChangeKind.DROPPED):
            self._tasks.start(self.follow(changed.session_id))
        elif (update := changed.update) and update.session.parent_id is not None and changed.kind is ChangeKind.ENDED:
            self._closing[changed.session_id] = None
        elif update and update.session.game == RULEBOOK.key and _is_news(update):
            self._tasks.start(self.advance(changed.session_id))

    async def follow(self, session_id: int) -> None:
        """Go on with this cup, or with the one that this session is a match of."""
        self._closing.pop(session_id, None)
        session = await sessions.load(self._database, session_id)
        if session and (session.parent_id is not None or session.game == RULEBOOK.key):
            await self.advance(session.parent_id or session.id)

    async def tick(self) -> None:
        self._backlog.add(await sessions.under_way(self._database, self._uptime.shards, RULEBOOK.key))

    async def advance(self, cup_id: int) -> None:
        async with self._locks[cup_id], self._service.guarding(cup_id):
            with suppress(NotYet):
                while not self._tasks.is_stopping and (step := await self._next_step(cup_id)):
                    # Someone has acted meanwhile, so it is worked out again.
                    with suppress(Over, StaleVersion):
                        await step()

    async def _look_after(self, cup_id: int) -> None:
        await self.advance(cup_id)
        async with self._locks[cup_id], self._service.guarding(cup_id):
            cup, games = await self._service.live(cup_id), await sessions.parts_of(self._database, cup_id, ())
            for session in (cup.session, *games.values()):
                await self._chat.catch_up(session)

    async def _next_step(self, cup_id: int) -> Step | None:
        cup = None
        with suppress(Over):
            cup = await self._service.live(cup_id)
        ties = enumerate(cup.state.ties if cup else ())
        ready = {matches.part_of(number, tie): number for number, tie in ties if tie.is_ready}
        games = await sessions.parts_of(self._database, cup_id, ready)
        if unwanted := next((game for part, game in games.items() if part not in ready), None):
            return partial(self._act, unwanted, BUGBALL.stop)
        if cup is None:
            return None
        if cup.state.stage is Stage.SEEDING:
            return partial(self._seed, cup)
        is_place_taken = any(_is_in_place(game, cup) for game in games.values() if self._is_on_show(game))
        ended_first = sorted(games.items(), key=lambda entry: entry[1].status is Status.LIVE)
        steps = (self._tend(cup, ready[part], game, is_place_taken) for part, game in ended_first)
        unopened = (number for part, number in ready.items() if part not in games)
        openings = (partial(self._open, cup, number, is_place_taken) for number in unopened)
        may_open = cup.state.has_threads or not is_place_taken
        return next(filter(None, steps), None) or (next(openings, None) if may_open else None)

    def _is_on_show(self, game: Session) -> bool:
        return game.status is Status.LIVE or game.id in self._closing

    def _tend(self, cup: Snapshot[Cup], number: int, game: Session, is_place_taken: bool) -> Step | None:
        tie = cup.state.ties[number]
        if game.status is not Status.LIVE:
            return None if self._is_on_show(game) else partial(self._report, cup, number, game)
        for seat, entrant in enumerate(matches.seats_of(tie)):
            if not cup.state.entrants[entrant].present:
                return partial(self._act, game, matches.forfeit(seat))
        if tie.venue is None or tie.venue.channel_id != game.place.channel_id:
            venue = Venue(game.id, game.place.channel_id, tie.venue.moves + 1 if tie.venue else 0)
            return partial(self._tell, cup, Locate(number, venue))
        has_threads_left = cup.state.has_threads and tie.venue.moves < _MOST_NEW_THREADS
        if game.is_suspended and not _is_in_place(game, cup) and (has_threads_left or not is_place_taken):
            return partial(self._rehouse, cup, tie, game, is_place_taken, has_threads_left)
        return None

    async def _seed(self, cup: Snapshot[Cup]) -> None:
        ratings = await seeding.ratings_of(self._database, cup.session.id, BUGBALL.key)
        has_threads = self._chat.has_threads(cup.session.place)
        await self._tell(cup, Seed(_by_rating(cup.state, ratings), has_threads))

    async def _open(self, cup: Snapshot[Cup], number: int, is_place_taken: bool) -> None:
        tie = cup.state.ties[number]
        part, opening = matches.part_of(number, tie), matches.opening(cup, tie)
        open_in = partial(self._service.open_part, cup.session, part, BUGBALL.key, opening, clock=clock_of(cup.state))
        if thread := await self._thread_of_the_draw(cup, number):
            await open_in(thread)
        else:
            await self._house(cup, tie, open_in, is_place_taken, cup.state.has_threads)

    async def _rehouse(
        self, cup: Snapshot[Cup], tie: Tie, game: Session, is_place_taken: bool, in_thread: bool
    ) -> None:
        log.info("Session %s has lost its thread, and is given another place", game.id)
        await self._house(cup, tie, partial(self._service.relocate, game), is_place_taken, in_thread)

    async def _house(
        self,
        cup: Snapshot[Cup],
        tie: Tie,
        put_in: Callable[[Place], Awaitable[None]],
        is_place_taken: bool,
        in_thread: bool,
    ) -> None:
        if in_thread and (thread := await self._chat.thread_for(cup, tie)):
            await put_in(thread)
            return
        if is_place_taken:
            raise NotYet
        # First, so that the match's board is the lower one.
        await self._chat.show(cup.session.id)
        await put_in(cup.session.place)

    async def _thread_of_the_draw(self, cup: Snapshot[Cup], number: int) -> Place | None:
        first = matches.part_of(number, Tie(0))
        drawn = (await sessions.parts_of(self._database, cup.session.id, [first])).get(first)
        is_usable = drawn and not drawn.is_suspended and drawn.place.channel_id != cup.session.place.channel_id
        return drawn.place if drawn and is_usable else None

    async def _report(self, cup: Snapshot[Cup], number: int, game: Session) -> None:
        match, events = None, []
        with suppress(Damaged):
            match = (await self._service.read(game)).state
            events = await self._service.events_of(game) if number == len(cup.state.ties) - 1 else []
        await self._tell(cup, matches.report(number, cup.state.ties[number], match, events))

    async def _tell(self, cup: Snapshot[Cup], action: Action) -> None:
        def step(update: Update[Cup]) -> None:
            if update.session.version != cup.session.version:
                raise StaleVersion
            update.act_for(None, action)

        await self._service.apply(cup.session.id, None, step)

    async def _act(self, game: Session, action: object) -> None:
        def step(update: Update[Any]) -> None:
            update.act_for(None, action)

        await self._service.apply(game.id, None, step)


def _is_news(update: Update[Cup]) -> bool:
    """The organiser's own changes are not."""
    return update.state.has_begun and (update.user is not None or update.state.stage is not Stage.PLAYING)


def _is_in_place(game: Session, cup: Snapshot[Cup]) -> bool:
    return game.place.channel_id == cup.session.place.channel_id


def _by_rating(cup: Cup, ratings: Mapping[int, int]) -> tuple[tuple[int, ...], ...]:
    equals: defaultdict[int, list[int]] = defaultdict(list)
    for entrant in cup.players:
        equals[ratings.get(entrant.number, 0)].append(entrant.number)
    return tuple(tuple(equals[rating]) for rating in sorted(equals, reverse=True))
