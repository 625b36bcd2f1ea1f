"""/game replay: a finished game as an animation, or as a file for the referee."""

from datetime import UTC, datetime
from typing import TYPE_CHECKING

import msgspec
from babel.dates import format_datetime

from bugbox.bot.chat import limits
from bugbox.bot.chat.exchange import Exchange
from bugbox.bot.chat.screen import Button, Download, Menu, Option, Screen, row
from bugbox.bot.chat.taps import Tap, UnknownTap, number_in
from bugbox.bot.chat.words import Notice, dotted, escaped, lines, small
from bugbox.bot.sessions import notices
from bugbox.bot.sessions.codec import Unreadable
from bugbox.bot.sessions.table import Table
from bugbox.data import sessions
from bugbox.data.records import Session, Status
from bugbox.language import _, speaking, spoken

if TYPE_CHECKING:
    from bugbox.bot.client import Bugbox

TOPIC = "replay"
_MENU_LENGTH = 25


async def finished_here(bot: "Bugbox", exchange: Exchange) -> list[sessions.Finished]:
    if finished := await sessions.finished_in(bot.database, exchange.place, _MENU_LENGTH):
        return finished
    raise Notice(_("No game has been finished in this channel yet."))


async def finished_session(bot: "Bugbox", exchange: Exchange, session_id: int | None) -> Session:
    """A session named by a button, which counts only in its own channel."""
    session = None if session_id is None else await sessions.load(bot.database, session_id)
    if not session or session.status is not Status.FINISHED or session.place != exchange.place:
        raise UnknownTap
    return session


async def offer(bot: "Bugbox", exchange: Exchange) -> None:
    options = []
    for session, at in await finished_here(bot, exchange):
        try:
            table = Table.read(bot.games[session.game], session)
        except (Unreadable, KeyError):
            continue
        when = f"{format_datetime(datetime.fromtimestamp(at, UTC), locale=spoken())} UTC"
        options.append(Option(table.game.replays.summary(table), str(session.id), dotted(table.game.title(), when)))
    if not options:
        raise Notice(notices.damaged())
    await exchange.whisper(Screen([_("Which game?"), Menu(_("Choose a game"), Tap(TOPIC, "watch"), options)]))


async def on_tap(bot: "Bugbox", exchange: Exchange, tap: Tap) -> None:
    if tap.verb not in ("watch", "export"):
        raise UnknownTap
    session = await finished_session(bot, exchange, number_in(range(10**18), tap.value))
    allowance = limits.REPLAYS if tap.verb == "watch" else limits.PICTURES
    bot.limits.spend(allowance, exchange.user.user_id, exchange.place.guild_id)
    table = await bot.dealer.table(session)
    try:
        events = await bot.dealer.events_of(table)
    except Unreadable:
        raise Notice(notices.damaged()) from None
    replays = table.game.replays
    if tap.verb == "export":
        content = msgspec.json.format(msgspec.json.encode(replays.export(table, events)), indent=0) + b"\n"
        text = _("`bugbox referee` plays this file to the same end. It holds no names or ids.")
        await exchange.whisper(Screen([text, Download(f"{session.game}.json", content)]))
        return
    if not bot.easel.can_animate:
        raise Notice(_("I'm drawing a lot of replays just now. Try again in a minute."))
    await exchange.acknowledge()
    with speaking(session.language):
        picture = replays.whole(table, events)
        heading = _("Replay: {game}").format(game=table.game.title())
        note = "" if picture else small(_("It ended before the first move, so there is nothing to watch."))
        export = Button(_("Export"), Tap(TOPIC, "export", str(session.id)), emoji="💾")
        await exchange.publish(
            Screen([lines(f"### {heading}", escaped(replays.summary(table)), note), picture, row(export)])
        )
