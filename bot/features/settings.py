"""/settings: a channel's defaults, the server's behind them, and resetting standings."""

from typing import TYPE_CHECKING, NamedTuple

import discord
from discord import app_commands

from bugbox.bot.chat.exchange import Exchange
from bugbox.bot.chat.screen import DANGER, Button, Menu, Option, Screen, confirmation, row
from bugbox.bot.chat.taps import Tap, UnknownTap
from bugbox.bot.chat.words import Notice, lines, small
from bugbox.bot.sessions import desk
from bugbox.data import boards, results, settings
from bugbox.data.records import WHOLE_SERVER, Clock
from bugbox.language import LANGUAGES, _, pgettext

if TYPE_CHECKING:
    from bugbox.bot.client import Bugbox

TOPIC = "settings"
_CHANNEL, _SERVER, _DEFAULT = "channel", "server", "default"


class Setting(NamedTuple):
    title: str
    choices: dict[str, str]
    built_in: str
    """What holds when nobody has chosen."""


def _settings() -> dict[str, Setting]:
    clocks = {Clock.LIVE.value: _("live, minutes a turn"), Clock.SLOW.value: _("slow, a day a turn")}
    pings = {"on": pgettext("pings", "on"), "off": pgettext("pings", "off")}
    return {
        "language": Setting(_("Language"), LANGUAGES, _("the starter's")),
        "clock": Setting(_("Clock"), clocks, clocks[Clock.LIVE]),
        "pings": Setting(_("Pings"), pings, pings["on"]),
    }


@app_commands.command(name="settings", description="Set this channel's language, clock and pings")
async def settings_(interaction: discord.Interaction) -> None:
    async def handler(bot: "Bugbox", exchange: Exchange) -> None:
        level = _SERVER if _may_set(exchange, _SERVER) and not _may_set(exchange, _CHANNEL) else _CHANNEL
        _check(exchange, level)
        await exchange.whisper(await _panel(bot, exchange, level))

    await desk.serve(interaction, handler)


async def on_tap(bot: "Bugbox", exchange: Exchange, tap: Tap) -> None:
    level, guild_id = tap.argument, exchange.place.guild_id
    if level not in (_CHANNEL, _SERVER) or not exchange.is_from_private_message:
        raise UnknownTap
    _check(exchange, level)
    if (tap.verb, level) == ("reset", _SERVER):
        await _reset(bot, exchange, tap)
        return
    changed = []
    if tap.verb != "open":
        setting = _settings().get(tap.verb)
        if setting is None or tap.value not in (*setting.choices, _DEFAULT):
            raise UnknownTap
        home_id = _home(exchange, level)
        await settings.choose(bot.database, guild_id, home_id, tap.verb, None if tap.value == _DEFAULT else tap.value)
        changed = await boards.ask_redraw(bot.database, guild_id, home_id) if tap.verb == "language" else []
    await exchange.replace(await _panel(bot, exchange, level))
    for session_id in changed:
        await bot.presenter.show(session_id)


async def _reset(bot: "Bugbox", exchange: Exchange, tap: Tap) -> None:
    if not tap.sure:
        question = _("Wipe every leaderboard, record and rating in this server? This can't be undone.")
        await exchange.replace(confirmation(question, _("Reset standings"), tap))
        return
    await results.reset(bot.database, exchange.place.guild_id)
    await exchange.tell(_("This server's standings start from nothing."))


def _may_set(exchange: Exchange, level: str) -> bool:
    granted = exchange.interaction.permissions
    if exchange.is_direct:
        return level == _CHANNEL
    return granted.manage_guild if level == _SERVER else granted.manage_channels


def _check(exchange: Exchange, level: str) -> None:
    if not _may_set(exchange, level):
        raise Notice(
            _("Server defaults need the Manage Server permission. Ask someone who has it.")
            if level == _SERVER
            else _("A channel's settings need the Manage Channels permission. Ask someone who has it.")
        )


def _home(exchange: Exchange, level: str) -> int:
    return WHOLE_SERVER if level == _SERVER else exchange.place.home_id


async def _panel(bot: "Bugbox", exchange: Exchange, level: str) -> Screen:
    guild_id = exchange.place.guild_id
    chosen = await settings.chosen(bot.database, guild_id, _home(exchange, level))
    behind = await settings.chosen(bot.database, guild_id, WHOLE_SERVER) if level == _CHANNEL else {}
    menus = []
    for name, setting in _settings().items():
        default = setting.choices.get(behind.get(name, ""), setting.built_in)
        options = [
            Option(
                f"{setting.title}: {label}",
                value,
                _("The default") if value == _DEFAULT else None,
                value == chosen.get(name, _DEFAULT),
            )
            for value, label in {_DEFAULT: default, **setting.choices}.items()
        ]
        menus.append(Menu(setting.title, Tap(TOPIC, name, level), options))
    titles = {_CHANNEL: _("Channel settings"), _SERVER: _("Server defaults")}
    other = _CHANNEL if level == _SERVER else _SERVER
    return Screen(
        [
            lines(
                f"### {titles[level]}",
                small(_("Threads follow their channel. A new clock holds from the next game.")),
            ),
            *menus,
            row(
                Button(titles[other], Tap(TOPIC, "open", other)) if _may_set(exchange, other) else None,
                Button(_("Reset standings"), Tap(TOPIC, "reset", level), DANGER) if level == _SERVER else None,
            ),
        ]
    )
