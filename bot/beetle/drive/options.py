"""The options of `/beetle drive`, short enough for a button's id."""

from bugbox.bot.chat.taps import UnknownTap, number_in
from bugbox.games.beetle.drive.state import MAX_ROUNDS, Drive
from bugbox.games.beetle.parts import TABLES
from bugbox.games.contest import Plan
from bugbox.sessions.beetle.drive import seating
from bugbox.sessions.update import Opening


def written(drive: Drive) -> str:
    return f"{drive.rounds}.{drive.table.name}"


def opening(options: str, plan: Plan) -> Opening:
    rounds, _dot, table = options.partition(".")
    if table not in TABLES:
        raise UnknownTap
    return seating.opening(Drive(table=TABLES[table], rounds=number_in(range(1, MAX_ROUNDS + 1), rounds), plan=plan))
