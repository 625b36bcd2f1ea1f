"""What the coach says and shows: the signs on the field, its warning, and a hint's reason."""

from collections.abc import Mapping

from msgspec.structs import replace

from bugbox.bot.bugball import labels
from bugbox.bot.chat.words import escaped, isolated
from bugbox.games.bugball.actions import Move
from bugbox.games.bugball.marks import Mark, Overlay, Tone
from bugbox.games.bugball.match import Match
from bugbox.games.bugball.position import Position
from bugbox.language import _, percent
from bugbox.render.bugball.creatures import name_of
from bugbox.sessions.bugball.choosing import Danger, Hint, Picking, Purpose, Why
from bugbox.sessions.bugball.coach.warnings import marked
from bugbox.sessions.bugball.offers.crawling import Rests
from bugbox.sessions.bugball.offers.reaching import threats

_KICKS = (Purpose.SHOOT, Purpose.SET_UP, Purpose.START_A_RELAY, Purpose.CLEAR, Purpose.PASS, Purpose.GAIN_GROUND)
_FAIR, _GOOD = 0.25, 0.55


def with_threats(overlay: Overlay, match: Match, position: Position, rests: Rests | None = None) -> Overlay:
    """The coach marks a relay. Without it, the signs are on all who could get to the ball, or to where it `rests`."""
    if match.has_coach:
        return replace(overlay, threats=marked(position), is_relay=True)
    return replace(overlay, threats=threats(position, rests))


def picture_of(danger: Danger) -> Overlay:
    mark = Mark("!", danger.shot[-1], danger.shot, Tone.TACKLE)
    return Overlay(marks=(mark,), threats=(*danger.passers, danger.scorer), is_relay=True)


def warning(match: Match, danger: Danger) -> str:
    if danger.chance == 1:
        sentence = _("⚠️ **The coach:** {name} would then have a certain goal.")
    elif len(danger.passers) > 1:
        sentence = _("⚠️ **The coach:** {relay} could then score: {chance}.")
    elif danger.passers:
        sentence = _("⚠️ **The coach:** {passer} could then pass for {name} to score: {chance}.")
    else:
        sentence = _("⚠️ **The coach:** {name} could then score: {chance}.")
    names = [name_of(who) for who in (*danger.passers, danger.scorer)]
    return sentence.format(name=names[-1], passer=names[0], relay=" → ".join(names), chance=_odds(match, danger.chance))


def hint(match: Match, picking: Picking, hinted: Hint, owners: Mapping[str, str]) -> str:
    """`owners` are the people whose names a team game's discs bear."""
    number, why = hinted.choice + 1, hinted.why
    if hinted.leads_to_a_goal:
        return _("💡 **The coach** sees a certain goal: play {number}.").format(number=number)
    if why is None:
        return _("💡 **The coach** would play {number}.").format(number=number)
    reason = _reason(match, why, owners)
    if why.purpose in _KICKS and isinstance(picking.choices[hinted.choice].action, Move):
        return _("💡 {number}, then {reason}").format(number=number, reason=reason[0].lower() + reason[1:])
    return f"💡 {number} · {reason}"


def hint_to_stop(match: Match, why: Why | None) -> str:
    reason = f" {_reason(match, why, {})}." if why else ""
    return _("💡 The coach would end the turn here.") + reason


def _reason(match: Match, why: Why, owners: Mapping[str, str]) -> str:
    name = isolated(escaped(owners[why.who])) if why.who in owners else name_of(why.who)
    sentence = {
        Purpose.SHOOT: _("Shoot, and it may crawl in"),
        Purpose.SET_UP: _("Pass to {name}, who can shoot"),
        Purpose.START_A_RELAY: _("Pass to {name}, for a relay to goal"),
        Purpose.PASS: _("Pass to {name}, who can kick it on"),
        Purpose.GAIN_GROUND: _("Kick it upfield, to gain ground"),
        Purpose.CLEAR: _("Kick, to cut the risk of a goal"),
        Purpose.STOP: _("Tackle {name}, to cut the risk of a goal"),
        Purpose.COVER: _("Cover, to cut the risk of a goal"),
        Purpose.PUT_OUT: _("Push {name} over the edge"),
        Purpose.OFF_THE_GOAL: _("Push {name} away from their goal"),
        Purpose.OFF_THE_BALL: _("Push {name} out of reach of the ball"),
        Purpose.OUT_OF_THE_WAY: _("Push {name} out of the ball's way"),
        Purpose.PUSH_BACK: _("Push {name} back from your end"),
        Purpose.FROM_THE_BALL: _("Push {name} further from the ball"),
        Purpose.GUARD: _("Stand by your goal, to guard it"),
        Purpose.BLOCK: _("Stand between the ball and your goal"),
        Purpose.CHASE: _("Get nearer the ball for your next turn"),
        Purpose.GO_UPFIELD: _("Get nearer their goal, for a later pass"),
        Purpose.SAFE: _("They are unlikely to score, and it finds no move that helps"),
        Purpose.NO_COVER: _("It finds no move that helps, though {name} could score"),
    }[why.purpose].format(name=name)
    if why.before:
        return sentence if match.has_guest else f"{sentence}: {_odds(match, why.before)} → {_odds(match, why.chance)}"
    if why.purpose is Purpose.SHOOT and not match.has_guest:
        # This one is exact, and its button says the same.
        return f"{sentence}: {labels.chance(why.chance)}"
    return f"{sentence}: {_odds(match, why.chance)}" if why.chance else sentence


def _odds(match: Match, chance: float) -> str:
    """An estimate is told to the nearest 5%, and to a family in words."""
    if match.has_guest:
        return _("a small chance") if chance < _FAIR else _("a fair chance") if chance < _GOOD else _("a good chance")
    return percent(1 if chance == 1 else min(max(round(chance * 20), 1), 19) / 20)
