"""Every change to a puzzle board: one at a time for each person, stored first and shown second."""

import logging
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta

from msgspec.structs import replace

from bugbox.data import posts, puzzle_boards, puzzles, settings, uptime
from bugbox.data.database import Database
from bugbox.data.erasure import WIPE_WITHIN
from bugbox.data.errors import Outdated
from bugbox.data.puzzle_boards import StoredBoard
from bugbox.data.puzzles import Day, Puzzler
from bugbox.data.records import Place, Player
from bugbox.sessions.bugball.choosing import Controls
from bugbox.sessions.bugball.puzzles import streaks
from bugbox.sessions.bugball.puzzles.board import PuzzleBoard, fresh_controls
from bugbox.sessions.bugball.puzzles.daily import puzzle_for
from bugbox.sessions.bugball.puzzles.exercise import TRIES, Attempt, Exercise, ExerciseKind, board_name, first_try
from bugbox.sessions.bugball.puzzles.lessons import lesson
from bugbox.sessions.codec import Unreadable, decode, encode
from bugbox.sessions.errors import StaleVersion
from bugbox.sessions.locks import Locks
from bugbox.sessions.worker_pool import WorkerPool

log = logging.getLogger(__name__)

BOARDS_KEPT = timedelta(days=7)
DAYS_KEPT = timedelta(days=35)
_NO_NEWS = Puzzler({})
_FURTHEST_WEST = timedelta(hours=-12)


class Gone(Exception):
    """The board is not this person's, or is no longer kept."""


class NotOut(Exception):
    """That date has not come, where the person is."""


class TooLate(Exception):
    """The attempt was left unfinished until it no longer counts."""

    def __init__(self, day: date) -> None:
        self.day = day


