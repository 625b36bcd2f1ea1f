"""/settings: one's own, a channel's defaults, the server's behind them, and resetting standings."""

from collections.abc import Sequence
from typing import NamedTuple

import discord

from bugbox.bot.boards.publisher import Publisher
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.screen import (
    DANGER,
    Button,
    Buttons,
    Menu,
    Option,
    Screen,
    back_button,
    confirmation,
    menu_button,
    row,
)
from bugbox.bot.chat.taps import Tap, UnknownTap
from bugbox.bot.chat.words import Notice, lines, small
from bugbox.bot.faces.doors import OWN_SETTINGS
from bugbox.bot.features import moderators, own_settings
from bugbox.bot.interactions.answering import Answering
from bugbox.bot.interactions.feature import Command, Feature, command
from bugbox.data import results, seasons, settings
from bugbox.data.database import Database
from bugbox.data.records import WHOLE_SERVER, Clock
from bugbox.language import LANGUAGES, _, pgettext

TOPIC = OWN_SETTINGS.topic
_OWN, _CHANNEL, _SERVER, _DEFAULT = OWN_SETTINGS.argument, "channel", "server", "default"
OPEN, SERVER_PANEL = OWN_SETTINGS, OWN_SETTINGS._replace(argument=_SERVER)
TIME_ZONE, POSTS = Tap("zone", "open"), Tap("posts", "open")
"""These open panels that other features handle."""


class Setting(NamedTuple):
    title: str
    choices: dict[str, str]
    built_in: str
    """The value that applies when nobody has chosen one."""


def _settings() -> dict[str, Setting]:
    clocks = {Clock.LIVE.value: _("live, a few minutes a turn"), Clock.SLOW.value: _("slow, a day a turn")}
    pings = {"on": pgettext("pings", "on"), "off": pgettext("pings", "off")}
    return {
        "language": Setting(_("Language"), LANGUAGES, _("the starter's")),
        "clock": Setting(_("Clock"), clocks, clocks[Clock.LIVE]),
        "pings": Setting(_("Pings"), pings, pings["on"]),
    }


