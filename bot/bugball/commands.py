"""/bugball: every action as a slash command."""

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bugbox.bot.bugball import KEY, controls, suggestions, typed
from bugbox.bot.bugball.choosing import Deed
from bugbox.bot.bugball.reading import LONGEST_TEXT
from bugbox.bot.chat.exchange import player_of
from bugbox.bot.chat.words import Notice
from bugbox.bot.sessions import desk
from bugbox.bot.sessions.game import Opening
from bugbox.bot.sessions.options import CLOCK_CHOICES, CLOCK_HELP, clock_of
from bugbox.bot.sessions.table import Play
from bugbox.games.bugball.actions import EndTurn, Pick, Side
from bugbox.games.bugball.computer import Level
from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.formations import Formation
from bugbox.games.bugball.match import Claim, Match, OfferDraw, SetUp, Undo
from bugbox.games.bugball.match_rules import check_turn
from bugbox.language import _

commands = app_commands.Group(name=KEY, description="Football for two, with a ball that crawls")

Text = Range[str, 1, LONGEST_TEXT]
_SET_UPS = [
    Choice(name="Quick start", value=SetUp.QUICK.value),
    Choice(name="Full set-up", value=SetUp.FULL.value),
]
_SET_UP_HELP = "Dealt teams, or your own draft and line-up"
_TO_HELP = "A square such as e7, or x and y such as 4.5 6.5"
_FLIPS_HELP = "Bearings such as 0 45 90, or directions such as n ne east"


def _choices(*values: str) -> list[Choice[str]]:
    return [Choice(name=value.capitalize(), value=str(value)) for value in values]


async def _act(interaction: discord.Interaction, action: object) -> None:
    await desk.play(interaction, KEY, lambda play: play.act(action))


@commands.command(description="Challenge someone, anyone, or the computer")
@app_commands.rename(set_up="set-up")
@app_commands.describe(
    opponent="Who may accept. Anyone, if left out",
    computer="Play the computer, at this level",
    colour="Your team",
    field="A size from the list, or length, goal and wing, as in 12 3 4",
    set_up=_SET_UP_HELP,
    clock=CLOCK_HELP,
)
@app_commands.choices(computer=_choices(*Level), colour=_choices(*Team), set_up=_SET_UPS, clock=CLOCK_CHOICES)
@app_commands.autocomplete(field=suggestions.fields)
async def start(
    interaction: discord.Interaction,
    opponent: discord.User | None = None,
    computer: str | None = None,
    colour: str = Team.BLUE,
    field: Text | None = None,
    set_up: str | None = None,
    clock: str | None = None,
) -> None:
    def opening() -> Opening:
        is_the_bot = opponent is not None and opponent == interaction.client.user
        person = None if is_the_bot else opponent
        if person and (person.bot or person == interaction.user):
            raise Notice(_("Challenge another person, or choose `computer` to play me."))
        if person and (computer or interaction.guild_id is None):
            raise Notice(_("Choose either an opponent or the computer. In a direct message, it's the computer."))
        level = computer or (Level.NORMAL.value if is_the_bot or interaction.guild_id is None else None)
        size = typed.read_field(field) if field else Field()
        blank = Match(size, Team(colour), person is not None, level, SetUp(set_up) if set_up else None)
        return controls.opening(blank, player_of(person) if person else None, at_once=computer is not None)

    await desk.start(interaction, KEY, opening, clock_of(clock))


@commands.command(description="Accept the challenge")
@app_commands.rename(set_up="set-up")
@app_commands.describe(set_up=_SET_UP_HELP)
@app_commands.choices(set_up=_SET_UPS)
async def accept(interaction: discord.Interaction, set_up: str = SetUp.QUICK) -> None:
    await desk.play(interaction, KEY, lambda play: controls.accept(play, SetUp(set_up)))


@commands.command(description="Pick a character in the draft")
@app_commands.describe(who="Which character")
@app_commands.autocomplete(who=suggestions.characters(lambda position: position.pool))
async def pick(interaction: discord.Interaction, who: Text) -> None:
    def step(play: Play[Match]) -> None:
        play.act(Pick(typed.read_character(check_turn(play.state, play.seat), who)))

    await desk.play(interaction, KEY, step)


