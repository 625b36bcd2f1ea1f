"""A release's database, put under the bot in a club."""

import json
import sqlite3
from contextlib import closing

import discord

from tests.bot.club import PEOPLE as PEOPLE_MENU
from tests.bot.club import ids_of, shown, stop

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
        for table in tables_with(database, "guild_id"):
            database.execute(f"UPDATE {table} SET guild_id = ? WHERE guild_id != 0", (club.guild.id,))
        then = dict(database.execute("SELECT username, user_id FROM people"))
        for table in tables_with(database, "user_id"):
            database.execute(f"UPDATE {table} SET user_id = -user_id")
            for name in then.keys() & PEOPLE:
                database.execute(
                    f"UPDATE {table} SET user_id = ? WHERE user_id = ?", (getattr(club, name).id, -then[name])
                )
        database.execute("UPDATE sessions SET channel_id = id")
        database.execute(
            "UPDATE sessions SET channel_id = ?1, home_id = ?1, message_id = ?2 WHERE id = ?3",
            (club.channel.id, board.id, session_id),
        )
        database.commit()
        if not whole:
            # Redrawing them all at every start would take most of the time. The first stays, for /forget-me to end.
            database.execute("PRAGMA foreign_keys = ON")
            whole_of = "coalesce(parent_id, id)" if tables_with(database, "parent_id") else "id"
            database.execute(
                f"""DELETE FROM sessions WHERE status = 'live' AND id != 1
                    AND {whole_of} != (SELECT {whole_of} FROM sessions WHERE id = ?)""",
                (session_id,),
            )
        [(recorded_at,)] = database.execute("SELECT max(changed_at) FROM sessions")
        starts_at = max(recorded_at + 60, club.env.now().timestamp())
        if whole:
            # simcord allows a start 5 s, in which a busy machine can't draw so many boards.
            database.execute("UPDATE sessions SET show_after = ?", (starts_at + 3,))
        database.commit()
        database.backup(file)
    await club.restart(downtime=max(0, starts_at - club.env.now().timestamp()))
    if whole:
        await club.env.advance_time(10)
    return board


def tables_with(database, column):
    query = "SELECT t.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table' AND c.name = ?"
    return [table for (table,) in database.execute(query, (column,)).fetchall()]


async def try_control(club, dump, session_id, control):
    """Use a control on a fresh copy of the dump. Returns what came of it."""
    message, who = await restore(club, dump, session_id), getattr(club, control["by"])
    if control["private"]:
        message = (await club.slash(who, "help")).response
    stored = """SELECT (SELECT total(version) FROM sessions), (SELECT total(version) FROM puzzle_boards),
                    (SELECT count(*) + total(is_unlisted) FROM people), (SELECT count(*) FROM preferences),
                    (SELECT count(*) + count(species) FROM family), (SELECT count(due_at) FROM posts), count(*)
                FROM settings"""
    before, [(logged,)] = club.query(stored), club.query("SELECT max(rowid) FROM log")
    if control["values"] == ["@ben"]:
        menu = [{"type": 1, "components": [{"type": PEOPLE_MENU, "custom_id": control["id"]}]}]
        result = await club.forge(who, control["id"], [club.ben], message, components=menu)
    else:
        result = await club.forge(who, control["id"], control["values"], message)
    # A question is asked again if what is at stake has changed since.
    if "!" in control["id"] and (again := [one for one in ids_of(shown(result)) if "!" in one]):
        result = await club.tap(who, again[0], shown(result))
    played = club.query("SELECT action FROM log WHERE rowid > ? ORDER BY rowid LIMIT 1", logged)
    return result, {
        "plays": [json.loads(action)["do"] for (action,) in played],
        "stores": club.query(stored) != before,
        "opens a form": result.modal is not None,
    }