class Attempts:
    def __init__(self, database: Database, now: Callable[[], float], workers: WorkerPool) -> None:
        self._database, self._now, self._workers = database, now, workers
        self._locks = Locks()
        self._swept_on: date | None = None

    async def time_at(self, place: Place) -> datetime:
        return datetime.fromtimestamp(self._now(), await settings.zone_of(self._database, place.guild_id))

    async def open_day(self, player: Player, place: Place, day: date | None, *, again: bool = False) -> PuzzleBoard:
        """The attempt that counts, if there is or can be one, and else practice. With no `day`, the one that is due.

        `again` asks for practice in place of the result of an attempt that is over.
        """
        async with self._locks[player.user_id]:
            now, puzzler = await self.time_at(place), await puzzles.puzzler(self._database, player.user_id)
            day = day or streaks.due(puzzler, now)
            record, puzzle = puzzler.days.get(day), puzzle_for(day)
            daily = Exercise(ExerciseKind.DAILY, puzzle.position, puzzle.solution, day=day)
            practice = replace(daily, kind=ExerciseKind.PRACTICE)
            if record and ((record.is_over and not again) or streaks.is_open(puzzler, day, now)):
                board = await self._find(player, daily) or await self._begin(player, _restored(daily, record))
            elif streaks.may_begin(puzzler, day, now) and not await self._find(player, practice):
                board = await self._begin(player, first_try(daily), streaks.begun(puzzler, day, now))
            elif record or day <= now.date():
                await posts.wake(self._database, place.home_id, self._now())
                return await self._resume(player, practice)
            else:
                raise NotOut
            if place.has_company:
                await puzzles.visit(self._database, player, place, day)
            return board

    async def open(self, player: Player, exercise: Exercise) -> PuzzleBoard:
        """For a lesson or a position from a review. An unfinished attempt at it is resumed."""
        async with self._locks[player.user_id]:
            return await self._resume(player, exercise)

    async def apply(self, player: Player, board_id: int, step: Callable[[PuzzleBoard], None]) -> PuzzleBoard:
        """Lock, load, let the step act, and store it. Returns the board as it then stands."""
        async with self._locks[player.user_id]:
            stored = await puzzle_boards.by_id(self._database, player.user_id, board_id)
            if stored is None or (board := _read(player, stored)) is None:
                raise Gone
            before = board.attempt, board.controls
            step(board)
            if board.to_weigh:
                board.weighed(await self._workers.run(board.to_weigh))
            if (board.attempt, board.controls) == before:
                return board
            news = await self._news(player, board.attempt)
            try:
                changed = _stored(board.attempt, board.controls)._replace(id=stored.id, version=stored.version)
                await puzzle_boards.save(self._database, player.user_id, changed, self._now(), news)
            except Outdated:
                raise StaleVersion from None
            board.version += 1
            return board

    async def tick(self) -> None:
        now = self._now()
        if (today := datetime.fromtimestamp(now, UTC).date()) != self._swept_on:
            await puzzle_boards.sweep(
                self._database,
                boards_before=now - BOARDS_KEPT.total_seconds(),
                days_before=today - DAYS_KEPT,
                streaks_from=streaks.oldest_alive(await uptime.outages(self._database), now),
                wipe_at=now + WIPE_WITHIN.total_seconds(),
            )
            self._swept_on = today

    async def _find(self, player: Player, exercise: Exercise) -> PuzzleBoard | None:
        stored = await puzzle_boards.by_name(self._database, player.user_id, exercise.name)
        return stored and _read(player, stored)

    async def _resume(self, player: Player, exercise: Exercise) -> PuzzleBoard:
        board = await self._find(player, exercise)
        if board and board.attempt.exercise == exercise and not board.attempt.is_over:
            return board
        return await self._begin(player, first_try(exercise))

    async def _begin(self, player: Player, attempt: Attempt, news: Puzzler = _NO_NEWS) -> PuzzleBoard:
        controls, now = fresh_controls(attempt), datetime.fromtimestamp(self._now(), UTC)
        # Keep the practice boards of dates that are still today somewhere, or a date just practised could count.
        spared = [board_name(ExerciseKind.PRACTICE, moment.date()) for moment in (now + _FURTHEST_WEST, now)]
        stored = await puzzle_boards.begin(
            self._database, player.user_id, _stored(attempt, controls), self._now(), news, spared=spared
        )
        return PuzzleBoard(player, stored.id, stored.version, attempt, controls)

    async def _news(self, player: Player, attempt: Attempt) -> Puzzler:
        """What the attempt changes in the person's record of days and lessons."""
        exercise, now = attempt.exercise, datetime.fromtimestamp(self._now(), UTC)
        if exercise.kind is ExerciseKind.LESSON and attempt.is_solved:
            return Puzzler({}, lessons_solved=frozenset({exercise.number}))
        if exercise.kind is not ExerciseKind.DAILY or (day := exercise.day) is None:
            return _NO_NEWS
        puzzler = await puzzles.puzzler(self._database, player.user_id)
        if not streaks.is_open(puzzler, day, now):
            raise TooLate(day)
        ended_at = now.timestamp() if attempt.is_over else None
        record = puzzler.days[day]._replace(misses=attempt.misses, is_hinted=attempt.is_hinted, ended_at=ended_at)
        if attempt.is_solved:
            return streaks.solved(puzzler, day, record, now)
        return _NO_NEWS if record == puzzler.days[day] else Puzzler({day: record})


def _stored(attempt: Attempt, controls: Controls | None) -> StoredBoard:
    return StoredBoard(0, attempt.exercise.name, 0, encode(attempt), encode(controls) if controls else None)


def _read(player: Player, stored: StoredBoard) -> PuzzleBoard | None:
    try:
        attempt = decode(stored.state, Attempt)
    except Unreadable as error:
        log.warning("Puzzle board %s is damaged: %s", stored.id, error)
        return None
    if attempt.exercise.kind is ExerciseKind.LESSON:
        # A lesson's words go with today's solution, which changes whenever the choices on offer do.
        attempt = replace(attempt, exercise=lesson(attempt.exercise.number))
    controls = None
    # With damaged controls, only a half-chosen move is lost.
    with suppress(Unreadable):
        controls = decode(stored.controls or "null", Controls | None)
    return PuzzleBoard(player, stored.id, stored.version, attempt, controls)


def _restored(daily: Exercise, record: Day) -> Attempt:
    """The attempt as far as the day's record tells of it, for when its board is no longer kept."""
    return replace(
        first_try(daily),
        misses=record.misses,
        is_hinted=bool(record.is_hinted),
        is_solved=record.is_solved,
        is_given_up=record.is_over and not record.is_solved and record.misses < TRIES,
    )
