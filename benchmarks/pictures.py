"""A changed board from state to bytes, beside the peer's fastest board or another checkout's, and the animations.

python -m benchmarks.pictures path/to/other/.venv/bin/python
pip install --no-deps discord-games==1.12.6 && python -m benchmarks.pictures
"""

import importlib.util
import io
import math
import random
import statistics
import string
import subprocess
import sys
import time
import types
from collections import defaultdict
from functools import partial

import msgspec
from msgspec.structs import replace
from PIL import Image

from benchmarks import other_pictures
from benchmarks.other_pictures import start_up
from bugbox.bot.bugball import picking
from bugbox.games.beetle import actions as beetle
from bugbox.games.beetle import rules as beetle_rules
from bugbox.games.beetle.design import Design
from bugbox.games.beetle.match import Match as BeetleMatch
from bugbox.games.beetle.match import Pace, Stage
from bugbox.games.bugball import match_rules
from bugbox.games.bugball.actions import Kick, Move, Tackle
from bugbox.games.bugball.computer import advise
from bugbox.games.bugball.computer.levels import Level
from bugbox.games.bugball.export import Record
from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.marks import Overlay
from bugbox.games.bugball.match import OPPONENT, Accept, Match, SetUp
from bugbox.games.chance import Luck
from bugbox.render.beetle.board import draw_board as draw_beetle
from bugbox.render.beetle.replay import animate_match
from bugbox.render.bugball.board import draw_board as draw_bugball
from bugbox.render.bugball.replay import animate
from bugbox.render.names import Name
from bugbox.sessions.bugball.choosing import picking_for

SEATS = dict(enumerate(map(Name, ("Acorn", "Bramble", "Clover", "Daisy", "Elm", "Fern"))))
TEAMS = {Team.BLUE: SEATS[0], Team.RED: SEATS[1]}
BOARDS_OF_A_KIND, BOARDS_A_TURN = 400, 10


def peer():
    """Only its Wordle module is loaded, since its other games have more dependencies."""
    package = sys.modules["discord_games"] = types.ModuleType("discord_games")
    package.__path__ = _PEER.submodule_search_locations
    wordle = importlib.import_module("discord_games.wordle").Wordle
    game = wordle(word="crane")
    for guess in ("about", "slate", "crime"):
        game.parse_guess(guess)
    return lambda: wordle.render_image.__wrapped__(game).getvalue()


_PEER = importlib.util.find_spec("discord_games")


def all_different(state, seed):
    """A match or a drive in which every seat has a beetle of its own, which no other round has."""
    seats = (
        replace(
            seat,
            styled=Design.surprise(f"{seed}.{len(state.seats)}.{state.round_number}.{seat.number}", seat.design.colour),
        )
        for seat in state.seats
    )
    return replace(state, seats=tuple(seats))


def beetle_match(players, seed, rounds=1):
    """Every state of a match at quick pace, from the first roll on."""
    match, luck, states = BeetleMatch(pace=Pace.QUICK), Luck(seed), []
    for seat in range(players):
        match = beetle_rules.play(match, seat, beetle.Join(seed + 3 * seat), luck).match
    for _ in range(rounds):
        match = all_different(beetle_rules.play(match, 0, beetle.StartRound(), luck).match, seed)
        while match.due:
            states.append(match := beetle_rules.play(match, 0, beetle.Throw(), luck).match)
    return states


def choosing(match, action):
    """What the bot shows a person before a move, a kick or a tackle."""
    position = match.position
    who = action.who if isinstance(action, Move) else position.contact.who
    view = types.SimpleNamespace(state=match, choice=lambda *_tap: None)
    return picking.panel(view, position, picking_for(position, who)).overlay


def bugball_game(field, seed, most_boards=math.inf):
    """The first boards of a game between two computers, with the marks a person would see, and its record."""
    luck, boards = Luck(seed), []
    match, log = match_rules.play(Match(field, Team.BLUE), OPPONENT, Accept(SetUp.QUICK), luck)
    while not match.is_over and len(boards) < most_boards:
        for action in advise(match.position, Level.NORMAL, seed):
            position, events = match.position, match.this_turn or match.last_turn
            if isinstance(action, Move | Kick | Tackle):
                boards.append(partial(draw_bugball, position, TEAMS, events, choosing(match, action)))
            match, happened = match_rules.play(match, match.due, action, luck)
            log += happened
            # The bot goes straight to the next choices of one who has landed on something.
            if not match.position.contact:
                events = match.this_turn or match.last_turn
                boards.append(partial(draw_bugball, match.position, TEAMS, events, Overlay()))
    return boards, Record.read(log)


