"""A lobby's buttons for starting at a set time and for repeating weekly, and those that ask which time was meant."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from bugbox.bot.chat import limits
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.screen import PRIMARY, Button, Done, Form, Reply, Suggestion, TextField
from bugbox.bot.chat.taps import Tap, UnknownTap, one_of
from bugbox.bot.chat.times import LONGEST_TIME
from bugbox.bot.chat.words import Notice, full_date
from bugbox.bot.faces.contests import PLAN, WEEKLY
from bugbox.bot.faces.face import Step
from bugbox.bot.game import Contest
from bugbox.bot.interactions.answering import Answering
from bugbox.bot.interactions.feature import Feature
from bugbox.bot.interactions.moves import Moves
from bugbox.bot.interactions.opener import Opener
from bugbox.bot.interactions.planning import OPEN_AT, SET_AT, Planning, check_may_plan
from bugbox.bot.registry import GAMES, KINDS
from bugbox.data import settings
from bugbox.data.database import Database
from bugbox.data.records import Clock
from bugbox.games.contest import Plan, Schedule
from bugbox.language import _
from bugbox.sessions.contests import authority
from bugbox.sessions.update import Update


class Scheduling(Feature):
    topic = PLAN.topic

    def __init__(
        self, answering: Answering, database: Database, planning: Planning, opener: Opener, moves: Moves
    ) -> None:
        self._answering, self._database, self._planning = answering, database, planning
        self._opener, self._moves = opener, moves

    async def on_tap(self, responder: Responder, tap: Tap) -> None:
        match tap.verb, tap.session_id:
            case OPEN_AT.verb, None:
                await self._open(responder, tap)
            case PLAN.verb, int(session_id) if tap.values:
                await self._change(responder, session_id, partial(_set_time, await self._typed(responder, tap)))
            case PLAN.verb, int():
                check_may_plan(responder)
                zone = await settings.zone_of(self._database, responder.place.guild_id)
                hint = _("As in 19:30, fri 19:30 or 2h. Time zone: {zone}").format(zone=zone.key)
                await responder.reply(Form(_("Start later"), tap, [TextField(_("When?"), LONGEST_TIME, hint=hint)]))
            case SET_AT.verb, int(session_id):
                plan, _rest = await self._planning.chosen(responder, tap)
                await self._change(responder, session_id, partial(_set_time, plan))
            case WEEKLY.verb, int(session_id) if tap.argument == "off":
                await self._change(responder, session_id, _stop_repeating)
            case WEEKLY.verb, int(session_id):
                check_may_plan(responder)
                await self._answering.gate.admit(responder)
                await self._change(responder, session_id, _repeat)
            case _:
                raise UnknownTap

    async def _typed(self, responder: Responder, form: Tap) -> Plan:
        check_may_plan(responder)
        try:
            return await self._planning.plan(responder, form.value, SET_AT._replace(session_id=form.session_id))
        except Suggestion:
            raise
        except Notice as notice:
            raise Suggestion(str(notice), Button(_("Try again…"), form._replace(values=()), PRIMARY)) from None

    async def _change(self, responder: Responder, session_id: int, step: Step) -> None:
        """The host's options, where these buttons are, stay open."""

        def and_stay(update: Update[Any]) -> Reply:
            step(update)
            return KINDS[update.session.game].face.tapping("options")(update)

        await self._moves.play_in(responder, session_id, and_stay if responder.is_from_private_message else step)

    async def _open(self, responder: Responder, tap: Tap) -> None:
        """Open the drive or cup, now that the person has chosen which reading of `when` they meant."""
        self._answering.spend(responder, limits.PICTURES)
        plan, rest = await self._planning.chosen(responder, tap)
        match rest.split(".", 2):
            case key, clock, options if isinstance(contest := KINDS.get(key), Contest):
                opening, chosen_clock = contest.opening_from(options, plan), one_of(Clock, clock) if clock else None
                await self._opener.open(responder, key, opening, chosen_clock, in_thread=False, done=_is_set(plan))
            case _:
                raise UnknownTap


def _is_set(plan: Plan) -> Done:
    return Done(_("It is set for {when}.").format(when=full_date(plan.at)))


def _set_time(plan: Plan, update: Update[Any]) -> Done:
    old = _plan_of(update)
    update.act_for(_planner(update), Schedule(replace(plan, is_weekly=bool(old and old.is_weekly))))
    return _is_set(plan)


def _repeat(update: Update[Any]) -> None:
    if plan := _plan_of(update):
        update.act_for(_planner(update), Schedule(replace(plan, is_weekly=True)))


def _stop_repeating(update: Update[Any]) -> None:
    """Stop the weekly repeat. Anyone who may end the drive or cup may do this."""
    if plan := _plan_of(update):
        update.act_for(authority(update), Schedule(plan.once))


def _planner(update: Update[Any]) -> int | None:
    """Manage Events lets anyone schedule as a moderator (seat None). Create Events covers only one's own lobby."""
    return None if update.manages_events else authority(update)


def _plan_of(update: Update[Any]) -> Plan | None:
    if update.session.game in GAMES:
        raise UnknownTap
    plan: Plan | None = update.state.plan
    return plan
