"""Subscribers hear only the changes that they have asked for."""

from bugbox.games.beetle import actions
from bugbox.games.beetle.match import Match
from bugbox.sessions.beetle import seating as beetle
from bugbox.sessions.service import ChangeKind


async def test_a_subscriber_hears_only_its_own_kinds_of_change_in_its_own_game(stack):
    seatings, beetles, bugballs = [], [], []
    stack.service.subscribe(seatings.append, ChangeKind.SEATED)
    stack.service.subscribe(beetles.append, ChangeKind.PLAYED, ChangeKind.ENDED, game="beetle")
    stack.service.subscribe(bugballs.append, game="bugball")
    session_id = await stack.open("beetle", beetle.opening(Match()))
    await stack.service.apply(session_id, stack.ben, beetle.join)
    await stack.act(session_id, stack.ada, actions.StartRound())
    await stack.service.drop(session_id)
    assert [changed.update.seated for changed in seatings] == [{0: stack.ada.player}, {1: stack.ben.player}]
    assert ([changed.kind for changed in beetles], bugballs) == ([ChangeKind.PLAYED] * 3, [])