def measure(draw):
    started = time.process_time()
    content = draw()
    spent = time.process_time() - started
    width, height = Image.open(io.BytesIO(content)).size
    return 1000 * spent, width * height / 1e6, len(content) / 1000


def live_boards():
    """Boards of many games in random order, each with names of its own, as a busy bot meets them."""
    chance = random.Random(0)

    def renamed(draw):
        state, names, *rest = draw.args
        made_up = ("".join(chance.choices(string.ascii_lowercase, k=chance.randint(4, 11))) for _ in names)
        return partial(draw.func, state, dict(zip(names, map(Name, map(str.title, made_up)), strict=True)), *rest)

    kinds = {
        f"Beetle, {players} players": [
            partial(draw_beetle, match, SEATS) for seed in range(24) for match in beetle_match(players, seed)
        ]
        for players in range(2, 7)
    }
    for name, field in (("smallest", Field(8, 2, 2)), ("standard", Field()), ("largest", Field(16, 4, 5))):
        kinds[f"Bugball, {name} field"] = [draw for seed in range(6) for draw in bugball_game(field, seed, 80)[0][:80]]
    return {
        name: [renamed(draw) for draw in chance.sample(draws, min(len(draws), BOARDS_OF_A_KIND))]
        for name, draws in kinds.items()
    }


def against(python):
    kinds, command = live_boards(), [python, "-BP", other_pictures.__file__]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as other:
        its_start = float(other.stdout.readline())
        print(f"Start-up drawing: {start_up():.2f} s, and the other's {its_start:.2f} s\n")
        print("| board | mean ms | the other's | ratio | largest KB |\n| --- | --- | --- | --- | --- |")
        for name, draws in kinds.items():
            runs, theirs = [], 0
            # Turn about, so that both meet the same machine.
            for first in range(0, len(draws), BOARDS_A_TURN):
                batch = draws[first : first + BOARDS_A_TURN]
                runs += map(measure, batch)
                request = name.partition(",")[0], [draw.args for draw in batch]
                print(msgspec.json.encode(request).decode(), file=other.stdin, flush=True)
                theirs += float(other.stdout.readline()) / len(draws)
            ours, largest = statistics.mean(run[0] for run in runs), max(run[2] for run in runs)
            print(f"| {name} | {ours:.1f} | {theirs:.1f} | {ours / theirs:.2f} | {largest:.1f} |")


def boards():
    kinds = live_boards()
    start_up()
    draw_peer = peer()
    print("| board | ms | ms a megapixel | the peer's | ratio | largest KB |\n| --- | --- | --- | --- | --- | --- |")
    for name, draws in kinds.items():
        # Turn about, so that both meet the same machine.
        ours, theirs = zip(*((measure(draw), measure(draw_peer)) for draw in draws), strict=True)
        rate, peer_rate = (statistics.median(ms / pixels for ms, pixels, _ in runs) for runs in (ours, theirs))
        median, largest = statistics.median(run[0] for run in ours), max(run[2] for run in ours)
        print(f"| {name} | {median:.1f} | {rate:.1f} | {peer_rate:.1f} | {rate / peer_rate:.2f} | {largest:.1f} |")


def animations():
    def ends(states):
        return [match for match in states if match.stage is not Stage.ROLLING]

    kinds = defaultdict(list)
    for seed in range(12):
        record = bugball_game(Field(), seed)[1]
        kinds["Bugball, the scoring turn"].append(partial(animate, *record.last_turn(), TEAMS))
        kinds["Bugball, a whole game"].append(partial(animate, *record.whole_game(), TEAMS))
        kinds["Beetle, 3 rounds of 4 players"].append(partial(animate_match, ends(beetle_match(4, seed, 3)), SEATS))
    start, events = bugball_game(Field(8, 2, 2), 1)[1].whole_game()
    endless = events[:-1] * (4000 // len(events))
    kinds["Bugball, 4,000 events"].append(partial(animate, start, endless, TEAMS))
    kinds["Beetle, 100 rounds of 6 players"].append(partial(animate_match, ends(beetle_match(6, 1, 100)), SEATS))
    print("\n| animation | median CPU s | largest MB |\n| --- | --- | --- |")
    for name, draws in kinds.items():
        times, _, sizes = zip(*map(measure, draws), strict=True)
        print(f"| {name} | {statistics.median(times) / 1000:.2f} | {max(sizes) / 1000:.2f} |")


if __name__ == "__main__":
    if sys.argv[1:]:
        against(sys.argv[1])
        animations()
    elif _PEER is None:
        sys.exit(f"The peer is not installed.\n{__doc__.splitlines()[-1]}")
    else:
        boards()
        animations()
