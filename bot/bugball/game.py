"""Bugball's pieces, put together."""

from functools import partial

from bugbox.bot.bugball import board, controls, early_taps, guide, in_a_cup, results, starts, words
from bugbox.bot.bugball.commands import BugballCommands
from bugbox.bot.bugball.cup.contest import CUP
from bugbox.bot.faces.face import Face
from bugbox.bot.game import Game
from bugbox.language import _
from bugbox.render.bugball.faces import face_png
from bugbox.render.bugball.samples import sample_boards
from bugbox.sessions.bugball.rulebook import RULEBOOK

BUGBALL = Game(
    rulebook=RULEBOOK,
    face=Face(
        title=lambda: _("Bugball"),
        view=words.view_of,
        board=board.board,
        on_tap=controls.on_tap,
        explain=words.explain,
        ways_on=words.ways_on,
        ping_reason=words.ping_reason,
        calls_from_afar=in_a_cup.is_just_opened,
        early_taps=early_taps.EARLY_TAPS,
        samples=sample_boards,
        icons={who: partial(face_png, who) for who in words.PLAIN_FACES},
    ),
    commands=BugballCommands,
    starts=starts.STARTS,
    guide=guide.GUIDE,
    standings=results.STANDINGS,
    replays=results.REPLAYS,
    contest=CUP,
)
