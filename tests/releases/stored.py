"""A release's database, put under the bot in a club."""

import json
import sqlite3
from contextlib import closing

import discord

from tests.bot.club import stop

PEOPLE = ("ada", "ben", "cy", "admin")


async def restore(club, dump, session_id, *, whole=False):
    """Start the bot on this dump, with one session in the club's channel. Returns the message of its board."""
    with club.env.time_context():
        view = discord.ui.LayoutView().add_item(discord.ui.TextDisplay("An old board"))
        board = await club.bot.get_channel(club.channel.id).send(view=view)
    await stop(club.bot)
    club.path.unlink()
    with closing(sqlite3.connect(":memory:")) as database, closing(sqlite3.connect(club.path)) as file:
        database.executescript(dump)
        for table in ("sessions", "people", "tallies", "settings"):
            database.execute(f"UPDATE {table} SET guild_id = ? WHERE guild_id != 0", (club.guild.id,))
        database.execute("UPDATE people SET user_id = -id")
        for name in PEOPLE:
            database.execute("UPDATE people SET user_id = ? WHERE username = ?", (getattr(club, name).id, name))
        database.execute("UPDATE sessions SET channel_id = id")
        database.execute(
            "UPDATE sessions SET channel_id = ?1, home_id = ?1, message_id = ?2 WHERE id = ?3",
            (club.channel.id, board.id, session_id),
        )
        database.commit()
        if not whole:
            # Redrawing them all at every start would take most of the time. The first stays, for /forget-me to end.
            database.execute("PRAGMA foreign_keys = ON")
            database.execute("DELETE FROM sessions WHERE status = 'live' AND id NOT IN (1, ?)", (session_id,))
            database.commit()
        database.backup(file)
    await club.restart()
    return board


async def try_control(club, dump, session_id, control):
    """Use a control on a fresh copy of the dump. Returns what came of it."""
    message, who = await restore(club, dump, session_id), getattr(club, control["by"])
    if control["private"]:
        message = (await club.slash(who, "help")).response
    stored = "SELECT (SELECT total(version) FROM sessions), (SELECT count(*) FROM people), count(*) FROM settings"
    before, [(logged,)] = club.query(stored), club.query("SELECT max(rowid) FROM log")
    result = await club.forge(who, control["id"], control["values"], message)
    played = club.query("SELECT action FROM log WHERE rowid > ? ORDER BY rowid LIMIT 1", logged)
    return result, {
        "plays": [json.loads(action)["do"] for (action,) in played],
        "stores": club.query(stored) != before,
        "opens a form": result.modal is not None,
    }
