"""/bugball: every action as a slash command."""

from functools import partial

import discord
from discord import app_commands
from discord.app_commands import Choice, Range
from msgspec.structs import replace

from bugbox.bot.bugball import controls, suggestions, typed
from bugbox.bot.bugball.cup.contest import written
from bugbox.bot.bugball.parsing import LONGEST_TEXT
from bugbox.bot.bugball.words import view_of
from bugbox.bot.chat.origin import place_of, player_of
from bugbox.bot.chat.words import Notice
from bugbox.bot.faces.doors import with_play_button
from bugbox.bot.faces.face import Step
from bugbox.bot.interactions.game_commands import CLOCK_CHOICES, CLOCK_HELP, WEEKLY_HELP, WHEN_HELP, GameCommands, When
from bugbox.games.bugball.actions import Pick, Side
from bugbox.games.bugball.computer.levels import Level
from bugbox.games.bugball.cup.state import Cup
from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.formations import Formation
from bugbox.games.bugball.ladder import NAMED_LEVELS
from bugbox.games.bugball.match import Claim, Match, OfferDraw, SetUp
from bugbox.games.bugball.match_rules import check_turn
from bugbox.games.bugball.series import series_to
from bugbox.games.contest import Plan
from bugbox.language import _
from bugbox.sessions.bugball import ending_turns, seating, sharing
from bugbox.sessions.bugball import teams as team_games
from bugbox.sessions.bugball.cup import seating as cup_seating
from bugbox.sessions.bugball.offers.subject import Deed
from bugbox.sessions.update import Opening, Update

Text = Range[str, 1, LONGEST_TEXT]
_SET_UPS = [
    Choice(name="Quick start", value=SetUp.QUICK.value),
    Choice(name="Full set-up", value=SetUp.FULL.value),
]
_SET_UP_HELP = "Dealt teams, or your own draft and line-up"
_FIELD_HELP = "A size from the list, or length, goal and wing, as in 12 3 4"
_TO_HELP = "A square such as e7, or x and y such as 4.5 6.5"
_FLIPS_HELP = "Bearings such as 0 45 90, or directions such as n ne east"


def _choices(*values: str) -> list[Choice[str]]:
    return [Choice(name=value.capitalize(), value=str(value)) for value in values]


_LEVELS = [*_choices(*NAMED_LEVELS), *(Choice(name=f"Level {one.number}", value=str(one.number)) for one in Level)]


