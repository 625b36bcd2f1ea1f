"""Putting the parts of this folder together."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from bugbox.bot.boards.by_answers import PostingByAnswers
from bugbox.bot.boards.delivery import Delivery
from bugbox.bot.boards.drawing import Drawing
from bugbox.bot.boards.endings import Endings
from bugbox.bot.boards.final_replays import FinalReplays
from bugbox.bot.boards.leftovers import Leftovers
from bugbox.bot.boards.locations import Locations
from bugbox.bot.boards.new_messages import NewMessages
from bugbox.bot.boards.out_of_reach import OutOfReach
from bugbox.bot.boards.posting import Posting
from bugbox.bot.boards.publisher import Publisher
from bugbox.bot.boards.responders import Responders
from bugbox.bot.boards.shown import ShownRecord
from bugbox.bot.boards.threads import GameThreads
from bugbox.bot.boards.watcher import BoardWatcher
from bugbox.bot.chat.channels import Channels
from bugbox.bot.chat.render_pool import RenderPool
from bugbox.bot.faces.extras import Replays
from bugbox.bot.faces.face import Face
from bugbox.data.database import Database
from bugbox.data.records import Shards
from bugbox.sessions.service import SessionService
from bugbox.sessions.tasks import Tasks


class Boards(NamedTuple):
    publisher: Publisher
    watcher: BoardWatcher
    leftovers: Leftovers
    threads: GameThreads
    endings: Endings


def subscribe_boards(
    service: SessionService,
    *,
    database: Database,
    tasks: Tasks,
    own_shards: Callable[[], Shards],
    faces: Mapping[str, Face[Any]],
    replays: Mapping[str, Replays[Any]],
    channels: Channels,
    render_pool: RenderPool,
) -> Boards:
    responders, locations, record = Responders(), Locations(), ShownRecord(database)
    delivery, new_messages = Delivery(channels, responders), NewMessages(channels, responders, record)
    leftovers = Leftovers(database, own_shards, delivery, tasks)
    out_of_reach = OutOfReach(database, service, channels, locations)
    publisher = Publisher(
        service,
        own_shards,
        tasks,
        record=record,
        drawing=Drawing(database, service, faces, render_pool),
        posting=Posting(delivery, new_messages, record, locations, leftovers),
        by_answers=PostingByAnswers(delivery, responders, record, leftovers),
        responders=responders,
        leftovers=leftovers,
        out_of_reach=out_of_reach,
    )
    threads = GameThreads(database, service, faces, channels, tasks)
    final_replays = FinalReplays(service, faces, replays, render_pool, new_messages)
    endings = Endings(
        database, service, tasks, publisher=publisher, final_replays=final_replays, leftovers=leftovers, threads=threads
    )
    for part in (publisher, locations, threads, endings):
        service.subscribe(part.on_change)
    watcher = BoardWatcher(
        database, tasks, publisher=publisher, locations=locations, leftovers=leftovers, out_of_reach=out_of_reach
    )
    return Boards(publisher, watcher, leftovers, threads, endings)
