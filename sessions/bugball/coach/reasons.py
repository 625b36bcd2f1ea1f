"""What a hinted play is good for. Each reason is checked on the table, and there is none if none holds."""

from msgspec.structs import replace

from bugbox.games.bugball.actions import EndTurn, Kick, Move, Tackle
from bugbox.games.bugball.choices import Aim
from bugbox.games.bugball.computer.finishing import Plan
from bugbox.games.bugball.computer.threats import relay_from, threat_after
from bugbox.games.bugball.ground import spot_of
from bugbox.games.bugball.position import Position
from bugbox.games.bugball.tactics import after, ball_spot, goal_front
from bugbox.sessions.bugball.choosing import Purpose, Why
from bugbox.sessions.bugball.offers.crawling import Crawling
from bugbox.sessions.bugball.offers.moves import has_a_fitting_name
from bugbox.sessions.bugball.offers.offer import ground_gained, offer_of
from bugbox.sessions.bugball.offers.pushes import Feat, gain_of
from bugbox.sessions.bugball.offers.reaching import Reach

WORTH_TELLING = 0.1
"""A chance of a goal, or a fall in one."""
_LIKELY_REACHED = 0.5
_A_STEP = 0.5
_FEATS = {
    Feat.OUT: Purpose.PUT_OUT,
    Feat.OFF_THE_GOAL: Purpose.OFF_THE_GOAL,
    Feat.OFF_THE_BALL: Purpose.OFF_THE_BALL,
    Feat.OUT_OF_THE_WAY: Purpose.OUT_OF_THE_WAY,
    Feat.BACK: Purpose.PUSH_BACK,
}
_PLACES = {Aim.GUARD: Purpose.GUARD, Aim.BLOCK: Purpose.BLOCK, Aim.CHASE: Purpose.CHASE}


def why(position: Position, plan: Plan) -> Why | None:
    """For the plan's first action, with the kick or push that it leads to."""
    match plan:
        case (Kick() as kick,):
            return _of_kick(position, kick)
        case (Move() as move, Kick() as kick):
            return _of_kick(after(position, move), kick)
        case (Tackle() as push, *_):
            return _as_cover(position, (push,), push.whom) or _of_push(position, push)
        case (Move() as move, Tackle() as push, *_):
            return _as_cover(position, (move, push), push.whom) or _of_push(after(position, move), push)
        case (Move() as move, *_):
            return _as_cover(position, (move,)) or _of_move(position, move)
        case (EndTurn(),):
            return _of_stopping(position)
    return None


def _of_stopping(position: Position) -> Why:
    if (threat := threat_after(position, ())) and threat.chance >= WORTH_TELLING:
        return Why(Purpose.NO_COVER, threat.kickers[-1], threat.chance)
    return Why(Purpose.SAFE)


def _of_kick(position: Position, kick: Kick) -> Why | None:
    offer, relay, crawling = offer_of(position, kick), relay_from(position, (kick,)), Crawling(position)
    reached = {
        one.id: Reach(position, one, one.at).chance(crawling, spot_of(offer.at)) for one in position.unmoved if one.at
    }
    mates, chance = (relay.kickers[1:], relay.chance) if relay else ((), 0.0)
    # The estimate takes no notice of who is in a receiver's way.
    chance = min(chance, offer.goal + sum(reached.values()))
    if mates and chance >= WORTH_TELLING and offer.goal < chance / 2 and reached[mates[0]] >= _LIKELY_REACHED:
        return Why(Purpose.START_A_RELAY if mates[1:] else Purpose.SET_UP, mates[0], chance)
    if offer.goal >= WORTH_TELLING:
        return Why(Purpose.SHOOT, chance=offer.goal)
    if (cover := _as_cover(position, (kick,))) and (
        left := cover.chance + offer.own_goal
    ) <= cover.before - WORTH_TELLING:
        return replace(cover, purpose=Purpose.CLEAR, chance=left)
    if (mate := max(reached, key=reached.__getitem__, default=None)) and reached[mate] >= _LIKELY_REACHED:
        return Why(Purpose.PASS, mate)
    return Why(Purpose.GAIN_GROUND) if ground_gained(position, offer) >= _A_STEP else None


def _as_cover(position: Position, step: Plan, whom: str = "") -> Why | None:
    """If it leaves the other side clearly less than ending the turn now would."""
    if (before := _danger(position, ())) < WORTH_TELLING or (left := _danger(position, step)) > before - WORTH_TELLING:
        return None
    return Why(Purpose.STOP if whom else Purpose.COVER, whom, left, before)


def _danger(position: Position, step: Plan) -> float:
    threat = threat_after(position, step)
    return threat.chance if threat else 0.0


def _of_push(position: Position, push: Tackle) -> Why | None:
    offer, ball = offer_of(position, push), ball_spot(position)
    if purpose := _FEATS.get(gain_of(position, offer).feat):
        return Why(purpose, push.whom)
    is_further = abs(spot_of(offer.at) - ball) >= abs(spot_of(offer.path[0]) - ball) + _A_STEP
    return Why(Purpose.FROM_THE_BALL, push.whom) if is_further else None


def _of_move(position: Position, move: Move) -> Why | None:
    offer = replace(offer_of(position, move), at=after(position, move).standing()[move.who])
    for aim, purpose in _PLACES.items():
        if has_a_fitting_name(position, replace(offer, aim=aim), []):
            return Why(purpose)
    goal = goal_front(position.field, position.turn.other)
    is_nearer = abs(spot_of(offer.at) - goal) <= abs(spot_of(offer.path[0]) - goal) - _A_STEP
    return Why(Purpose.GO_UPFIELD) if is_nearer else None
