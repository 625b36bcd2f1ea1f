"""Putting the parts of this folder together."""

from collections.abc import Callable, Mapping
from typing import Any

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
from bugbox.bot.chat.channels import Channels
from bugbox.bot.chat.render_pool import RenderPool
from bugbox.bot.faces.extras import Replays
from bugbox.bot.faces.face import Face
from bugbox.data.database import Database
from bugbox.data.records import Shards
from bugbox.sessions.service import ChangeKind, SessionService
from bugbox.sessions.tasks import Tasks
from bugbox.sessions.uptime import Uptime


class Boards:
    def __init__(
        self,
        service: SessionService,
        *,
        database: Database,
        tasks: Tasks,
        own_shards: Callable[[], Shards],
        uptime: Uptime,
        faces: Mapping[str, Face[Any]],
        replays: Mapping[str, Replays[Any]],
        channels: Channels,
        render_pool: RenderPool,
    ) -> None:
        locations = Locations()
        service.subscribe(locations.on_drop, ChangeKind.DROPPED)
        self.routes = routes = Routes(database, channels, Tokens(), locations, own_shards)
        self.leftovers, out_of_reach = Leftovers(database, routes, tasks), OutOfReach(database, service, routes)
        posting = Posting(database, locations, self.leftovers)
        self.publisher = Publisher(
            database,
            service,
            tasks,
            uptime,
            faces=faces,
            replays=replays,
            render_pool=render_pool,
            routes=routes,
            posting=posting,
            out_of_reach=out_of_reach,
        )
        self.threads = GameThreads(database, service, faces, tasks, channels=channels, leftovers=self.leftovers)
        self.endings = Endings(database, service, tasks, self.publisher, self.threads)
        self.watcher = BoardWatcher(database, tasks, self.publisher, locations, out_of_reach)
