import msgspec
import pytest

from bugbox.games.bugball.cases import Case, judge
from bugbox.games.bugball.computer import advise
from bugbox.games.bugball.computer.levels import Level
from bugbox.games.bugball.events import LinedUp, Picked
from bugbox.games.bugball.export import Record
from bugbox.games.bugball.field import Team
from bugbox.games.bugball.match import OPPONENT, Accept, Began, Match, SetUp
from bugbox.games.bugball.match_rules import Effect, play
from bugbox.games.bugball.setting_up import new_position
from bugbox.games.bugball.simulation import random_deal
from bugbox.games.chance import Luck
from bugbox.games.common import BadCase
from tests.games.bugball.tables import STANDARD


def played_out(begun):
    """The last position of a game between two easy players, and its record."""
    (match, log), luck = begun, Luck(1)
    while not match.is_over:
        for action in advise(match.position, Level.EASY, luck.die(1000)):
            match, events = play(match, match.due, action, luck)
            log += events
    return match.position, Record.read(log)


def exported(record):
    return msgspec.json.decode(msgspec.json.encode(record.export()))


def order(record, kind):
    return [event.team for event in record.happened if isinstance(event, kind)]


@pytest.mark.parametrize("set_up", SetUp)
def test_the_other_side_picks_first_and_the_export_says_so(set_up):
    end, record = played_out(play(Match(STANDARD, Team.BLUE), OPPONENT, Accept(set_up), Luck(2)))
    starter, case = end.starter, exported(record)
    assert order(record, Picked) == [starter.other, starter] * 5
    assert order(record, LinedUp) == [starter, starter.other]
    assert record.whole_game().start.turn is starter
    assert (case["turn"], case["first_pick"]) == (starter, starter.other)
    assert judge(msgspec.convert(case, Case)).position == end


def test_a_stored_game_in_which_the_starter_picks_first_keeps_its_order():
    opening = new_position(STANDARD, Team.RED)
    end, record = played_out(Effect(Match(STANDARD, Team.BLUE, position=opening), (Began(opening),)))
    assert order(record, Picked) == [Team.RED, Team.BLUE] * 5
    assert "first_pick" not in exported(record)
    assert judge(msgspec.convert(exported(record), Case)).position == end


def test_a_blind_deal_begins_with_the_other_side():
    position = random_deal(STANDARD, Luck(1))
    assert (position.pieces[0].team, position.turn) == (position.starter.other, position.starter)


def test_only_a_draft_has_a_first_pick():
    pieces = random_deal(STANDARD, Luck(1)).pieces
    case = Case(game="bugball", field=STANDARD, phase="line_up", turn=Team.RED, characters=pieces, first_pick=Team.RED)
    with pytest.raises(BadCase, match="first_pick"):
        judge(case)
