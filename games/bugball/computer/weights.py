"""The weights of the computer's judgement. `scripts.fit` makes weights.json, and they only make sense together."""

from importlib.resources import files

import msgspec

from bugbox.games.common import Value


class Scoring(Value, frozen=True):
    """What makes a goal likely in a turn. The last four count only as far as there is a shot to be had."""

    base: float
    best_relay: float
    sure_relay: float
    any_shot: float
    open_goal: float
    crowd_at_ball: float
    crowd_in_lane: float
    helpers_near_goal: float


class Standing(Value, frozen=True):
    """What a character is worth to the side that has just played, by its numbers and where it stands."""

    kick: float
    speed: float
    upfield: float
    kick_upfield: float
    wide: float
    kick_wide: float
    kick_in_range: float
    near_their_keepers: float
    kick_near_ball: float
    short_of_ball: float


class Prospects(Value, frozen=True):
    """What makes a win likely for the side that has just played, if the reply does not score."""

    base: float
    ball_upfield: float
    counter_upfield: float
    counter_shot: float
    danger_survived: float
    our_goal_open: float
    their_goal_open: float
    ours: Standing
    theirs: Standing


class MidTurn(Value, frozen=True):
    """What makes a win likely for a side that has moves left, if it does not score with them."""

    prospects: float
    ground_yet_to_gain: float
    chance_missed: float
    danger: float
    spare_move: float
    spare_move_in_danger: float
    further_kick: float
    further_kick_in_danger: float
    tackle: float
    tackle_in_danger: float


class Weights(Value, frozen=True):
    in_reply: Scoring
    in_this_turn: Scoring
    prospects: Prospects
    mid_turn: MidTurn


FILE = files(__package__) / "weights.json"
WEIGHTS = msgspec.json.decode(FILE.read_bytes(), type=Weights)
