"""Running cups: opening each match when its players are known, and moving its winner on.

Each step is worked out afresh from what is stored, so a crash between two of them loses nothing and doubles nothing.
"""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import suppress
from functools import partial

from bugbox.data import sessions
from bugbox.data.database import Database
from bugbox.data.ratings import ratings_of
from bugbox.data.records import Session, Status
from bugbox.games.bugball.cup.actions import Action, Locate, Seed
from bugbox.games.bugball.cup.state import Cup, Stage, Venue
from bugbox.games.bugball.match import Match
from bugbox.sessions.backlog import Backlog
from bugbox.sessions.bugball.cup import matches
from bugbox.sessions.bugball.cup.rulebook import RULEBOOK, clock_of
from bugbox.sessions.bugball.cup.venues import Chat, NotYet, Situation, Venues, is_in_place
from bugbox.sessions.bugball.rulebook import RULEBOOK as BUGBALL
from bugbox.sessions.codec import Unreadable
from bugbox.sessions.errors import Damaged, Over, StaleVersion
from bugbox.sessions.locks import Locks
from bugbox.sessions.service import Changed, ChangeKind, SessionService
from bugbox.sessions.tasks import Tasks
from bugbox.sessions.update import Snapshot, Update
from bugbox.sessions.uptime import Uptime

log = logging.getLogger(__name__)

Chore = Callable[[], Awaitable[object]]


class Organiser:
    def __init__(self, database: Database, service: SessionService, uptime: Uptime, tasks: Tasks, chat: Chat) -> None:
        self._database, self._service, self._uptime, self._tasks, self._chat = database, service, uptime, tasks, chat
        self._venues = Venues(database, chat)
        self._locks, self._backlog = Locks(), Backlog(self._look_after, tasks)
        service.subscribe(self._on_play, ChangeKind.PLAYED, game=RULEBOOK.key)
        service.subscribe(
            self._on_change, ChangeKind.ENDED, ChangeKind.SUSPENDED, ChangeKind.RESUMED, ChangeKind.DROPPED
        )

    def _on_play(self, changed: Changed) -> None:
        if changed.update and _is_news(changed.update):
            self._tasks.start(self.advance(changed.session_id))

    def _on_change(self, changed: Changed) -> None:
        self._tasks.start(self._follow(changed.session_id, has_ended=changed.kind is ChangeKind.ENDED))

    async def _follow(self, session_id: int, *, has_ended: bool) -> None:
        """Go on with this cup, or with the one that this session is a match of."""
        session = await sessions.load(self._database, session_id)
        if session and session.parent_id is not None and has_ended:
            if showing := self._chat.showing_end(session_id):
                await self.advance(session.parent_id)
                await asyncio.wait([showing])
            await self.advance(session.parent_id)
            # Only now, since a tie's next game is played in the same thread.
            await self._chat.put_away(session_id)
        elif session and (session.parent_id is not None or session.game == RULEBOOK.key):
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
            await self._chat.catch_up(cup.session, [*games.values()])

    async def _next_step(self, cup_id: int) -> Chore | None:
        cup = None
        with suppress(Over):
            cup = await self._service.live(cup_id)
        ties = enumerate(cup.state.ties if cup else ())
        ready = {matches.part_of(number, tie): number for number, tie in ties if tie.is_ready}
        games = await sessions.parts_of(self._database, cup_id, ready)
        if unwanted := next((part for part in games if part not in ready), None):
            ending = BUGBALL.stop if cup else matches.calling_off(await self._ended(cup_id), unwanted)
            return partial(self._act, games[unwanted], lambda _match: ending)
        if cup is None:
            return None
        if cup.state.stage is Stage.SEEDING:
            return partial(self._seed, cup)
        in_place = (game.id for game in games.values() if self._is_on_show(game) and is_in_place(game, cup))
        situation = Situation(cup, {ready[part]: game for part, game in games.items()}, next(in_place, None))
        return next(self._steps(situation), None)

    def _steps(self, situation: Situation) -> Iterator[Chore]:
        """Most urgent first. Steps that call Discord come last, so that they hold up no other."""
        cup, games = situation.cup, situation.games
        for number, game in games.items():
            # A final doesn't wait for its replay, or its loser could end the cup meanwhile.
            is_final = number == len(cup.state.ties) - 1 and not is_in_place(game, cup)
            if not self._is_on_show(game) or (is_final and game.status is not Status.LIVE):
                yield partial(self._report, cup, number, game)
        live = {number: game for number, game in games.items() if game.status is Status.LIVE}
        for number, game in live.items():
            tie = cup.state.ties[number]
            if matches.has_lost_a_player(cup.state, tie):
                yield partial(self._act, game, partial(matches.forfeit, cup.state, tie))
            if tie.venue is None or tie.venue.channel_id != game.place.channel_id:
                venue = Venue(game.id, game.place.channel_id, tie.venue.moves if tie.venue else 0)
                yield partial(self._tell, cup, Locate(number, venue))
        for number in live:
            if situation.can_move(number, self._service.now()):
                yield partial(self._move, situation, number)
        for number, tie in enumerate(cup.state.ties):
            if tie.is_ready and number not in games and situation.can_open:
                yield partial(self._open, situation, number)

    async def _ended(self, cup_id: int) -> Cup:
        """A blank one stands in for a cup that can't be read."""
        session = await sessions.load(self._database, cup_id)
        with suppress(Unreadable):
            return RULEBOOK.read(session).state if session else Cup()
        return Cup()

    def _is_on_show(self, game: Session) -> bool:
        return game.status is Status.LIVE or self._chat.showing_end(game.id) is not None

    async def _seed(self, cup: Snapshot[Cup]) -> None:
        ratings = await ratings_of(self._database, cup.session.id, BUGBALL.key)
        has_threads = self._chat.has_threads(cup.session)
        await self._tell(cup, Seed(_by_rating(cup.state, ratings), has_threads))

    async def _open(self, situation: Situation, number: int) -> None:
        cup, place = situation.cup, await self._venues.place_for(situation, number)
        tie = cup.state.ties[number]
        part, opening = matches.part_of(number, tie), matches.opening(cup, tie)
        await self._service.open_part(cup.session, part, BUGBALL.key, opening, place, clock_of(cup.state))

    async def _move(self, situation: Situation, number: int) -> None:
        cup, game, place = situation.cup, situation.games[number], await self._venues.place_for(situation, number)
        log.info("Session %s has lost its place, and goes on in channel %s", game.id, place.channel_id)
        await self._service.relocate(game, place)
        old = cup.state.ties[number].venue
        await self._tell(cup, Locate(number, Venue(game.id, place.channel_id, old.moves + 1 if old else 1)))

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

    async def _act(self, game: Session, action_in: Callable[[Match], object]) -> None:
        def step(update: Update[Match]) -> None:
            update.act_for(None, action_in(update.state))

        await self._service.apply(game.id, None, step)


def _is_news(update: Update[Cup]) -> bool:
    """Whether a change to a cup calls for a next step. One that the organiser has made is followed up already."""
    return update.state.has_begun and (update.user is not None or update.state.stage is not Stage.PLAYING)


def _by_rating(cup: Cup, ratings: Mapping[int, int]) -> tuple[tuple[int, ...], ...]:
    equals: defaultdict[int, list[int]] = defaultdict(list)
    for entrant in cup.players:
        equals[ratings.get(entrant.number, 0)].append(entrant.number)
    return tuple(tuple(equals[rating]) for rating in sorted(equals, reverse=True))
