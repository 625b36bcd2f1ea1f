"""Beetle's pieces, put together."""

from bugbox.bot.beetle import board, controls, guide, panels, results, sheet, words
from bugbox.bot.beetle.commands import BeetleCommands
from bugbox.bot.beetle.drive.contest import DRIVE
from bugbox.bot.faces.extras import StartButton, Starts
from bugbox.bot.faces.face import EarlyTaps, Face
from bugbox.bot.game import Game
from bugbox.games.beetle.match import Match
from bugbox.language import _
from bugbox.render.beetle.samples import sample_boards
from bugbox.sessions.beetle import seating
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
        details=lambda view, _page: panels.details(view),
        ping_reason=words.ping_reason,
        result_round=lambda view: None if view.state.due or view.state.uncalled else view.state.round_number,
        early_taps=EarlyTaps(is_moot=controls.is_moot),
        samples=sample_boards,
        icons=sheet.ICONS,
    ),
    commands=BeetleCommands,
    starts=Starts(
        emoji="🎲",
        computer=lambda: StartButton(_("Race the computer"), seating.against_the_computer, "🤖"),
        with_people=lambda: {"table": StartButton(_("Open a table"), lambda: seating.opening(Match()), "🎲")},
        with_guest=lambda name: seating.opening(Match(), name),
    ),
    guide=guide.GUIDE,
    standings=results.STANDINGS,
    replays=results.REPLAYS,
    contest=DRIVE,
)
