"""Every change to a session: one at a time, stored first and announced second."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from enum import Enum, auto
from types import GenericAlias
from typing import Any, NamedTuple, TypeVar

from bugbox.data import changes, deadlines, sessions
from bugbox.data.database import Database
from bugbox.data.errors import Outdated, StorageError
from bugbox.data.records import Change, Clock, Place, Session, Status
from bugbox.sessions.codec import Unreadable, decode, encode
from bugbox.sessions.errors import Barred, ChallengeIsOpen, Damaged, Elsewhere, Over, PlaceTaken, StaleVersion
from bugbox.sessions.locks import Locks
from bugbox.sessions.rulebook import Rulebook, gives_way_at
from bugbox.sessions.update import Actor, LookUp, LookUpNeeded, Opening, Snapshot, Update

log = logging.getLogger(__name__)

T = TypeVar("T")


class ChangeKind(Enum):
    PLAYED = auto()
    """Opened, or played on."""
    SEATED = auto()
    """Follows PLAYED if someone has taken a seat, or been given one."""
    ENDED = auto()
    """Played to an end."""
    SUSPENDED = auto()
    RESUMED = auto()
    MOVED = auto()
    DROPPED = auto()


class Changed(NamedTuple):
    """What subscribers are told, once it is stored."""

    session_id: int
    kind: ChangeKind
    update: Update[Any] | None = None
    """None unless it was played."""
    successor: int | None = None
    """For a session that has ended, the one that it handed over to."""


Subscriber = Callable[[Changed], None]


class SessionService:
    def __init__(
        self,
        database: Database,
        rulebooks: Iterable[Rulebook[Any]],
        now: Callable[[], float],
        *,
        has_clocks: bool = True,
    ) -> None:
        self.rulebooks = {rulebook.key: rulebook for rulebook in rulebooks}
        self.now, self._has_clocks = now, has_clocks
        self._database = database
        self._locks = Locks()
        self._subscribers: dict[ChangeKind, list[tuple[Subscriber, str | None]]] = {kind: [] for kind in ChangeKind}

    def subscribe(self, subscriber: Subscriber, *kinds: ChangeKind, game: str | None = None) -> None:
        """To these kinds of change, or else to all. With `game`, only to what is played in that game.

        A subscriber must not wait: it starts a task for that. A crash can lose the call, so whatever has to follow
        from a change must also be found in the database.
        """
        for kind in kinds or ChangeKind:
            self._subscribers[kind].append((subscriber, game))

    async def read(self, session: Session) -> Snapshot[Any]:
        """A session that is damaged gives up its place, and harms no other."""
        try:
            if session.game not in self.rulebooks:
                raise Unreadable(f"there is no game called {session.game}")
            return self.rulebooks[session.game].read(session)
        except Unreadable as error:
            log.warning("Session %s is damaged and has been set aside: %s", session.id, error)
            await self.drop(session.id)
            raise Damaged from error

    async def live(self, session_id: int) -> Snapshot[Any]:
        session = await sessions.load(self._database, session_id)
        if session is None or session.status is not Status.LIVE:
            raise Over(session)
        return await self.read(session)

    async def events_of(self, session: Session) -> list[Any]:
        entries = await sessions.log_of(self._database, session.id)
        kind = GenericAlias(list, self.rulebooks[session.game].types.event)
        try:
            # In a thread, since a long log would keep every other game waiting.
            return await asyncio.to_thread(lambda: [event for one in entries for event in decode(one.events, kind)])
        except Unreadable as error:
            raise Damaged from error

    async def open(
        self, game: str, opening: Opening, place: Place, actor: Actor | None, *, language: str, clock: Clock
    ) -> int:
        """Returns the new session's id. With no actor, the opening reserves every seat itself."""
        blank = Session(0, game, place, language, clock, "", {})
        update, _nothing = await self._take(
            lambda: _blank_update(self.rulebooks[game], opening, blank, actor, self.now()), opening.step
        )
        if actor and self.rulebooks[game].stands_aside(update):
            await self._check_first_challenge(place, actor)
        change = self._change_of(update)
        while True:
            try:
                return self._opened(await changes.create(self._database, update.session, change), update)
            except Outdated:
                await self._make_way(place, actor)

    async def open_part(
        self, parent: Session, part: str, game: str, opening: Opening, place: Place, clock: Clock
    ) -> None:
        """Raises `StaleVersion` if the parent has changed since it was read, or this part has been opened before."""
        async with self._locks[parent.id]:
            if (await self.live(parent.id)).session.version != parent.version:
                raise StaleVersion
            blank = Session(0, game, place, parent.language, clock, "", {}, parent_id=parent.id, part=part)
            update = _first_update(self.rulebooks[game], opening, blank, self.now())
            try:
                self._opened(await changes.create(self._database, update.session, self._change_of(update)), update)
            except Outdated:
                raise StaleVersion from None

    async def apply(
        self, session_id: int, actor: Actor | None, step: Callable[[Update[Any]], T], *, at: Place | None = None
    ) -> T:
        """Lock, load, let the step act, and store it. With no actor, the clock or a computer acts.

        An actor who is `at` a place must be at the session's. That resumes the session if it was suspended, and stores
        whether the bot is there.
        """
        async with self._locks[session_id]:
            snapshot, changed = await self.live(session_id), None
            if at and at.channel_id != snapshot.session.place.channel_id:
                raise Elsewhere(snapshot.session, at)
            if actor:
                self.admit(snapshot, actor)
            if at and (snapshot.session.is_suspended or at.has_bot != snapshot.session.place.has_bot):
                await changes.note_bot(self._database, session_id, at.has_bot)
                await deadlines.resume(self._database, session_id, self.now())
                snapshot, changed = await self.live(session_id), Changed(session_id, ChangeKind.RESUMED)
            rules = self.rulebooks[snapshot.session.game].rules
            try:
                update, answer = await self._take(lambda: Update(snapshot, rules, actor, self.now()), step)
                changed = await self._save(update) if update.has_changed else changed
                return answer
            finally:
                if changed:
                    self._announce(changed)

    def admit(self, snapshot: Snapshot[Any], actor: Actor) -> None:
        """Someone who is barred may only finish what they are playing."""
        until, rulebook = actor.barred_until, self.rulebooks[snapshot.session.game]
        if until is not None and actor.player.user_id not in rulebook.present(snapshot):
            raise Barred(until)

    def gives_way(self, running: Snapshot[Any], user_id: int | None) -> bool:
        """Whether this person's new game would take its place."""
        at = gives_way_at(self.rulebooks[running.session.game], running, user_id)
        return at is not None and at <= self.now()

    async def conclude(self, place: Place) -> None:
        """Finish the place's game if it is decided, so that it counts as the last one there."""
        running = await sessions.live_in(self._database, place.channel_id)
        with suppress(Over, Damaged):
            snapshot = running and await self.read(running)
            if snapshot and self.rulebooks[snapshot.session.game].is_decided(snapshot.state):
                await self.apply(snapshot.session.id, None, self._stop)

    async def suspend(self, session_id: int, in_channel: int | None = None) -> bool:
        """Stop the clock of a game that nobody can see. False if it was stopped already, or has left that channel."""
        if is_new := await deadlines.suspend(self._database, session_id, self.now(), in_channel):
            log.warning("Session %s is suspended until a player comes back to it", session_id)
            self._announce(Changed(session_id, ChangeKind.SUSPENDED))
        return is_new

    async def resume(self, session_id: int) -> None:
        if await deadlines.resume(self._database, session_id, self.now()):
            self._announce(Changed(session_id, ChangeKind.RESUMED))

    async def visit(self, session_id: int, at: Place) -> None:
        """Someone looks at a session without playing, which resumes it as a move would."""
        await self.apply(session_id, None, lambda _update: None, at=at)

    async def extend(self, session_id: int, seconds: float) -> None:
        """Give a player back time in which they could not play."""
        await deadlines.extend(self._database, session_id, seconds)

    async def restart_clock(self, session_id: int) -> None:
        await deadlines.restart(self._database, session_id, self.now())

    async def move(self, session_id: int, actor: Actor, place: Place) -> bool:
        """Bring a suspended session to a free place in its server, if the actor is one of its players."""
        async with self._locks[session_id]:
            snapshot = await self.live(session_id)
            session = snapshot.session
            has_moved = (
                session.is_suspended
                and session.place.scope_id == place.scope_id
                and session.place.channel_id != place.channel_id
                and actor.player.user_id in self.rulebooks[session.game].present(snapshot)
                and not await sessions.live_in(self._database, place.channel_id)
                and await changes.move(self._database, session_id, place)
            )
        if has_moved:
            self._announce(Changed(session_id, ChangeKind.MOVED))
        return has_moved

    async def relocate(self, session: Session, place: Place) -> None:
        """Give a suspended part a new place, and call its players there."""
        async with self._locks[session.id]:
            await changes.relocate(self._database, session, place, self.now())
        self._announce(Changed(session.id, ChangeKind.RESUMED))

    async def drop(self, session_id: int) -> None:
        await changes.drop(self._database, session_id)
        self._announce(Changed(session_id, ChangeKind.DROPPED))

    @asynccontextmanager
    async def guarding(self, session_id: int) -> AsyncIterator[None]:
        """Around work that nobody waits for. A fault suspends the session, so that it isn't met at every tick."""
        try:
            yield
        except (Over, StaleVersion):
            pass
        except StorageError as error:
            log.warning("Session %s: %s", session_id, error)
        except Exception:
            log.exception("Session %s failed", session_id)
            with suppress(StorageError):
                await self.suspend(session_id)

    async def _take(self, fresh: Callable[[], Update[Any]], step: Callable[[Update[Any]], T]) -> tuple[Update[Any], T]:
        """Take a step, and take it afresh whenever it needs something more from the database."""
        looked_up: dict[LookUp, object] = {}
        while True:
            update = fresh()
            update.looked_up = looked_up
            try:
                return update, step(update)
            except LookUpNeeded as needed:
                read, keys = needed.look_up
                looked_up[needed.look_up] = await read(self._database, *keys)

    async def _save(self, update: Update[Any]) -> Changed:
        session = update.session
        try:
            if update.successor:
                return await self._hand_over(update, *update.successor)
            await changes.save(self._database, session, change := self._change_of(update))
        except Outdated:
            raise StaleVersion from None
        log.debug("Session %s is at version %s", session.id, session.version + 1)
        if change.status is Status.LIVE:
            return Changed(session.id, ChangeKind.PLAYED, update)
        log.info("Session %s has ended", session.id)
        return Changed(session.id, ChangeKind.ENDED, update)

    async def _hand_over(self, last: Update[Any], game: str, opening: Opening) -> Changed:
        ended = last.session
        blank = Session(0, game, ended.place, ended.language, ended.clock, "", {}, origin_id=ended.chain_id)
        first = _first_update(self.rulebooks[game], opening, blank, last.now)
        stored = (ended, self._change_of(last), first.session, self._change_of(first))
        successor = self._opened(await changes.hand_over(self._database, *stored), first)
        log.info("Session %s has ended", ended.id)
        return Changed(ended.id, ChangeKind.ENDED, last, successor)

    def _opened(self, session_id: int, first: Update[Any]) -> int:
        session = first.session = replace(first.session, id=session_id)
        log.info("Session %s of %s opened in channel %s", session_id, session.game, session.place.channel_id)
        self._announce(Changed(session_id, ChangeKind.PLAYED, first))
        return session_id

    async def _check_first_challenge(self, place: Place, actor: Actor) -> None:
        for session in await sessions.all_live_in(self._database, place.channel_id):
            with suppress(Damaged):
                other, rulebook = await self.read(session), self.rulebooks[session.game]
                if rulebook.stands_aside(other) and actor.player.user_id in rulebook.present(other):
                    raise ChallengeIsOpen(session)

    async def _make_way(self, place: Place, actor: Actor | None) -> None:
        if (running := await sessions.live_in(self._database, place.channel_id)) is None:
            return
        if not self.gives_way(await self.read(running), actor and actor.player.user_id):
            raise PlaceTaken(running)
        log.info("Session %s gives way to a new game", running.id)
        if running.parent_id is not None:
            # Its cup stops too, or that would open the next match here.
            with suppress(Over):
                await self.apply(running.parent_id, None, self._stop)
        if running.is_suspended:
            await self.drop(running.id)
            return

        def stop(update: Update[Any]) -> None:
            if update.session.version == running.version:
                self._stop(update)

        with suppress(Over):
            await self.apply(running.id, None, stop)

    def _stop(self, update: Update[Any]) -> None:
        update.act_for(None, self.rulebooks[update.session.game].stop)

    def _change_of(self, update: Update[Any]) -> Change:
        rulebook = self.rulebooks[update.session.game]
        status = rulebook.status(update.state)
        is_aside = update.session.parent_id is not None or rulebook.stands_aside(update)
        # A game that is dropped stores no new seats, so that nothing is kept of someone who declines a challenge.
        return Change(
            at=update.now,
            state=encode(update.state),
            controls=None if update.controls is None else encode(update.controls),
            status=status,
            deadline=self._deadline(rulebook, update) if status is Status.LIVE else None,
            entries=update.entries,
            seated=update.seated if status is not Status.DROPPED else {},
            rounds=update.rounds,
            repost=update.must_repost,
            notify_seats=update.notify_seats,
            archived=None if update.archived is None else encode(update.archived),
            starts_at=rulebook.starts_at(update.state) if self._has_clocks and status is Status.LIVE else None,
            holds_place=rulebook.holds_place(update.state) and not is_aside,
            explained=update.explained,
            is_quiet=update.is_quiet,
            wants_players=update.session.place.can_schedule and rulebook.wants_players(update.state),
            attended=update.attended,
            moved_to=update.moved_to,
        )

    def _deadline(self, rulebook: Rulebook[Any], update: Update[Any]) -> float | None:
        if rulebook.computer_turn(update.state):
            # Stored as a deadline that has passed, so that a restart finds the turn again.
            return update.now
        if not self._has_clocks or (wait := rulebook.wait(update)) is None:
            return None
        if update.session.deadline is not None and wait == rulebook.wait(update.before):
            return update.session.deadline
        return update.now + wait.time.total_seconds()

    def _announce(self, changed: Changed) -> None:
        update = changed.update
        if changed.kind is ChangeKind.PLAYED and update and update.moved_to:
            self._announce(Changed(changed.session_id, ChangeKind.MOVED))
        for subscriber, game in self._subscribers[changed.kind]:
            if game is None or (update and update.session.game == game):
                subscriber(changed)
        if changed.kind is ChangeKind.PLAYED and update and update.seated:
            self._announce(changed._replace(kind=ChangeKind.SEATED))


def _blank_update(
    rulebook: Rulebook[Any], opening: Opening, blank: Session, actor: Actor | None, now: float
) -> Update[Any]:
    update = Update(Snapshot(replace(blank, state=encode(opening.state)), opening.state), rulebook.rules, actor, now)
    update.must_repost = True
    return update


def _first_update(rulebook: Rulebook[Any], opening: Opening, blank: Session, now: float) -> Update[Any]:
    """Of a session that no person opens."""
    update = _blank_update(rulebook, opening, blank, None, now)
    opening.step(update)
    return update