class Settings(Feature):
    topic = TOPIC
    works_anywhere = True

    def __init__(self, answering: Answering, database: Database, publisher: Publisher) -> None:
        self._answering, self._database, self._publisher = answering, database, publisher

    def commands(self) -> Sequence[Command]:
        return [
            command("settings", "Your own pings and challenges, and this channel's language and clock", self._settings)
        ]

    async def _settings(self, interaction: discord.Interaction) -> None:
        async def handler(responder: Responder) -> None:
            await responder.send_private(await self._panel(responder, first_panel(responder).argument))

        await self._answering.serve(interaction, handler, anywhere=True)

    async def on_tap(self, responder: Responder, tap: Tap) -> None:
        level = tap.argument
        if level not in (_OWN, _CHANNEL, _SERVER) or not responder.is_from_private_message:
            raise UnknownTap
        _check(responder, level)
        if (tap.verb, level) == ("reset", _SERVER):
            await self._reset(responder, tap)
            return
        if tap.verb != "open" and level == _OWN:
            await own_settings.choose(self._database, responder, tap)
        elif tap.verb != "open":
            await self._choose(responder.place.guild_id, _home(responder, level), tap.verb, tap.value)
        await responder.replace(await self._panel(responder, level))

    async def _choose(self, guild_id: int, home_id: int, name: str, value: str) -> None:
        setting = _settings().get(name)
        if setting is None or value not in (*setting.choices, _DEFAULT):
            raise UnknownTap
        await settings.choose(self._database, guild_id, home_id, name, None if value == _DEFAULT else value)
        if name == "language":
            await self._publisher.redraw_under(guild_id, home_id or None)

    async def _reset(self, responder: Responder, tap: Tap) -> None:
        if not tap.sure:
            question = _("Wipe every leaderboard, record and rating in this server? This can't be undone.")
            await responder.replace(confirmation(question, _("Reset standings"), tap, SERVER_PANEL))
            return
        # Award the finished months first, so that their champions keep them in their albums.
        await seasons.award(self._database, responder.place.guild_id, responder.interaction.created_at.timestamp())
        await results.reset(self._database, responder.place.guild_id)
        done = _("This server's standings start from nothing.")
        await responder.replace(Screen([done, row(back_button(SERVER_PANEL))]))

    async def _panel(self, responder: Responder, level: str) -> Screen:
        if level == _OWN:
            footnote = "" if _may_set(responder, _CHANNEL) else _needs(_CHANNEL)
            return await own_settings.panel(self._database, responder, OPEN, _other_panels(responder, level), footnote)
        guild_id = responder.place.guild_id
        chosen = await settings.chosen(self._database, guild_id, _home(responder, level))
        behind = await settings.chosen(self._database, guild_id, WHOLE_SERVER) if level == _CHANNEL else {}
        menus = []
        for name, setting in _settings().items():
            default = setting.choices.get(behind.get(name, ""), setting.built_in)
            inherited = _("as the server ({value})") if level == _CHANNEL and guild_id else _("the default ({value})")
            options = [
                Option(f"{setting.title}: {label}", value, is_chosen=value == chosen.get(name, _DEFAULT))
                for value, label in {_DEFAULT: inherited.format(value=default), **setting.choices}.items()
            ]
            menus.append(Menu(setting.title, Tap(TOPIC, name, level), options))
        return Screen(
            [
                lines(
                    f"### {_titles()[level]}",
                    small(
                        _(
                            "The language is for boards, replays, leaderboards and cards. "
                            "Commands and private replies, like this one, follow each person's own Discord."
                        )
                    ),
                    small(_("Threads follow their channel. A new clock holds from the next game.")),
                ),
                *menus,
                Buttons(
                    [
                        Button(_("Time zone"), TIME_ZONE, emoji="🌍") if level == _SERVER else None,
                        *_other_panels(responder, level),
                        Button(_("Reset standings"), Tap(TOPIC, "reset", level), DANGER) if level == _SERVER else None,
                        menu_button(),
                    ],
                    per_row=1,
                ),
            ]
        )


def first_panel(responder: Responder) -> Tap:
    return OPEN._replace(argument=next(level for level in (_CHANNEL, _SERVER, _OWN) if _may_set(responder, level)))


def may_order_posts(responder: Responder) -> bool:
    place, granted = responder.place, responder.interaction.permissions
    return place.can_schedule and (granted.manage_channels or granted.manage_messages)


def _titles() -> dict[str, str]:
    return {_OWN: _("My settings"), _CHANNEL: _("Channel settings"), _SERVER: _("Server defaults")}


def _other_panels(responder: Responder, shown: str) -> list[Button]:
    panels = [
        Button(title, OPEN._replace(argument=level))
        for level, title in _titles().items()
        if level != shown and _may_set(responder, level)
    ]
    if shown == first_panel(responder).argument and may_order_posts(responder):
        panels.insert(0, Button(_("Daily puzzle and champions"), POSTS, emoji="📣"))
    return panels + [Button(_("For moderators"), moderators.PANEL, emoji="🛡️")] * moderators.is_for(responder)


def _may_set(responder: Responder, level: str) -> bool:
    if level == _OWN:
        return True
    granted = responder.interaction.permissions
    if not responder.place.is_server:
        return level == _CHANNEL
    return granted.manage_guild if level == _SERVER else granted.manage_channels


def _check(responder: Responder, level: str) -> None:
    if not _may_set(responder, level):
        raise Notice(_needs(level))


def _needs(level: str) -> str:
    if level == _SERVER:
        return _("Server defaults need the Manage Server permission. Ask someone who has it.")
    return _("A channel's settings need the Manage Channels permission. Ask someone who has it.")


def _home(responder: Responder, level: str) -> int:
    return WHOLE_SERVER if level == _SERVER else responder.place.home_id
