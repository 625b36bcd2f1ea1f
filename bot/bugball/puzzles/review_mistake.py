"""A turn that a review names: what was played beside what was better, and why."""

from functools import partial

from bugbox.bot.bugball import story
from bugbox.bot.bugball.labels import chance
from bugbox.bot.bugball.puzzles.taps import for_turn, graph_button
from bugbox.bot.bugball.words import names
from bugbox.bot.chat.screen import GO, Button, Picture, Screen, row
from bugbox.bot.chat.words import dotted, lines, small
from bugbox.bot.faces.view import View
from bugbox.games.bugball.computer.threats import Relay
from bugbox.games.bugball.events import Moved, Pushed
from bugbox.games.bugball.map import square_of
from bugbox.games.bugball.match import Match
from bugbox.language import _, listed, pgettext
from bugbox.render.bugball.comparison import Sketch, draw_comparison
from bugbox.render.bugball.creatures import name_of
from bugbox.render.bugball.replay import animate
from bugbox.sessions.bugball.puzzles.reasons import Reason
from bugbox.sessions.bugball.puzzles.turns import Play
from bugbox.sessions.bugball.puzzles.weighing import Mistake

_LIKELY = 0.5
"""A shot that is less likely than this is told as a pass, if team-mates could play on from it."""
_SLIGHT = 0.05
"""A smaller chance gets no number, since the search can overlook a goal."""


def mistake_screen(view: View[Match], number: int, mistake: Mistake, *, is_animated: bool) -> Screen:
    session_id, reason, better = view.session.id, mistake.reason, mistake.better
    title = _("Turn {number}").format(number=number)
    played = sketch(pgettext("a play", "Played"), mistake.chance, mistake.played, reason.threat)
    picture = side_by_side(played, sketch(pgettext("a play", "Better"), mistake.best_chance, better))
    other_view = Button(_("Watch"), for_turn(session_id, number, "watch_better"), emoji="🎞️")
    if is_animated:
        alt = " ".join([_("An animation of the better play."), *story.told(better.start.field, better.events)])
        picture = Picture(partial(animate, better.start, better.events, names(view)), alt, is_animated=True)
        title = dotted(title, pgettext("a play", "Better"))
        other_view = Button(_("Compare"), for_turn(session_id, number, "better"))
    fault, remedy = _fault(reason), _remedy(mistake)
    can_watch = any(isinstance(event, Moved) for event in better.events)
    return Screen(
        [
            f"### 🔎 {title}",
            picture,
            remedy if is_animated else lines(fault, remedy, small(_("Above each field is your chance to win."))),
            row(
                Button(_("Try it"), for_turn(session_id, number, "try"), GO),
                other_view if can_watch else None,
                graph_button(session_id, number),
            ),
        ]
    )


def sketch(title: str, share: float, play: Play, threat: Relay | None = None) -> Sketch:
    threats = tuple(zip(threat.kickers, threat.spots, strict=True)) if threat else ()
    return Sketch(title, chance(share), play.start, play.events, threats)


def side_by_side(left: Sketch, right: Sketch) -> Picture:
    told = (
        " ".join([f"{one.title}, {one.chance}:", *(story.told(one.start.field, one.events) or [_("Nobody moved.")])])
        for one in (left, right)
    )
    return Picture(partial(draw_comparison, left, right), " ".join(told))


def _fault(reason: Reason) -> str:
    """What was wrong with what was played, if it was more than a chance missed."""
    if reason.own_goal == 1:
        return _("That kick went into your own goal.")
    if reason.own_goal:
        return _("That kick risked an own goal: {chance}.").format(chance=chance(reason.own_goal))
    if (threat := reason.threat) is None:
        return ""
    if threat.chance == 1:
        sentence = _("⚠️ You left {names} a certain goal.")
    elif threat.kickers[1:]:
        sentence = _("⚠️ You left a relay open, {names}: {chance} to score.")
    else:
        sentence = _("⚠️ You left {names} a shot: {chance} to score.")
    return sentence.format(names=" → ".join(map(name_of, threat.kickers)), chance=chance(threat.chance))


def _remedy(mistake: Mistake) -> str:
    """The point of the better play."""
    better, reason = mistake.better, mistake.reason
    if kicked := better.kicked:
        if reason.goal == 1:
            is_direct = sum(isinstance(event, Moved | Pushed) for event in better.events) <= 1
            sentence = (
                _("💡 {name} had a certain goal.")
                if is_direct
                else _("💡 {name} had a certain goal, once the way was cleared.")
            )
        elif reason.goal >= _LIKELY or (reason.goal and not reason.mates):
            sentence = _("💡 {name} could have shot: {chance} to score.")
        elif reason.mates:
            sentence = _("💡 {name} could have kicked to {square}, for {mates} to go for goal.")
        else:
            sentence = _("💡 {name} could have kicked the ball to a better place, {square}.")
        return sentence.format(
            name=name_of(kicked.who),
            chance=chance(reason.goal),
            square=square_of(better.start.field, kicked.path[-1]),
            mates=listed(map(name_of, reason.mates)) if reason.mates else "",
        )
    pushed = [name_of(whom) for whom in dict.fromkeys(one.whom for one in better.events if isinstance(one, Pushed))]
    if pushed and mistake.played.kicked:
        sentence = _("💡 It was better to leave the ball, and tackle {names}.")
    elif pushed:
        sentence = _("💡 It was better to push {names} away, and stand as shown.")
    elif mistake.played.kicked:
        sentence = _("💡 It was better to leave the ball, and stand as shown.")
    else:
        sentence = _("💡 It was better to stand as shown.")
    if reason.threat:
        is_slight = reason.threat_left < _SLIGHT
        sentence += " " + (_("Then a goal is unlikely.") if is_slight else _("Then they have {chance} to score."))
    return sentence.format(names=listed(pushed), chance=chance(reason.threat_left))
