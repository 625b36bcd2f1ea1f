"""/beetle: everything that the buttons do, as slash commands."""

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bugbox.bot.beetle import KEY, controls
from bugbox.bot.chat.words import Notice
from bugbox.bot.sessions import desk
from bugbox.bot.sessions.options import CLOCK_CHOICES, CLOCK_HELP, clock_of
from bugbox.bot.sessions.table import Play, Reply, Table
from bugbox.games.beetle.actions import NotAllowed, Reason, SetPace, SetRules
from bugbox.games.beetle.match import MAX_TARGET, Match, Pace
from bugbox.games.beetle.parts import TABLES
from bugbox.games.beetle.round import Variant
from bugbox.language import _

commands = app_commands.Group(name=KEY, description="Race to draw a beetle, with a die")

_PACES = [
    Choice(name="Take turns", value=Pace.TURNS.value),
    Choice(name="Quick: a lap a tap", value=Pace.QUICK.value),
]
_PACE_HELP = "Who taps for each roll"
_WINS_HELP = "Play to this many wins. 0 is an open match"


async def _tap(interaction: discord.Interaction, verb: str) -> None:
    await desk.play(interaction, KEY, lambda play: controls.on_tap(play, play.tap(verb)))


@commands.command(description="Open a table for 2 to 6 players")
@app_commands.describe(pace=_PACE_HELP, wins=_WINS_HELP, clock=CLOCK_HELP)
@app_commands.choices(pace=_PACES, clock=CLOCK_CHOICES)
async def start(
    interaction: discord.Interaction,
    pace: str = Pace.TURNS,
    wins: Range[int, 0, MAX_TARGET] = 0,
    clock: str | None = None,
) -> None:
    await desk.start(
        interaction,
        KEY,
        lambda: controls.opening(Match(pace=Pace(pace), target=wins or None)),
        clock_of(clock),
    )


@commands.command(description="Roll the die")
async def roll(interaction: discord.Interaction) -> None:
    await _tap(interaction, "roll")


@commands.command(name="round", description="Start the first round, or the next")
async def round_(interaction: discord.Interaction) -> None:
    await _tap(interaction, "round")


@commands.command(description="Finish an open match, and name the overall winner")
async def finish(interaction: discord.Interaction) -> None:
    await _tap(interaction, "finish")


@commands.command(description="Add a computer player")
async def computer(interaction: discord.Interaction) -> None:
    await _tap(interaction, "computer")


@commands.command(description="Add a guest, such as a child beside you, and roll for them")
@app_commands.describe(name="Their name")
async def guest(interaction: discord.Interaction, name: Range[str, 1, controls.LONGEST_GUEST_NAME]) -> None:
    await desk.play(interaction, KEY, lambda play: controls.add_guest(play, name))


@commands.command(name="auto-roll", description="Let me roll for you, or take the die back")
@app_commands.describe(on="On or off. Switches, if left out")
async def auto_roll(interaction: discord.Interaction, on: bool | None = None) -> None:
    await desk.play(interaction, KEY, lambda play: controls.switch_auto(play, on))


@commands.command(description="Change the pace, or in the lobby the length and the rules")
@app_commands.rename(roll_again="roll-again", score_by_parts="score-by-parts")
@app_commands.describe(
    pace=_PACE_HELP,
    wins=_WINS_HELP,
    table="Which face draws which part",
    roll_again="Whoever draws a part rolls again",
    score_by_parts="A point for each part drawn",
)
@app_commands.choices(pace=_PACES, table=[Choice(name=name.capitalize(), value=name) for name in TABLES])
async def options(
    interaction: discord.Interaction,
    pace: str | None = None,
    wins: Range[int, 0, MAX_TARGET] | None = None,
    table: str | None = None,
    roll_again: bool | None = None,
    score_by_parts: bool | None = None,
) -> None:
    def step(play: Play[Match]) -> None:
        match, old = play.state, play.state.variant
        variant = Variant(
            old.table if table is None else TABLES[table],
            old.roll_again if roll_again is None else roll_again,
            old.score_by_parts if score_by_parts is None else score_by_parts,
        )
        target = match.target if wins is None else wins or None
        if (variant, target) != (old, match.target):
            play.act(SetRules(variant, target))
        if pace is not None and pace != match.pace:
            play.act(SetPace(Pace(pace)))
        if not play.has_changed:
            raise NotAllowed(Reason.NO_CHANGE)

    await desk.play(interaction, KEY, step)


@commands.command(name="free-seat", description="Take someone out of the lobby")
@app_commands.describe(player="Whose seat")
async def free_seat(interaction: discord.Interaction, player: Range[str, 1, 100]) -> None:
    def step(play: Play[Match]) -> Reply:
        for value, name in _seats(play).items():
            if player.casefold() in (value, name.casefold()):
                return controls.on_tap(play, play.tap("free", value.removeprefix("#")))
        raise Notice(_("Nobody at the table has that name. Pick one from the list."))

    await desk.play(interaction, KEY, step)


@free_seat.autocomplete("player")
async def _suggest_seats(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
    return await desk.suggest(
        interaction,
        KEY,
        lambda table: {value: name for value, name in _seats(table).items() if typed.casefold() in name.casefold()},
    )


def _seats(table: Table[Match]) -> dict[str, str]:
    return {f"#{seat.number}": table.name(seat.number).display for seat in table.state.players}
