"""What a match of several games adds to their boards: its terms, its score, and the break between two games."""

from functools import partial

from bugbox.bot.bugball import words
from bugbox.bot.chat.screen import GO, Block, Button, Menu, Option, Picture, row
from bugbox.bot.chat.words import lines, small, timestamp
from bugbox.bot.faces.view import View
from bugbox.games.bugball.field import Team
from bugbox.games.bugball.match import Match
from bugbox.games.bugball.position import Ending
from bugbox.games.bugball.series import WINS, PastGame, Series
from bugbox.language import _
from bugbox.render.bugball.creatures import name_of
from bugbox.render.bugball.scoreboard import draw_scoreboard
from bugbox.sessions.bugball import seating


def terms(wins: int) -> str:
    return _("One game: the first goal wins") if wins == 1 else _("A match: first to {wins}").format(wins=wins)


def wins_menu(view: View[Match]) -> Menu | None:
    """None once a game of it has been played."""
    if view.state.series and view.state.series.games:
        return None
    options = [Option(terms(wins), str(wins), is_chosen=wins == view.state.wins) for wins in WINS]
    return Menu(_("One game, or a match"), view.tap("wins"), options)


def best_of_three_button(view: View[Match]) -> Button | None:
    if seating.best_of_three(view.state) is None:
        return None
    return Button(_("Best of three"), view.rematch_button().tap._replace(argument=seating.BEST_OF_THREE))


def score(series: Series) -> str:
    """The higher figure first."""
    return "–".join(map(str, sorted(map(series.score, Team), reverse=True)))


def standing(view: View[Match], series: Series) -> str:
    sentence = _("{name} leads {score}.") if series.leader else _("It's {score}.")
    return sentence.format(name=view.bold(view.state.seat_of(series.leader or Team.BLUE)), score=score(series))


def verdict(view: View[Match], series: Series) -> str:
    """After one of its games."""
    if series.winner:
        sentence = _("🏆 {name} wins the match!") if series.was_given_up else _("🏆 {name} wins the match {score}!")
        return sentence.format(name=view.bold(view.state.seat_of(series.winner)), score=score(series))
    if series.is_over:
        return _("🤝 The match is drawn, {score}.").format(score=score(series))
    endings = {Ending.GOAL: _("⚽ Goal!"), Ending.OWN_GOAL: _("🙈 An own goal!")}
    return f"{endings.get(series.games[-1].outcome.ending, _('🤝 A draw.'))} {standing(view, series)}"


def stakes_of_a_draw(match: Match) -> str:
    if match.series is None:
        return ""
    if match.series.draws_running:
        return _("A second draw running ends the match, which goes to whoever leads.")
    return _("After a draw, the match goes on.")


def describe(view: View[Match], series: Series) -> str:
    """The score, for a picture's alt text."""
    sides = (f"{view.label(view.state.seat_of(team))} {series.score(team)}" for team in Team)
    return f"{terms(series.wins)}. {', '.join(sides)}."


def scoreboard(view: View[Match], series: Series) -> Picture:
    games = (_told(view, number, game) for number, game in enumerate(series.games, start=1))
    return Picture(partial(draw_scoreboard, series, words.names(view)), " ".join([describe(view, series), *games]))


def _told(view: View[Match], number: int, game: PastGame) -> str:
    sentence = {
        Ending.GOAL: _("Game {number}: {scorer} scored for {name}."),
        Ending.OWN_GOAL: _("Game {number}: {name} won by {scorer}'s own goal."),
    }.get(game.outcome.ending, _("Game {number}: {name} won.") if game.outcome.winner else _("Game {number}: a draw."))
    name = view.label(view.state.seat_of(game.outcome.winner or Team.BLUE))
    return sentence.format(number=number, scorer=name_of(game.scorer or ""), name=name)


def in_the_break(view: View[Match], series: Series) -> list[Block | None]:
    match, deadline = view.state, view.session.deadline
    starter = view.bold(match.seat_of(series.next_starter or Team.BLUE))
    by_itself = ""
    if deadline and view.session.place.has_bot:
        by_itself = _("Or it begins by itself {when}.").format(when=timestamp(deadline))
    return [
        scoreboard(view, series),
        lines(
            _("Game {number}: {name} starts.").format(number=len(series.games) + 1, name=starter),
            small(stakes_of_a_draw(match) if series.draws_running else ""),
            small(by_itself),
        ),
        row(Button(_("Kick off"), view.tap("join"), GO, "⚽"), Button(_("More…"), view.tap("more"))),
    ]
