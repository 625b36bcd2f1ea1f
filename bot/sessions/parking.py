"""Telling players where their game is, when its own channel can't be reached."""

import discord

from bugbox.bot.chat.failures import at_best
from bugbox.bot.sessions import notices
from bugbox.data.records import NO_GUILD, Session, Status
from bugbox.language import speaking


async def tell_of_parking(client: discord.Client, session: Session, *, is_home_gone: bool) -> None:
    """In a thread's channel if there is one, and otherwise in direct messages."""
    if session.status is not Status.LIVE or session.place.guild_id == NO_GUILD:
        return
    with speaking(session.language):
        sentence = notices.out_of_reach(session.place.channel_id)
    if session.place.channel_id != session.place.home_id and not is_home_gone:
        async with at_best("tell a thread's channel about its game"):
            await client.get_partial_messageable(session.place.home_id).send(sentence)
            return
    for user_id in {player.user_id for player in session.players.values()}:
        async with at_best("tell a player about their game"):
            await (await client.create_dm(discord.Object(user_id))).send(sentence)
