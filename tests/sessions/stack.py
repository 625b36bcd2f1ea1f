"""The session service alone: no Discord, no pictures, and a clock that the test moves."""

from contextlib import asynccontextmanager

from bugbox.data import boards, sessions
from bugbox.data.database import Database
from bugbox.data.records import Clock, Place, Player
from bugbox.sessions.beetle.rulebook import RULEBOOK as BEETLE
from bugbox.sessions.bugball.rulebook import RULEBOOK as BUGBALL
from bugbox.sessions.computer_turns import ComputerTurns
from bugbox.sessions.retention import Retention
from bugbox.sessions.scheduler import Scheduler
from bugbox.sessions.service import ChangeKind, SessionService
from bugbox.sessions.tasks import Tasks
from bugbox.sessions.update import Actor
from bugbox.sessions.uptime import TICK_SECONDS, Uptime
from bugbox.sessions.worker_pool import WorkerPool


class Stack:
    ada, ben = Actor(Player(1, "Ada", "ada")), Actor(Player(2, "Ben", "ben"))
    place = Place(5, 6, 6)

    def __init__(self, database, rulebooks):
        self.database, self.time, self.heard = database, 1_800_000_000.0, []
        self.tasks, self.workers = Tasks(), WorkerPool()
        self.service = SessionService(database, rulebooks, lambda: self.time)
        self.uptime = Uptime(database, lambda: 1)
        self.uptime.connect(0)
        computer_turns = ComputerTurns(self.service, self.workers, self.tasks)
        self.scheduler = Scheduler(database, self.service, self.uptime, computer_turns, self.tasks)
        self.retention = Retention(database, self.service, self.uptime)
        self.service.subscribe(computer_turns.on_change)
        self.service.subscribe(self.heard.append, *set(ChangeKind) - {ChangeKind.SEATED})

    async def open(self, game, opening, actor=ada, place=place):
        return await self.service.open(game, opening, place, actor, language="en", clock=Clock.LIVE)

    async def act(self, session_id, actor, action):
        await self.service.apply(session_id, actor, lambda update: update.act(action), at=self.place)
        await self.tasks.finish(60)

    async def snapshot(self, session_id):
        return await self.service.read(await sessions.load(self.database, session_id))

    async def tick(self):
        # Deadlines count only on boards that have been shown.
        for session_id in await boards.behind(self.database, self.uptime.shards, float("inf"), 100):
            await boards.mark_shown(self.database, session_id, boards.Shown(10**6, 1, None, None))
        await self.scheduler.tick()
        await self.retention.tick()
        await self.tasks.finish(60)

    async def wait(self, seconds):
        for _ in range(round(seconds / (3 * TICK_SECONDS))):
            self.time += 3 * TICK_SECONDS
            await self.tick()

    async def query(self, statement):
        return [tuple(row) for row in await self.database.read(statement)]


@asynccontextmanager
async def open_stack(path, rulebooks=(BEETLE, BUGBALL)):
    database = Database(path)
    await database.open()
    await database.write("PRAGMA synchronous = OFF")
    stack = Stack(database, rulebooks)
    try:
        await stack.retention.member_of([stack.place.guild_id])
        await stack.tick()
        yield stack
    finally:
        stack.workers.close()
        await database.close()
