"""Bugball, as the shared code knows it."""

from bugbox.bot.bugball import KEY, board, clocks, commands, controls, flow, guide, results, words
from bugbox.bot.bugball.choosing import Controls
from bugbox.bot.sessions.game import Game
from bugbox.games.bugball import match, match_rules
from bugbox.language import _
from bugbox.render.bugball.samples import sample_boards

BUGBALL: Game[match.Match] = Game(
    key=KEY,
    title=lambda: _("Bugball"),
    pitch=guide.pitch,
    state_type=match.Match,
    action_type=match.Action,
    event_type=match.Event,
    controls_type=Controls,
    rules=match_rules.play,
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
    lapse=match.Lapse(),
    thought=flow.thought,
    computer_name=words.computer_name,
    chapters=guide.chapters,
    standings=results.STANDINGS,
    replays=results.REPLAYS,
)
