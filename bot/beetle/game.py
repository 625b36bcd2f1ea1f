"""Beetle's pieces, put together."""

from bugbox.bot.beetle import board, controls, guide, looks, results, words
from bugbox.bot.beetle.commands import BeetleCommands
from bugbox.bot.beetle.drive.contest import DRIVE
from bugbox.bot.chat.screen import GO, PLAIN
from bugbox.bot.faces.extras import StartButton, Starts
from bugbox.bot.faces.face import EarlyTaps, Face
from bugbox.bot.game import Game
from bugbox.games.beetle.match import Match
from bugbox.language import _
from bugbox.render.beetle.samples import sample_boards
from bugbox.sessions.beetle import seating
from bugbox.sessions.beetle.rulebook import RULEBOOK


def _ways() -> dict[str, StartButton]:
    return {
        "table": StartButton(_("Open a table"), "🎲", GO, lambda: seating.opening(Match())),
        "computer": StartButton(_("Race the computer"), "🤖", PLAIN, seating.against_the_computer),
    }


BEETLE = Game(
    rulebook=RULEBOOK,
    face=Face(
        title=lambda: _("Beetle"),
        view=words.view_of,
        board=board.board,
        on_tap=controls.on_tap,
        explain=words.explain,
        ways_on=words.ways_on,
        ping_reason=words.ping_reason,
        result_round=lambda view: None if view.state.due else view.state.round_number,
        early_taps=EarlyTaps(is_moot=controls.is_moot),
        samples=sample_boards,
    ),
    commands=BeetleCommands,
    starts=Starts(ways=_ways, with_guest=lambda name: seating.opening(Match(), name)),
    guide=guide.GUIDE,
    standings=results.STANDINGS,
    replays=results.REPLAYS,
    looks=looks.CHOOSING,
    contest=DRIVE,
)
