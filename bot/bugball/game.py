"""Bugball's pieces put together, with its ways to start from the menu."""

from functools import partial

from bugbox.bot.bugball import board, controls, early_taps, guide, in_a_cup, in_a_series, in_a_team, results, words
from bugbox.bot.bugball.commands import BugballCommands
from bugbox.bot.bugball.cup.contest import CUP
from bugbox.bot.faces.extras import StartButton, Starts
from bugbox.bot.faces.face import Face
from bugbox.bot.faces.view import View
from bugbox.bot.game import Game
from bugbox.data.records import Player
from bugbox.games.bugball.computer.levels import Level
from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.match import Match
from bugbox.games.bugball.series import series_to
from bugbox.language import _
from bugbox.render.bugball.creatures import face_png
from bugbox.render.bugball.samples import sample_boards
from bugbox.sessions.bugball import seating, teams
from bugbox.sessions.bugball.rulebook import RULEBOOK
from bugbox.sessions.update import Opening


def _computer() -> StartButton:
    return StartButton(_("Play the computer"), lambda: seating.with_computer(_challenge(None), at_once=True), "🤖")


def _levels() -> dict[str, StartButton]:
    return {level.value: StartButton(words.level_label(level), partial(_at_level, level)) for level in Level}


def _with_people() -> dict[str, StartButton]:
    first_to_two = partial(seating.opening, Match(Field(), Team.BLUE, series=series_to(2)), None, at_once=False)
    in_teams = partial(teams.lobby, Match(Field(), Team.BLUE))
    return {
        "anyone": StartButton(_("Challenge anyone"), partial(_challenge, None), "⚽", needs_company=True),
        "match": StartButton(in_a_series.terms(2), first_to_two, "🥅", needs_company=True),
        "teams": StartButton(_("Teams, for 2 to 10"), in_teams, "👥", needs_company=True),
    }


def _challenge(opponent: Player | None) -> Opening:
    return seating.opening(Match(Field(), Team.BLUE, invited=opponent is not None), opponent, at_once=False)


def _at_level(level: Level) -> Opening:
    return seating.opening(Match(Field(), Team.BLUE, computer=level.value), None, at_once=True)


def _calls_from_afar(view: View[Match]) -> bool:
    return in_a_cup.is_just_opened(view) or bool(view.state.sides and not in_a_team.mentions(view))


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
        calls_from_afar=_calls_from_afar,
        early_taps=early_taps.EARLY_TAPS,
        samples=sample_boards,
        icons={who: partial(face_png, who) for who in words.PLAIN_FACES},
    ),
    commands=BugballCommands,
    starts=Starts(
        emoji="⚽",
        computer=_computer,
        levels=_levels,
        with_people=_with_people,
        with_guest=lambda name: seating.with_guest(Match(Field(), Team.BLUE), name),
        challenge=_challenge,
    ),
    guide=guide.GUIDE,
    standings=results.STANDINGS,
    replays=results.REPLAYS,
    contest=CUP,
)
