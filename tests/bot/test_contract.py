"""What every registered game must do. A new game is held to it by being registered."""

import json
import random
from contextlib import suppress

import pytest
from click.testing import CliRunner
from simcord.components import validate_components, walk_components

from bugbox.bot.chat.layout import Drawn, Image
from bugbox.bot.chat.screen import Download, Menu, Picture, Question
from bugbox.bot.chat.words import Notice
from bugbox.bot.cli.main import bugbox
from bugbox.bot.registry import GAMES
from bugbox.data.records import Player, Status
from bugbox.games.common import Refused
from bugbox.language import LANGUAGES, speaking, spoken
from bugbox.sessions.codec import encode
from bugbox.sessions.update import Actor
from tests.bot.club import stop
from tests.bot.recount import recount
from tests.sessions.stack import open_stack

MOST_TAPS = 5000
GIVING_UP = {"leave", "end", "draw"}
# What the referee must say of a game that ended in this state.
REPORTS = {
    "beetle": lambda match: {"winner": match.round.winner, "points": [seat.points for seat in match.seats]},
    "bugball": lambda match: {
        "winner": match.position.outcome.winner or "draw",
        "at": {piece.id: piece.at and list(piece.at) for piece in match.position.pieces},
    },
}


def check_limits(screen, drawn):
    """Discord's, and a phone's: the `club` fixture measures whatever is made ready to send."""
    pictures = [block for block in screen.blocks if isinstance(block, Picture)]
    assert all(picture.alt for picture in pictures)
    blocks = [Image(Download("a.png", drawn), one.alt) if one in pictures else one for one in screen.blocks if one]
    components = Drawn(blocks, language=spoken()).sending()["view"].to_components()
    validate_components(components, flags=1 << 15)
    parts = list(walk_components(components))
    assert len(parts) <= 40
    assert sum(len(part.get("content", "")) for part in parts) <= 4000
    assert all(len(part.get("label") or "") <= 34 for part in parts)


def random_tap(screen, picker):
    menus = {block.tap: block.options for block in screen.blocks if isinstance(block, Menu)}
    tap = picker.choice([tap for tap in screen.taps() if tap.verb not in GIVING_UP])
    return tap._replace(values=(picker.choice(menus[tap]).value,)) if tap in menus else tap


@pytest.mark.parametrize("key", GAMES)
async def test_random_play_to_the_end(club, key, tmp_path):
    game, picker = GAMES[key], random.Random(1)
    club.take_longest_names()
    await club.slash(club.ada, f"{key} start")
    await club.slash(club.ben, "game join")
    await stop(club.bot)
    actors = [Actor(Player(one.id, one.user.global_name, one.name)) for one in (club.ada, club.ben)]

    async with open_stack(club.path, [game.rulebook]) as stack:
        for _ in range(MOST_TAPS):
            stored = await stack.snapshot(1)
            if stack.heard:
                played = stack.heard[-1].update
                assert (stored.state, stored.controls) == (played.state, played.controls)
            screen = game.face.board(game.face.view(stored))
            drawn = next(block for block in screen.blocks if isinstance(block, Picture)).draw()
            for language in LANGUAGES:
                with speaking(language):
                    check_limits(game.face.board(game.face.view(stored)), drawn)
            if stored.session.status is not Status.LIVE:
                break
            tap = random_tap(screen, picker)
            for actor in picker.sample(actors, 2):
                with suppress(Refused, Notice, Question):
                    await stack.service.apply(1, actor, lambda update, tap=tap: game.face.on_tap(update, tap))
                    break
            await stack.tasks.finish(60)
        events = await stack.service.events_of(stored.session)

    assert stored.session.status is Status.FINISHED
    assert drawn.startswith(b"\x89PNG")
    assert recount(club.path) == []
    (tmp_path / "game.json").write_text(encode(game.replays.export(game.face.view(stored), events)))
    report = json.loads(CliRunner().invoke(bugbox, ["referee", str(tmp_path / "game.json")]).output)
    wanted = {"turn": None, "refused": None, **REPORTS[key](stored.state)}
    assert {name: report[name] for name in wanted} == wanted