class BugballCommands(GameCommands, name="bugball", description="Football with a ball that crawls"):
    @app_commands.command(description="Challenge someone, anyone, or the computer")
    @app_commands.rename(set_up="set-up")
    @app_commands.describe(
        opponent="Who may accept. Anyone, if left out",
        computer="Play the computer, at this level",
        colour="Your team",
        field=_FIELD_HELP,
        set_up=_SET_UP_HELP,
        clock=CLOCK_HELP,
        wins="Play a match, to two or three wins",
        teams="Open a lobby, where 2 to 10 people share the characters",
    )
    @app_commands.choices(computer=_LEVELS, colour=_choices(*Team), set_up=_SET_UPS, clock=CLOCK_CHOICES)
    async def start(
        self,
        interaction: discord.Interaction,
        opponent: discord.User | None = None,
        computer: str | None = None,
        colour: str = Team.BLUE,
        field: Text | None = None,
        set_up: str | None = None,
        clock: str | None = None,
        wins: Range[int, 1, 3] = 1,
        teams: bool = False,
    ) -> None:
        def opening() -> Opening:
            is_the_bot = opponent is not None and opponent == interaction.client.user
            person = None if is_the_bot else opponent
            if person and (person.bot or person == interaction.user):
                raise Notice(_("Challenge another person, or choose `computer` to play me."))
            if (person or teams) and not place_of(interaction).has_company:
                raise with_play_button(_("Nobody else can see a board here. You can play the computer, or a guest."))
            if person and computer:
                raise Notice(_("Choose either an opponent or the computer."))
            if person and teams:
                raise Notice(_("Anyone here may join a team game, so leave out the opponent."))
            level = Level(computer).value if computer else None
            size = typed.read_field(field) if field else Field()
            blank = Match(size, Team(colour), person is not None, level, SetUp(set_up) if set_up else None)
            blank = replace(blank, series=series_to(wins))
            if teams:
                opened = team_games.lobby(blank)
            else:
                opened = seating.opening(blank, player_of(person) if person else None, at_once=level is not None)
            return seating.with_computer(opened, at_once=False) if is_the_bot and not level else opened

        await self.open(interaction, opening, clock)

    @app_commands.command(description="Open a cup: a knockout for 3 to 32 people")
    @app_commands.rename(set_up="set-up")
    @app_commands.describe(field=_FIELD_HELP, set_up=_SET_UP_HELP, clock=CLOCK_HELP, when=WHEN_HELP, weekly=WEEKLY_HELP)
    @app_commands.choices(set_up=_SET_UPS, clock=CLOCK_CHOICES)
    async def cup(
        self,
        interaction: discord.Interaction,
        field: Text | None = None,
        set_up: str = SetUp.QUICK,
        clock: str | None = None,
        when: When | None = None,
        weekly: bool = False,
    ) -> None:
        def opening(plan: Plan | None) -> Opening:
            if not place_of(interaction).has_company:
                raise with_play_button(_("Nobody else can see a board here. You can play the computer, or a guest."))
            size = typed.read_field(field) if field else Field()
            return cup_seating.opening(Cup(field=size, set_up=SetUp(set_up), plan=plan))

        await self.open_contest(interaction, cup_seating.KEY, opening, clock, when=when, weekly=weekly, written=written)

    @app_commands.command(description="Accept the challenge")
    @app_commands.rename(set_up="set-up")
    @app_commands.describe(set_up=_SET_UP_HELP)
    @app_commands.choices(set_up=_SET_UPS)
    async def accept(self, interaction: discord.Interaction, set_up: str = SetUp.QUICK) -> None:
        await self.play(interaction, lambda update: controls.on_tap(update, view_of(update).tap("join", set_up)))

    @app_commands.command(description="Pick a character in the draft")
    @app_commands.describe(who="Which character")
    async def pick(self, interaction: discord.Interaction, who: Text) -> None:
        def step(update: Update[Match]) -> None:
            update.act(Pick(typed.read_character(check_turn(update.state, update.seat), who)))

        await self._in_turn(interaction, step)

    @app_commands.command(name="line-up", description="Line up as shown, in a named formation, or on spots of your own")
    @app_commands.describe(
        formation="A named formation",
        order="Who stands where: your five names, in the order of the spots",
        spots="Five squares such as d1 e1 f1 e2 e3, or coordinates with ; between them",
    )
    @app_commands.choices(formation=_choices(*Formation))
    async def line_up(
        self,
        interaction: discord.Interaction,
        formation: str | None = None,
        order: Text | None = None,
        spots: Text | None = None,
    ) -> None:
        named = Formation(formation) if formation else None
        await self._in_turn(interaction, lambda update: typed.line_up(update, named, order, spots))

    @app_commands.command(name="place-ball", description="Put the ball on the suggested spot, or anywhere legal")
    @app_commands.describe(to=_TO_HELP)
    async def place_ball(self, interaction: discord.Interaction, to: Text | None = None) -> None:
        await self._in_turn(interaction, lambda update: typed.place_ball(update, to))

    @app_commands.command(name="return", description="Bring back a character that went over the edge")
    @app_commands.describe(side="Which side of your goal, as in the picture", who="Which character")
    @app_commands.choices(side=_choices(*Side))
    async def return_(self, interaction: discord.Interaction, side: str, who: Text | None = None) -> None:
        await self._in_turn(interaction, lambda update: typed.come_back(update, Side(side), who))

    @app_commands.command(description="Move a character")
    @app_commands.describe(who="Which character", to=_TO_HELP, flips=_FLIPS_HELP)
    async def move(
        self, interaction: discord.Interaction, who: Text, to: Text | None = None, flips: Text | None = None
    ) -> None:
        await self._in_turn(interaction, lambda update: typed.play_flips(update, Deed.MOVE, who, to, flips))

    @app_commands.command(description="Kick the ball that you landed on")
    @app_commands.describe(to=_TO_HELP, flips=_FLIPS_HELP)
    async def kick(self, interaction: discord.Interaction, to: Text | None = None, flips: Text | None = None) -> None:
        await self._in_turn(interaction, lambda update: typed.play_flips(update, Deed.KICK, None, to, flips))

    @app_commands.command(description="Push an opponent that you landed on")
    @app_commands.describe(whom="Which opponent", to=_TO_HELP, flips=_FLIPS_HELP)
    async def tackle(
        self,
        interaction: discord.Interaction,
        whom: Text | None = None,
        to: Text | None = None,
        flips: Text | None = None,
    ) -> None:
        await self._in_turn(interaction, lambda update: typed.play_flips(update, Deed.PUSH, whom, to, flips))

    @app_commands.command(name="end-turn", description="End your turn")
    async def end_turn(self, interaction: discord.Interaction) -> None:
        await self._in_turn(interaction, ending_turns.end_turn)

    @app_commands.command(description="Take back your last move, if no arrow has been tossed since")
    async def undo(self, interaction: discord.Interaction) -> None:
        await self._in_turn(interaction, ending_turns.undo)

    @app_commands.command(description="Offer a draw, or accept one")
    async def draw(self, interaction: discord.Interaction) -> None:
        await self._act(interaction, OfferDraw())

    @app_commands.command(description="Claim the win when your opponent's time is up")
    async def claim(self, interaction: discord.Interaction) -> None:
        await self._act(interaction, Claim())

    @app_commands.command(description="Give up the game, or turn down a challenge")
    async def resign(self, interaction: discord.Interaction) -> None:
        await self.play(
            interaction, lambda update: controls.on_tap(update, view_of(update).tap("resign")._replace(sure=True))
        )

    @cup.autocomplete("when")
    async def _times(self, interaction: discord.Interaction, text: str) -> list[Choice[str]]:
        return await self.suggest_times(interaction, text)

    @start.autocomplete("field")
    @cup.autocomplete("field")
    async def _fields(self, interaction: discord.Interaction, text: str) -> list[Choice[str]]:
        return self.suggest(interaction, lambda: suggestions.fields(text))

    @pick.autocomplete("who")
    @return_.autocomplete("who")
    @move.autocomplete("who")
    @tackle.autocomplete("whom")
    async def _characters(self, interaction: discord.Interaction, text: str) -> list[Choice[str]]:
        return await self._suggest(interaction, text, suggestions.characters)

    @move.autocomplete("to")
    @kick.autocomplete("to")
    @tackle.autocomplete("to")
    async def _targets(self, interaction: discord.Interaction, text: str) -> list[Choice[str]]:
        return await self._suggest(interaction, text, suggestions.targets)

    @move.autocomplete("flips")
    @kick.autocomplete("flips")
    @tackle.autocomplete("flips")
    async def _flips(self, interaction: discord.Interaction, text: str) -> list[Choice[str]]:
        return await self._suggest(interaction, text, suggestions.flips)

    @place_ball.autocomplete("to")
    async def _ball_spots(self, interaction: discord.Interaction, text: str) -> list[Choice[str]]:
        return await self._suggest(interaction, text, suggestions.ball_spots)

    async def _suggest(
        self, interaction: discord.Interaction, text: str, options: suggestions.Options
    ) -> list[Choice[str]]:
        typing = suggestions.Typing.of(interaction, text)
        return await self.suggest_from_game(
            interaction, lambda snapshot: suggestions.suggest(snapshot, typing, options)
        )

    async def _in_turn(self, interaction: discord.Interaction, step: Step) -> None:
        await self.play(interaction, lambda update: sharing.take(update, partial(step, update)))

    async def _act(self, interaction: discord.Interaction, action: object) -> None:
        await self.play(interaction, lambda update: update.act(action))
