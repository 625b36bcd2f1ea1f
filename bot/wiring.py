"""Putting the bot's parts together. Each is given what it needs, and none is given the client."""

from collections.abc import Callable

import discord

from bugbox.bot.beetle.draw_mine import DrawMine
from bugbox.bot.boards.endings import Endings
from bugbox.bot.boards.leftovers import Leftovers
from bugbox.bot.boards.locations import Locations
from bugbox.bot.boards.out_of_reach import OutOfReach
from bugbox.bot.boards.posting import Posting
from bugbox.bot.boards.publisher import Publisher
from bugbox.bot.boards.routes import Routes
from bugbox.bot.boards.threads import GameThreads
from bugbox.bot.boards.tokens import Tokens
from bugbox.bot.boards.watcher import BoardWatcher
from bugbox.bot.bugball.cup.threads import CupChat
from bugbox.bot.bugball.puzzles.boards import PuzzleBoards
from bugbox.bot.bugball.puzzles.lesson_list import Lessons
from bugbox.bot.bugball.puzzles.opening import DailyPuzzle
from bugbox.bot.bugball.puzzles.playing import EARLY_TAPS
from bugbox.bot.bugball.puzzles.review import GameReview
from bugbox.bot.bugball.puzzles.taps import TOPIC
from bugbox.bot.bugball.run_out import RunOut
from bugbox.bot.chat.channels import Channels
from bugbox.bot.chat.emojis import Emojis
from bugbox.bot.chat.render_pool import RenderPool
from bugbox.bot.features.album import Albums
from bugbox.bot.features.family import Family
from bugbox.bot.features.forget import Forget
from bugbox.bot.features.game_group import GameGroup
from bugbox.bot.features.guest_list import GuestList
from bugbox.bot.features.guide import RulesCommand
from bugbox.bot.features.leaderboard import Leaderboard
from bugbox.bot.features.menu.play import Play
from bugbox.bot.features.moderation.bars import Bars
from bugbox.bot.features.moderation.panel import Moderation
from bugbox.bot.features.moderation.role_panel import RolePanel
from bugbox.bot.features.moderation.unlisting import Unlisting
from bugbox.bot.features.nights import table
from bugbox.bot.features.nights.alerting import Alerting
from bugbox.bot.features.nights.champion_role import ChampionRole
from bugbox.bot.features.nights.following import Following
from bugbox.bot.features.nights.server_events import ServerEvents
from bugbox.bot.features.posts.panel import PostsPanel
from bugbox.bot.features.posts.poster import Poster
from bugbox.bot.features.rematch import Rematch
from bugbox.bot.features.replay import ReplayCommand
from bugbox.bot.features.scheduling import Scheduling
from bugbox.bot.features.settings import Settings
from bugbox.bot.features.stats import Stats
from bugbox.bot.features.time_zone import TimeZone
from bugbox.bot.features.welcome import Welcome
from bugbox.bot.interactions.answering import Answering, Router
from bugbox.bot.interactions.crowd_taps import CrowdTaps
from bugbox.bot.interactions.feature import Command
from bugbox.bot.interactions.gate import Gate
from bugbox.bot.interactions.judge import Judge
from bugbox.bot.interactions.moves import Moves
from bugbox.bot.interactions.opener import Opener
from bugbox.bot.interactions.planning import Planning
from bugbox.bot.registry import GAMES, KINDS
from bugbox.bot.ticker import Ticker
from bugbox.data.database import Database
from bugbox.data.forgotten import Forgotten
from bugbox.data.records import Shards
from bugbox.sessions.bugball.cup.organiser import Organiser
from bugbox.sessions.bugball.puzzles.attempts import Attempts
from bugbox.sessions.bugball.puzzles.reviews import Reviews
from bugbox.sessions.computer_turns import ComputerTurns
from bugbox.sessions.retention import Retention
from bugbox.sessions.scheduler import Scheduler
from bugbox.sessions.service import ChangeKind, SessionService
from bugbox.sessions.tasks import Tasks
from bugbox.sessions.uptime import Uptime
from bugbox.sessions.worker_pool import WorkerPool