@commands.command(name="line-up", description="Line up as shown, in a named formation, or on spots of your own")
@app_commands.describe(
    formation="A named formation",
    order="Who stands where: your five names, in the order of the spots",
    spots="Five squares such as d1 e1 f1 e2 e3, or coordinates with ; between them",
)
@app_commands.choices(formation=_choices(*Formation))
async def line_up(
    interaction: discord.Interaction,
    formation: str | None = None,
    order: Text | None = None,
    spots: Text | None = None,
) -> None:
    named = Formation(formation) if formation else None
    await desk.play(interaction, KEY, lambda play: typed.line_up(play, named, order, spots))


@commands.command(name="place-ball", description="Put the ball on the suggested spot, or anywhere legal")
@app_commands.describe(to=_TO_HELP)
@app_commands.autocomplete(to=suggestions.ball_spots)
async def place_ball(interaction: discord.Interaction, to: Text | None = None) -> None:
    await desk.play(interaction, KEY, lambda play: typed.place_ball(play, to))


@commands.command(name="return", description="Bring back a character that went over the edge")
@app_commands.describe(side="Which side of your goal, as in the picture", who="Which character")
@app_commands.choices(side=_choices(*Side))
@app_commands.autocomplete(who=suggestions.characters(lambda position: position.returning))
async def return_(interaction: discord.Interaction, side: str, who: Text | None = None) -> None:
    await desk.play(interaction, KEY, lambda play: typed.come_back(play, Side(side), who))


@commands.command(description="Move a character")
@app_commands.describe(who="Which character", to=_TO_HELP, flips=_FLIPS_HELP)
@app_commands.autocomplete(
    who=suggestions.characters(lambda position: position.unmoved),
    to=suggestions.targets(Deed.MOVE),
    flips=suggestions.flips,
)
async def move(interaction: discord.Interaction, who: Text, to: Text | None = None, flips: Text | None = None) -> None:
    await desk.play(interaction, KEY, lambda play: typed.play_flips(play, Deed.MOVE, who, to, flips))


@commands.command(description="Kick the ball that you landed on")
@app_commands.describe(to=_TO_HELP, flips=_FLIPS_HELP)
@app_commands.autocomplete(to=suggestions.targets(Deed.KICK), flips=suggestions.flips)
async def kick(interaction: discord.Interaction, to: Text | None = None, flips: Text | None = None) -> None:
    await desk.play(interaction, KEY, lambda play: typed.play_flips(play, Deed.KICK, None, to, flips))


@commands.command(description="Push an opponent that you landed on")
@app_commands.describe(whom="Which opponent", to=_TO_HELP, flips=_FLIPS_HELP)
@app_commands.autocomplete(
    whom=suggestions.characters(suggestions.opponents_landed_on),
    to=suggestions.targets(Deed.PUSH),
    flips=suggestions.flips,
)
async def tackle(
    interaction: discord.Interaction,
    whom: Text | None = None,
    to: Text | None = None,
    flips: Text | None = None,
) -> None:
    await desk.play(interaction, KEY, lambda play: typed.play_flips(play, Deed.PUSH, whom, to, flips))


@commands.command(name="end-turn", description="End your turn")
async def end_turn(interaction: discord.Interaction) -> None:
    await _act(interaction, EndTurn())


@commands.command(description="Take back your last move, if no arrow has been tossed since")
async def undo(interaction: discord.Interaction) -> None:
    await _act(interaction, Undo())


@commands.command(description="Offer a draw, or accept one")
async def draw(interaction: discord.Interaction) -> None:
    await _act(interaction, OfferDraw())


@commands.command(description="Claim the win when your opponent's time is up")
async def claim(interaction: discord.Interaction) -> None:
    await _act(interaction, Claim())


@commands.command(description="Give up the game, or turn down a challenge")
async def resign(interaction: discord.Interaction) -> None:
    await desk.play(interaction, KEY, lambda play: controls.on_tap(play, play.tap("leave")._replace(sure=True)))
