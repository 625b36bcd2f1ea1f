"""Beetle's pieces, put together."""

from bugbox.bot.beetle import board, controls, guide, looks, results, starts, words
from bugbox.bot.beetle.commands import BeetleCommands
from bugbox.bot.beetle.drive.contest import DRIVE
from bugbox.bot.faces.face import EarlyTaps, Face
from bugbox.bot.game import Game
from bugbox.language import _
from bugbox.render.beetle.samples import sample_boards
from bugbox.sessions.beetle.rulebook import RULEBOOK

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
        early_taps=EarlyTaps(is_moot=controls.is_moot),
        samples=sample_boards,
    ),
    commands=BeetleCommands,
    starts=starts.STARTS,
    guide=guide.GUIDE,
    standings=results.STANDINGS,
    replays=results.REPLAYS,
    looks=looks.CHOOSING,
    contest=DRIVE,
)
