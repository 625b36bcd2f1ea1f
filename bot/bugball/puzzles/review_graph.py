"""The first screen of a review: the graph, what decided the game, and the turns that it names."""

from functools import partial
from itertools import groupby

from bugbox.bot.bugball.labels import chance
from bugbox.bot.bugball.puzzles.taps import for_turn
from bugbox.bot.bugball.words import BADGES, team_name
from bugbox.bot.chat.screen import PRIMARY, Button, Picture, Screen, menu_button, row
from bugbox.bot.chat.words import dotted, lines, small
from bugbox.bot.faces.view import View
from bugbox.games.bugball.match import Match
from bugbox.language import _
from bugbox.render.bugball.graph import Stretch, draw_graph
from bugbox.sessions.bugball.puzzles.review import Review, Verdict

_MOST_DESCRIBED = 30


def graph_screen(view: View[Match], review: Review) -> Screen:
    session_id, reader = view.session.id, review.reader
    own, others = _first_turn(review, is_own=True), _first_turn(review, is_own=False)
    named = [
        Button(_("Turn {number}").format(number=number), for_turn(session_id, number, "better"), PRIMARY)
        for number in sorted(review.named)
    ]
    refresh = Button(_("Refresh"), for_turn(session_id, own or 1, "graph"), emoji="🔄")
    # A guest has no account, so they read their review on their guardian's phone.
    swap = Button(team_name(reader.other), for_turn(session_id, others, "graph"), emoji=BADGES[reader.other])
    is_ready = review.next_to_weigh is None
    return Screen(
        [
            "### 🔎 " + dotted(_("Review"), f"{BADGES[reader]} {team_name(reader)}"),
            _graph(review),
            _summary(review, in_teams=view.state.sides is not None)
            if is_ready
            else _("I am still weighing the turns, from the last one back."),
            row(*named),
            row(
                Button(_("All turns"), for_turn(session_id, 1, "turn")),
                (swap if view.state.has_guest and others else None) if is_ready else refresh,
                menu_button(),
            ),
        ]
    )


def _first_turn(review: Review, *, is_own: bool) -> int:
    """0 if that side had none."""
    return next((number for number, turn in review.turns.items() if (turn.start.turn is review.reader) is is_own), 0)


def _graph(review: Review) -> Picture | None:
    stretches = [Stretch(one.turn, review.turns[one.turn].start.turn, *one[1:]) for one in review.swings]
    if not stretches:
        return None
    ends = [f"{turn}: {chance(list(alike)[-1].after)}" for turn, alike in groupby(stretches, lambda one: one.turn)]
    alt = _("A graph of your chance to win. After each turn: {chances}.")
    return Picture(
        partial(draw_graph, stretches, review.reader), alt.format(chances=", ".join(ends[-_MOST_DESCRIBED:]))
    )


def _summary(review: Review, *, in_teams: bool) -> str:
    verdict = {
        Verdict.LOST_TO_LUCK: _("**You lost to the bug's luck**, more than by your choices."),
        Verdict.LOST_BY_CHOICES: _("You lost more by your choices than to the bug's luck."),
        Verdict.LOST_TO_BOTH: _("Your choices cost you about as much as the bug's luck did."),
        Verdict.LOST: _("You lost, with no great bad luck."),
        Verdict.WON_BY_LUCK: _("You won, and the bug's luck helped most."),
        Verdict.WON: _("You won, more by play than by the bug's luck."),
        Verdict.UNDECIDED: _("Your chance was {chance} when it ended.").format(chance=chance(review.last_chance)),
        Verdict.DRAWN: _("Nobody kicked the ball for twenty turns, so it was a draw."),
    }[review.verdict]
    # Someone who left their side has lost, whatever it did afterwards.
    if in_teams and review.verdict is Verdict.WON:
        verdict = _("Your side won, more by play than by the bug's luck.")
    elif in_teams and review.verdict is Verdict.WON_BY_LUCK:
        verdict = _("Your side won, and the bug's luck helped most.")
    advice = _("I found no clear mistake of yours.")
    if named := review.named:
        advice = _("Your worst turn was **{number}**. Tap a turn to see what was better.")
        advice = advice.format(number=next(iter(named)))
    note = _("The chances are estimates, for when both sides play well.")
    if len(review.weighed) < len(review.turns):
        note = _("I weighed only the last {count} turns.").format(count=len(review.weighed))
    return lines(verdict, advice, small(note))
