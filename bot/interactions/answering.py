"""Where every interaction comes in and is handed on. Whatever happens next, it gets an answer."""

import logging
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import suppress
from typing import Any, cast

import discord
from cachetools import LRUCache

from bugbox.bot.chat import permissions
from bugbox.bot.chat.failures import Undelivered, best_effort
from bugbox.bot.chat.limits import MOVES, Allowance, Limits
from bugbox.bot.chat.origin import Origin
from bugbox.bot.chat.render_pool import RenderPool
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.screen import CANCEL, MENU, Screen, Suggestion, menu_button, row
from bugbox.bot.chat.taps import Tap, UnknownTap
from bugbox.bot.chat.uploads import Uploads
from bugbox.bot.chat.words import Notice
from bugbox.bot.faces import notices
from bugbox.bot.faces.doors import with_play_button
from bugbox.bot.interactions.crowd_taps import CrowdTaps
from bugbox.bot.interactions.feature import Feature
from bugbox.bot.interactions.gate import Gate
from bugbox.bot.interactions.introductions import Introductions
from bugbox.bot.interactions.judge import Judge
from bugbox.bot.interactions.moves import Moves
from bugbox.data import people
from bugbox.data.database import Database
from bugbox.data.errors import StorageError
from bugbox.data.records import Player
from bugbox.language import _, speaking
from bugbox.sessions.errors import Over, PlaceTaken, SessionError
from bugbox.sessions.tasks import Tasks

log = logging.getLogger(__name__)

Handler = Callable[[Responder], Awaitable[None]]


class Answering:
    def __init__(
        self,
        database: Database,
        render_pool: RenderPool,
        tasks: Tasks,
        language_for: Callable[[discord.Interaction], str],
        gate: Gate,
    ) -> None:
        self._database, self._render_pool, self._tasks = database, render_pool, tasks
        self.language_for, self.gate = language_for, gate
        self._limits, self._uploads, self._introductions = Limits(), Uploads(), Introductions(database)
        self._seen: LRUCache[int, None] = LRUCache(5000)
        """The ids of recent interactions, since the gateway may send one twice."""
        self._names: LRUCache[tuple[int, int], Player] = LRUCache(5000)

    def spend(self, origin: Origin, allowance: Allowance) -> None:
        self._limits.spend(allowance, origin.user.user_id, origin.place.scope_id)

    async def serve(
        self,
        interaction: discord.Interaction,
        handler: Handler,
        allowance: Allowance | None = MOVES,
        *,
        anywhere: bool = False,
    ) -> None:
        """With `anywhere`, it is for the handler to hold the person to the server's rules, if they apply."""
        if interaction.id in self._seen:
            return
        self._seen[interaction.id] = None
        responder = Responder(interaction, self.language_for(interaction), self._render_pool, self._uploads)
        with speaking(responder.language), self._tasks.in_flight():
            async with responder.in_time():
                trouble = await self._handle(responder, handler, allowance, anywhere)
                if isinstance(trouble, Suggestion):
                    async with best_effort("send a private reply"):
                        await responder.show_privately(_with_a_way_back(responder, trouble.screen))
                elif trouble:
                    await responder.tell(trouble)
            if not responder.place.has_bot:
                await self._introductions.give(responder)
            await self.note_name(responder)

    async def note_name(self, origin: Origin) -> None:
        """Store the person's name if it has changed, so that standings show the newest."""
        key = (origin.place.scope_id, origin.user.user_id)
        if self._names.get(key) != origin.user:
            with suppress(StorageError):
                await people.rename(self._database, origin.place.scope_id, origin.user)
                self._names[key] = origin.user

    async def _handle(
        self, responder: Responder, handler: Handler, allowance: Allowance | None, anywhere: bool
    ) -> str | Suggestion | None:
        """Returns what went wrong, for the person."""
        if self._tasks.is_stopping:
            return _("I'm restarting. Your game is safe, so try again in a moment.")
        try:
            if allowance:
                self.spend(responder, allowance)
            if not anywhere:
                await self.gate.admit(responder)
            await handler(responder)
        except Suggestion as suggestion:
            return suggestion
        except Notice as notice:
            return str(notice)
        except (Over, PlaceTaken) as error:
            return with_play_button(notices.turned_down(error))
        except SessionError as error:
            return notices.turned_down(error)
        except StorageError as error:
            log.warning("The database failed %s: %s", _where(responder), error)
            return notices.storage_trouble(error)
        except Undelivered as error:
            log.warning("Discord did not take an answer %s: %s", _where(responder), error)
            return permissions.blocked() if error.was_blocked else _("Discord didn't take my answer. Please try again.")
        except Exception:
            log.exception("An interaction failed %s", _where(responder))
            return _("Something went wrong on my side. Your game is saved: `/game show` brings it back.")
        return None


class Router:
    """Sends each tap, menu choice and form to the game or feature that its topic names."""

    def __init__(
        self, answering: Answering, judge: Judge, moves: Moves, crowd_taps: CrowdTaps, features: Iterable[Feature]
    ) -> None:
        self._answering, self._judge, self._moves, self._crowd_taps = answering, judge, moves, crowd_taps
        self._features = {feature.topic: feature for feature in features}

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await self._answering.serve(interaction, self._route, None, anywhere=True)

    async def _route(self, responder: Responder) -> None:
        data = _data(responder)
        tap = Tap.parse(str(data.get("custom_id")), tuple(_values(data)))
        session_id = tap.session_id if tap.topic in self._moves.faces else None
        if session_id is not None and tap.verb in self._judge.early_taps(tap.topic).together:
            if not await self._crowd_taps.take(responder, tap, session_id):
                await self._moves.on_tap(responder, tap, session_id)
            return
        self._answering.spend(responder, MOVES)
        if self._judge.is_repeat(responder, tap):
            await responder.acknowledge()
            if session_id is not None:
                await self._moves.catch_up(responder, tap, session_id)
            return
        with self._judge.in_hand(responder, tap):
            if session_id is not None:
                await self._moves.on_tap(responder, tap, session_id)
            elif feature := self._features.get(tap.topic):
                # A control that names a session or a puzzle board belongs to one that is under way, or over.
                if tap.session_id is None and not feature.works_anywhere:
                    await self._answering.gate.admit(responder)
                await feature.on_tap(responder, tap)
            else:
                raise Notice(_("Nothing was changed.")) if tap == CANCEL else UnknownTap()


def _with_a_way_back(origin: Origin, screen: Screen) -> Screen:
    """A refusal that takes the place of a private panel must not strand the person."""
    if not origin.is_from_private_message or any(tap.topic == MENU.topic for tap in screen.taps()):
        return screen
    return Screen([*screen.blocks, row(menu_button())])


def _data(origin: Origin) -> dict[str, Any]:
    return cast("dict[str, Any]", origin.interaction.data or {})


def _values(data: dict[str, Any]) -> Iterator[str]:
    """A menu's choices, or a form's texts in their order."""
    yield from map(str, data.get("values") or ())
    if "value" in data:
        yield str(data["value"] or "")
    for child in (*data.get("components", ()), *filter(None, [data.get("component")])):
        yield from _values(child)


def _where(origin: Origin) -> str:
    return f"in channel {origin.place.channel_id}, on {_data(origin).get('custom_id') or _data(origin).get('name')!r}"
