"""/forget-me, and the privacy notice."""

from contextlib import suppress
from typing import TYPE_CHECKING

import discord
from discord import app_commands

from bugbox.bot.chat import limits
from bugbox.bot.chat.exchange import Exchange
from bugbox.bot.chat.screen import confirmation
from bugbox.bot.chat.taps import Tap, UnknownTap
from bugbox.bot.chat.words import Notice, lines, small
from bugbox.bot.sessions import desk
from bugbox.data import boards, people, sessions
from bugbox.language import _

if TYPE_CHECKING:
    from bugbox.bot.client import Bugbox

TOPIC = "forget"


def privacy_notice() -> str:
    return _(
        "Privacy: I store your Discord id and name, the names of your guests, and your games and results. "
        "I count messages but never read them. `/forget-me` removes your id and those names. "
        "Messages already posted, and any backups that the bot's host keeps, remain."
    )


@app_commands.command(name="forget-me", description="Remove your name and id from Bugbox")
async def forget_me(interaction: discord.Interaction) -> None:
    async def handler(_bot: "Bugbox", exchange: Exchange) -> None:
        question = _(
            "Forget you in every server? You leave your live games, and your standings and ratings are gone for good."
        )
        await exchange.whisper(confirmation(lines(question, small(privacy_notice())), _("Forget me"), Tap(TOPIC, "me")))

    await desk.serve(interaction, handler)


async def on_tap(bot: "Bugbox", exchange: Exchange, tap: Tap) -> None:
    if not (tap.verb == "me" and tap.sure and exchange.is_from_private_message):
        raise UnknownTap
    user = exchange.user
    bot.limits.spend(limits.PICTURES, user.user_id, exchange.place.guild_id)
    live = await sessions.live_with(bot.database, user.user_id)
    for session in live:
        # Refused if they have left that game already.
        with suppress(Notice):
            await bot.dealer.change(
                session.id, lambda play: play.game.tap(play, play.tap("leave")._replace(sure=True)), user=user
            )
    await people.forget(bot.database, user.user_id, exchange.place.channel_id if exchange.is_direct else None)
    if await people.scrub(bot.database):
        await exchange.tell(_("Done. Your name and id are gone from my database."))
    else:
        bot.timekeeper.must_scrub = True
        await exchange.tell(
            _("Done. The last traces of your name and id are wiped as soon as a running backup has ended.")
        )
    for session in live:
        await boards.ask_redraw(bot.database, session.place.guild_id, session.place.home_id)
        await bot.presenter.show(session.id)
