"""A lobby's buttons for starting at a set time, and for repeating every week."""

from typing import Any

from msgspec.structs import replace

from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.screen import Form, TextField
from bugbox.bot.chat.taps import Tap, UnknownTap
from bugbox.bot.chat.times import LONGEST_TIME
from bugbox.bot.faces.contests import PLAN, WEEKLY
from bugbox.bot.features.feature import Feature
from bugbox.bot.interactions.moves import Moves
from bugbox.bot.interactions.planning import Planning, check_may_plan
from bugbox.bot.registry import GAMES
from bugbox.data import settings
from bugbox.data.database import Database
from bugbox.games.contest import Plan, Schedule
from bugbox.language import _
from bugbox.sessions.contests import authority
from bugbox.sessions.update import Update


class Scheduling(Feature):
    topic = PLAN.topic

    def __init__(self, database: Database, planning: Planning, moves: Moves) -> None:
        self._database, self._planning, self._moves = database, planning, moves

    async def on_tap(self, responder: Responder, tap: Tap) -> None:
        if tap.session_id is None or tap.verb not in (PLAN.verb, WEEKLY.verb):
            raise UnknownTap
        if (tap.verb, tap.argument) == (WEEKLY.verb, "off"):
            await self._moves.play_in(responder, tap.session_id, _stop_repeating)
            return
        check_may_plan(responder)
        if tap.verb == PLAN.verb and not tap.values:
            zone = await settings.zone_of(self._database, responder.place.guild_id)
            hint = _("As in 19:30, fri 19:30 or 2h. Time zone: {zone}").format(zone=zone.key)
            await responder.reply(Form(_("Start later"), tap, [TextField(_("When?"), LONGEST_TIME, hint=hint)]))
            return
        typed = await self._planning.plan(responder, tap.value if tap.verb == PLAN.verb else None, is_weekly=False)

        def step(update: Update[Any]) -> None:
            old = _plan_of(update)
            if typed:
                update.act_for(None, Schedule(replace(typed, is_weekly=bool(old and old.is_weekly))))
            elif old:
                update.act_for(None, Schedule(replace(old, is_weekly=True)))

        await self._moves.play_in(responder, tap.session_id, step)


def _stop_repeating(update: Update[Any]) -> None:
    """Whoever may end it may do this too."""
    if plan := _plan_of(update):
        update.act_for(authority(update), Schedule(replace(plan, is_weekly=False)))


def _plan_of(update: Update[Any]) -> Plan | None:
    if update.session.game in GAMES:
        raise UnknownTap
    plan: Plan | None = update.state.plan
    return plan
