"""Bugball in standings and replays."""

from collections.abc import Sequence
from functools import partial

from bugbox.bot.bugball import in_a_team, on_the_ladder, story, words
from bugbox.bot.bugball.in_a_cup import bracket_elsewhere
from bugbox.bot.bugball.words import names
from bugbox.bot.chat.screen import Picture, Screen
from bugbox.bot.chat.words import dotted
from bugbox.bot.faces.extras import Replays, Standings
from bugbox.bot.faces.view import View
from bugbox.data.records import AS_A_TEAM, WITH_GUESTS, WITH_HINTS
from bugbox.data.standings import Profile
from bugbox.games.bugball.export import Record
from bugbox.games.bugball.match import CHALLENGER, OPPONENT, Event, Match
from bugbox.games.bugball.position import Ending
from bugbox.language import _
from bugbox.render.bugball.replay import animate


def _facts(profile: Profile) -> list[tuple[str, str]]:
    tally = profile.tally
    facts = []
    if tally.played:
        rating = _("Rating, provisional") if tally.is_provisional else _("Rating")
        facts += [
            *([] if tally.rating is None else [(rating, tally.shown_rating)]),
            (_("Won"), str(tally.wins)),
            (_("Drawn"), str(tally.draws)),
            (_("Lost"), str(tally.losses)),
            (_("Most wins in a row"), str(tally.best_streak)),
        ]
    if profile.goals or profile.passes:
        facts += [(_("Goals in teams"), str(profile.goals)), (_("Assists"), str(profile.passes))]
    facts += on_the_ladder.facts(profile)
    if hinted := profile.unrated.get(WITH_HINTS):
        facts.append((_("Wins with many hints"), str(hinted.wins)))
    labels = {AS_A_TEAM: _("Together against the computer"), WITH_GUESTS: _("With guests")}
    for company, label in labels.items():
        if score := profile.unrated.get(company):
            facts.append((label, f"{score.wins}–{score.losses}"))
    return facts


def _summary(view: View[Match]) -> str:
    match = view.state
    outcome = match.position and match.position.outcome
    if outcome and outcome.winner:
        sentence, first = _("{name} beat {other}"), match.seat_of(outcome.winner)
    else:
        sentence, first = (
            _("{name} and {other} drew") if outcome else _("{name} and {other}, no result"),
            CHALLENGER,
        )
    result = sentence.format(name=view.label(first), other=view.label(OPPONENT - first))
    if match.series:
        result = dotted(result, _("game {number}").format(number=len(match.series.games) + 1))
    if match.loss_counts:
        return dotted(result, "" if match.computer else _("only the loss counted"))
    return dotted(result, _("didn't count") if match.is_uncounted else "")


def _whole(view: View[Match], events: Sequence[Event]) -> Picture | None:
    scene = Record.read(events).whole_game()
    alt = _("An animation of the whole game. {summary}.").format(summary=_summary(view))
    return scene and Picture(partial(animate, *scene, names(view), in_a_team.billing(view)), alt, is_animated=True)


def _final(view: View[Match], events: Sequence[Event]) -> Screen | None:
    outcome = view.state.position and view.state.position.outcome
    scene = Record.read(events).last_turn()
    if not (scene and outcome and outcome.ending in (Ending.GOAL, Ending.OWN_GOAL)):
        return None
    if view.state.cup and not (view.state.cup.rounds_to_go or bracket_elsewhere(view)):
        # The cup's own last board comes just below, and its replay shows this goal.
        return None
    told = " ".join(story.told(scene.start.field, scene.events))
    alt = _("An animation of the turn that scored. {story}").format(story=told)
    return Screen([Picture(partial(animate, *scene, names(view), in_a_team.billing(view)), alt, is_animated=True)])


STANDINGS: Standings[Match] = Standings(facts=_facts)
REPLAYS = Replays(
    button=words.review_button,
    summary=_summary,
    final=_final,
    whole=_whole,
    export=lambda _view, events: Record.read(events).export(),
)
