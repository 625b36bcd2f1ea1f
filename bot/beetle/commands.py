"""/beetle: everything that the buttons do, as slash commands."""

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bugbox.bot.beetle import controls
from bugbox.bot.beetle.drive.contest import DRIVE, written
from bugbox.bot.beetle.words import view_of
from bugbox.bot.chat.screen import Reply
from bugbox.bot.chat.words import Notice
from bugbox.bot.faces.guests import LONGEST_GUEST_NAME, guest_name
from bugbox.bot.interactions.game_commands import CLOCK_CHOICES, CLOCK_HELP, WEEKLY_HELP, WHEN_HELP, GameCommands, When
from bugbox.games.beetle.actions import NotAllowed, Reason, SetPace, SetRules
from bugbox.games.beetle.drive.state import MAX_ROUNDS, USUAL_ROUNDS, Drive
from bugbox.games.beetle.match import MAX_TARGET, Match, Pace
from bugbox.games.beetle.parts import BILLE, TABLES
from bugbox.games.beetle.round import Variant
from bugbox.games.contest import Plan
from bugbox.language import _
from bugbox.sessions.beetle import seating
from bugbox.sessions.beetle.drive import seating as drive_seating
from bugbox.sessions.update import Opening, Snapshot, Update

_PACES = [
    Choice(name="Take turns", value=Pace.TURNS.value),
    Choice(name="Quick: a lap a tap", value=Pace.QUICK.value),
]
_PACE_HELP = "Who taps for each roll"
_TABLES = [Choice(name=name.capitalize(), value=name) for name in TABLES]
_TABLE_HELP = "Which face draws which part"
_WINS_HELP = "Play to this many wins. 0 is an open match"


class BeetleCommands(GameCommands, name="beetle", description="Race to draw a beetle, with a die"):
    @app_commands.command(description="Open a table for 2 to 6 players")
    @app_commands.describe(pace=_PACE_HELP, wins=_WINS_HELP, clock=CLOCK_HELP)
    @app_commands.choices(pace=_PACES, clock=CLOCK_CHOICES)
    async def start(
        self,
        interaction: discord.Interaction,
        pace: str = Pace.TURNS,
        wins: Range[int, 0, MAX_TARGET] = 0,
        clock: str | None = None,
    ) -> None:
        await self.open(interaction, lambda: seating.opening(Match(pace=Pace(pace), target=wins or None)), clock)

    @app_commands.command(description="Open a Beetle Drive: 2 to 60 players roll at once, for one champion")
    @app_commands.describe(
        rounds="How many rounds. 3, if left out", table=_TABLE_HELP, when=WHEN_HELP, weekly=WEEKLY_HELP
    )
    @app_commands.choices(table=_TABLES)
    async def drive(
        self,
        interaction: discord.Interaction,
        rounds: Range[int, 1, MAX_ROUNDS] = USUAL_ROUNDS,
        table: str = BILLE.name,
        when: When | None = None,
        weekly: bool = False,
    ) -> None:
        def opening(plan: Plan | None) -> Opening:
            return drive_seating.opening(Drive(table=TABLES[table], rounds=rounds, plan=plan))

        await self.open_contest(interaction, DRIVE.key, opening, DRIVE.clock, when=when, weekly=weekly, written=written)

    @drive.autocomplete("when")
    async def _times(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return await self.suggest_times(interaction, typed)

    @app_commands.command(description="Roll the die")
    async def roll(self, interaction: discord.Interaction) -> None:
        await self._tap(interaction, "roll", in_drive="roll")

    @app_commands.command(name="round", description="Start the first round, or the next")
    async def round_(self, interaction: discord.Interaction) -> None:
        await self._tap(interaction, "round", in_drive="start")

    @app_commands.command(description="Finish an open match, and name the overall winner")
    async def finish(self, interaction: discord.Interaction) -> None:
        await self._tap(interaction, "finish")

    @app_commands.command(description="Add a computer player")
    async def computer(self, interaction: discord.Interaction) -> None:
        await self._tap(interaction, "computer", in_drive="computer")

    @app_commands.command(description="Add a guest who shares your phone, and roll for them")
    @app_commands.describe(name="A nickname for them")
    async def guest(self, interaction: discord.Interaction, name: Range[str, 1, LONGEST_GUEST_NAME]) -> None:
        await self.play(
            interaction,
            lambda update: seating.add_guest(update, guest_name(name)),
            drive=lambda update: drive_seating.add_guest(update, guest_name(name)),
        )

    @app_commands.command(name="auto-roll", description="Let me roll for you, or take the die back")
    @app_commands.describe(on="On or off. Switches, if left out")
    async def auto_roll(self, interaction: discord.Interaction, on: bool | None = None) -> None:
        await self.play(interaction, lambda update: controls.switch_auto(update, on))

    @app_commands.command(description="Change the pace, or in the lobby the length and the rules")
    @app_commands.rename(roll_again="roll-again", score_by_parts="score-by-parts")
    @app_commands.describe(
        pace=_PACE_HELP,
        wins=_WINS_HELP,
        table=_TABLE_HELP,
        roll_again="Whoever draws a part rolls again",
        score_by_parts="A point for each part drawn",
    )
    @app_commands.choices(pace=_PACES, table=_TABLES)
    async def options(
        self,
        interaction: discord.Interaction,
        pace: str | None = None,
        wins: Range[int, 0, MAX_TARGET] | None = None,
        table: str | None = None,
        roll_again: bool | None = None,
        score_by_parts: bool | None = None,
    ) -> None:
        def step(update: Update[Match]) -> None:
            if {pace, wins, table, roll_again, score_by_parts} == {None}:
                raise Notice(_("Say what to change, with at least one of the command's options."))
            match, old = update.state, update.state.variant
            variant = Variant(
                old.table if table is None else TABLES[table],
                old.roll_again if roll_again is None else roll_again,
                old.score_by_parts if score_by_parts is None else score_by_parts,
            )
            target = match.target if wins is None else wins or None
            if (variant, target) != (old, match.target):
                update.act(SetRules(variant, target))
            if pace is not None and pace != match.pace:
                update.act(SetPace(Pace(pace)))
            if not update.has_changed:
                raise NotAllowed(Reason.NO_CHANGE)

        await self.play(interaction, step)

    @app_commands.command(name="free-seat", description="Take someone out of the lobby")
    @app_commands.describe(player="Whose seat")
    async def free_seat(self, interaction: discord.Interaction, player: Range[str, 1, 100]) -> None:
        def step(update: Update[Match]) -> Reply:
            for value, name in _seats(update).items():
                if player.casefold() in (value, name.casefold()):
                    return controls.on_tap(update, view_of(update).tap("free", value.removeprefix("#")))
            raise Notice(_("Nobody at the table has that name. Pick one from the list."))

        await self.play(interaction, step)

    @free_seat.autocomplete("player")
    async def _suggest_seats(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        def matching(snapshot: Snapshot[Match]) -> dict[str, str]:
            return {value: name for value, name in _seats(snapshot).items() if typed.casefold() in name.casefold()}

        return await self.suggest_from_game(interaction, matching)

    async def _tap(self, interaction: discord.Interaction, verb: str, *, in_drive: str | None = None) -> None:
        others = {DRIVE.key: DRIVE.face.tapping(in_drive)} if in_drive else {}
        await self.play(interaction, lambda update: controls.on_tap(update, view_of(update).tap(verb)), **others)


def _seats(snapshot: Snapshot[Match]) -> dict[str, str]:
    view = view_of(snapshot)
    return {f"#{seat.number}": view.name(seat.number).display for seat in snapshot.state.players}
