"""/game replay: a finished game as an animation, or as a file for the referee."""

import asyncio
from collections.abc import Sequence
from datetime import datetime
from typing import Any

import msgspec
from babel.dates import format_date

from bugbox.bot.chat import limits
from bugbox.bot.chat.render_pool import RenderPool
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.screen import MENU_LENGTH, Button, Download, Menu, Option, Screen, back_button, row
from bugbox.bot.chat.taps import Tap, UnknownTap, number_in
from bugbox.bot.chat.words import Notice, dotted, escaped, lines, small
from bugbox.bot.faces.doors import MORE
from bugbox.bot.faces.view import DETAILS, View
from bugbox.bot.features.season_words import zone_name
from bugbox.bot.interactions.answering import Answering
from bugbox.bot.interactions.feature import Feature
from bugbox.bot.registry import KINDS
from bugbox.data import sessions, settings
from bugbox.data.database import Database
from bugbox.data.records import Place, Session, Status
from bugbox.language import _, speaking, spoken
from bugbox.sessions.codec import Unreadable
from bugbox.sessions.errors import Damaged
from bugbox.sessions.service import SessionService

TOPIC = "replay"
OPEN = Tap(TOPIC, "open")


class ReplayCommand(Feature):
    topic = TOPIC

    def __init__(
        self, answering: Answering, database: Database, service: SessionService, render_pool: RenderPool
    ) -> None:
        self._answering, self._database, self._service, self._render_pool = answering, database, service, render_pool

    async def offer(self, responder: Responder) -> None:
        # Write times in the server's zone, since a menu can't show Discord's self-adjusting timestamps.
        options, zone = [], await settings.zone_of(self._database, responder.place.guild_id)
        for session in await finished_here(self._database, responder.place):
            try:
                game = KINDS[session.game]
                view = game.face.view(game.rulebook.read(session))
            except (Unreadable, KeyError):
                continue
            ended = datetime.fromtimestamp(session.changed_at, zone)
            when = f"{format_date(ended, locale=spoken())} {ended:%H:%M} ({zone_name(zone.key)})"
            options.append(Option(game.replays.summary(view), str(session.id), dotted(game.face.title(), when)))
        if not options:
            raise Damaged
        games = Menu(_("Choose a game"), Tap(TOPIC, "watch"), options)
        await responder.show_privately(Screen([_("Which game?"), games, row(back_button(MORE))]))

    async def on_tap(self, responder: Responder, tap: Tap) -> None:
        if tap == OPEN:
            await self.offer(responder)
            return
        if tap.verb == DETAILS.verb:
            await self._show_details(responder, tap)
            return
        if tap.verb not in ("watch", "export"):
            raise UnknownTap
        session = await finished_session(self._database, responder.place, number_in(range(10**18), tap.value))
        self._answering.spend(responder, limits.REPLAYS if tap.verb == "watch" else limits.PICTURES)
        snapshot, events = await self._service.read(session), await self._service.events_of(session)
        view = KINDS[session.game].face.view(snapshot)
        # Both are built in a worker thread, since going through a long game would hold up every other game.
        if tap.verb == "export":
            await _show_privately(responder, await asyncio.to_thread(_export, view, events))
            return
        if not self._render_pool.can_animate:
            raise Notice(_("I'm drawing a lot of replays just now. Try again in a minute."))
        await responder.acknowledge()
        with speaking(session.language):
            screen = await asyncio.to_thread(_replay, view, events)
            if responder.may_speak or not (responder.place.has_company or responder.place.is_private):
                await responder.publish(screen)
                return
        await _show_privately(responder, screen)

    async def _show_details(self, responder: Responder, tap: Tap) -> None:
        session = await finished_session(self._database, responder.place, tap.session_id)
        face = KINDS[session.game].face
        if face.details is None:
            raise UnknownTap
        self._answering.spend(responder, limits.PICTURES)
        await responder.show_privately(face.details(face.view(await self._service.read(session)), tap.argument))


async def _show_privately(responder: Responder, screen: Screen) -> None:
    await responder.show_privately(Screen([*screen.blocks, row(back_button(OPEN))]))


async def finished_here(database: Database, place: Place) -> list[Session]:
    """The channel's latest finished games, newest first. Raises a `Notice` if there are none."""
    if finished := await sessions.finished_in(database, place, MENU_LENGTH):
        return finished
    raise Notice(_("No game has been finished in this channel yet."))


async def finished_session(database: Database, place: Place, session_id: int | None) -> Session:
    """Load the finished session that a button names. One from another channel is refused."""
    session = None if session_id is None else await sessions.load(database, session_id)
    if not session or session.status is not Status.FINISHED or session.place.channel_id != place.channel_id:
        raise UnknownTap
    return session


def _export(view: View[Any], events: Sequence[Any]) -> Screen:
    game = KINDS[view.session.game]
    content = msgspec.json.format(msgspec.json.encode(game.replays.export(view, events)), indent=0) + b"\n"
    text = _("This file holds every move, and no names or ids. The program `bugbox referee` can play it.")
    return Screen([text, Download(f"{game.key}.json", content)])


def _replay(view: View[Any], events: Sequence[Any]) -> Screen:
    game = KINDS[view.session.game]
    picture = game.replays.whole(view, events)
    heading = _("Replay: {game}").format(game=game.face.title())
    note = "" if picture else small(_("It ended before the first move, so there is nothing to watch."))
    export = Button(_("Export"), Tap(TOPIC, "export", str(view.session.id)), emoji="💾")
    return Screen(
        [
            lines(f"### {heading}", escaped(game.replays.summary(view)), note),
            picture,
            row(export, game.replays.button(view)),
        ]
    )