class Parts:
    def __init__(
        self,
        database: Database,
        channels: Channels,
        *,
        now: Callable[[], float],
        own_shards: Callable[[], Shards],
        language_for: Callable[[discord.Interaction], str],
        language_in: Callable[[discord.Guild | None], str],
        has_clocks: bool,
        forgotten: Forgotten | None,
    ) -> None:
        self.tasks = tasks = Tasks()
        self.emojis = Emojis({name: draw for game in GAMES.values() for name, draw in game.face.icons.items()})
        self.workers, self.render_pool = WorkerPool(), RenderPool(self.emojis)

        service = SessionService(database, [kind.rulebook for kind in KINDS.values()], now, has_clocks=has_clocks)
        self.service, self.uptime = service, Uptime(database, lambda: own_shards().total)
        self.computer_turns = ComputerTurns(service, self.workers, tasks)
        self.retention = Retention(database, service, self.uptime, forgotten)
        service.subscribe(self.computer_turns.on_change)

        faces = {key: kind.face for key, kind in KINDS.items()}
        locations = Locations()
        service.subscribe(locations.on_leaving, ChangeKind.DROPPED, ChangeKind.MOVED)
        routes = Routes(database, channels, Tokens(), locations, own_shards)
        leftovers, out_of_reach = Leftovers(database, routes, tasks), OutOfReach(database, service, routes)
        publisher = Publisher(
            database,
            service,
            tasks,
            self.uptime,
            faces=faces,
            replays={key: kind.replays for key, kind in KINDS.items()},
            render_pool=self.render_pool,
            routes=routes,
            posting=Posting(database, locations, leftovers),
            out_of_reach=out_of_reach,
        )
        threads = GameThreads(
            database, service, faces, tasks, channels=channels, publisher=publisher, leftovers=leftovers
        )
        endings = Endings(database, service, tasks, publisher, threads, table_after=table.after)
        self.watcher = BoardWatcher(database, tasks, publisher, locations, out_of_reach)
        cup_chat = CupChat(database, service, routes, publisher, endings=endings, threads=threads)
        organiser = Organiser(database, service, self.uptime, tasks, cup_chat)
        scheduler = Scheduler(database, service, self.uptime, self.computer_turns, tasks)
        poster = Poster(database, channels, self.render_pool, now=now, uptime=self.uptime, tasks=tasks)
        attempts = Attempts(database, now, self.workers)
        champion_role = ChampionRole(database, channels, now=now, uptime=self.uptime, tasks=tasks)
        alerting = Alerting(database, service, channels, self.uptime, tasks)
        events = ServerEvents(database, service, channels, self.uptime, tasks)
        timed = (scheduler, organiser, publisher, leftovers, attempts, self.retention)
        self.ticker = Ticker([part.tick for part in (*timed, alerting, events, champion_role, poster)])

        gate = Gate(database, now)
        self.answering = answering = Answering(database, self.render_pool, tasks, language_for, gate)
        early_taps = {key: face.early_taps for key, face in faces.items()}
        self.judge = judge = Judge(database, service, {**early_taps, TOPIC: EARLY_TAPS})
        service.subscribe(judge.on_change)
        moves = Moves(database, service, faces, publisher, self.workers, judge=judge, gate=gate, threads=threads)
        opener = Opener(database, service, moves, threads, gate=gate, contests=KINDS.keys() - GAMES.keys())
        planning = Planning(database, now)

        rematch = Rematch(answering, database, service, opener, moves)
        replay = ReplayCommand(answering, database, service, self.render_pool)
        game_group = GameGroup(answering, database, service, moves=moves, rematch=rematch, replay=replay)
        self.welcome = Welcome(database, channels, self.render_pool, language_in)
        puzzle_boards = PuzzleBoards(database, attempts, judge)
        features = [
            DailyPuzzle(answering, database, attempts, puzzle_boards),
            Lessons(answering, database, puzzle_boards),
            GameReview(answering, database, service, Reviews(service, self.workers, tasks), puzzle_boards),
            rematch,
            replay,
            Leaderboard(answering, database, now),
            Stats(answering, database),
            Albums(answering, database, now),
            RulesCommand(answering, database),
            Play(answering, database, service, opener, game_group),
            DrawMine(answering, database, service, publisher),
            Family(answering, database, self.retention, publisher),
            GuestList(database),
            RunOut(answering, database, service, opener),
            Following(database, service, gate),
            Moderation(database, publisher),
            Bars(database, service, gate),
            RolePanel(database),
            Unlisting(database),
            Scheduling(answering, database, planning, opener, moves),
            Settings(answering, database, publisher),
            TimeZone(database, now),
            PostsPanel(database, now),
            Forget(answering, database, self.retention, publisher, champion_role),
        ]
        self.router = Router(answering, judge, moves, CrowdTaps(service, judge, moves, publisher, tasks), features)
        self.commands: list[Command] = [
            *(game.commands(answering, opener, moves, planning) for game in GAMES.values()),
            game_group,
            *(command for feature in features for command in feature.commands()),
        ]
