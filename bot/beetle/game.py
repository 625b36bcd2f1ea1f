"""Beetle, as the shared code knows it."""

from bugbox.bot.beetle import KEY, board, clocks, commands, controls, flow, guide, results, words
from bugbox.bot.sessions.game import Game
from bugbox.games.beetle import actions, rules
from bugbox.games.beetle.match import Match
from bugbox.language import _
from bugbox.render.beetle.samples import sample_boards

BEETLE: Game[Match] = Game(
    key=KEY,
    title=lambda: _("Beetle"),
    pitch=guide.pitch,
    state_type=Match,
    action_type=actions.Action,
    event_type=actions.Event,
    rules=rules.play,
    status=results.status,
    results=results.results,
    commands=commands.commands,
    tap=controls.on_tap,
    after_action=flow.after_action,
    rematch=controls.rematch,
    explain=words.explain,
    board=board.board,
    samples=sample_boards,
    wait=clocks.wait,
    lapse=actions.Lapse(),
    computer_name=words.computer_name,
    chapters=guide.chapters,
    standings=results.STANDINGS,
    replays=results.REPLAYS,
    mascot=results.mascot,
)
