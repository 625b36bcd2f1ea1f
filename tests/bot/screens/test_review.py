"""A tour of the review. The club holds each screen to the measure."""

import pytest

from bugbox.bot.bugball.puzzles import review
from bugbox.games.bugball.computer.threats import Relay
from bugbox.games.bugball.events import Pushed
from bugbox.language import LANGUAGES
from bugbox.sessions.bugball.puzzles.reasons import Reason
from bugbox.sessions.bugball.puzzles.review import Review, Verdict
from bugbox.sessions.bugball.puzzles.turns import Play
from tests.bot.bugball.puzzles.phone import Phone
from tests.bot.bugball.puzzles.test_review import pass_up_three_goals
from tests.bot.club import id_for, ids_of
from tests.bot.playing import due

pytestmark = pytest.mark.parametrize(
    "language", [pytest.param(one, marks=pytest.mark.bot(language=one)) for one in LANGUAGES]
)


@pytest.mark.usefixtures("language")
async def test_the_graph_a_named_turn_a_try_and_all_turns(club, monkeypatch):
    club.take_longest_names()
    monkeypatch.setattr(review, "PATIENCE_SECONDS", 60)
    await club.slash(club.ada, "bugball start")
    await club.tap(club.ben, id_for(club.board(), "join", "full"))
    number = await pass_up_three_goals(club)
    misser = club.player(1 - club.state.due)
    await club.confirm(due(club), await club.slash(due(club), "game leave"))
    phone = await Phone.puzzle(club, misser)
    await phone.forge(f"review:{club.session_id}::open:")
    await phone.tap("turn", "watch", "next", "last", "previous", "better", "watch_better", "try")
    await phone.tap("who", "square", "column", "back", "back", "steer", "flip", "back", "back", "end_turn")
    await phone.tap("start_over", "ball", "steer", "flip", "confirm", "hint")
    await phone.follow_hints()
    assert "✅" in phone.text

    # The wordiest of all: three named turns with long numbers, each verdict, a relay of five, and five pushes.
    real, texts = Review.mistake_in, set()
    monkeypatch.setattr(Review, "named", property(lambda self: dict.fromkeys((number, 998, 999), real(self, number))))
    for verdict in Verdict:
        monkeypatch.setattr(Review, "verdict", verdict)
        await phone.forge(f"review:{club.session_id}::open:")
        texts.add(phone.text)
    assert (len(texts), len(ids_of(phone.message, "better"))) == (len(Verdict), 3)

    position = club.state.position
    relay = Relay(tuple(one.id for one in position.team(position.turn)), (position.ball,) * 5, 0.55)
    wordy = Reason(threat=relay, mates=relay.kickers[1:])
    monkeypatch.setattr(Review, "mistake_in", lambda self, _number: real(self, number)._replace(reason=wordy))
    await phone.tap(id_for(phone.message, "better", number))
    assert phone.text.count("→") == 4
    await phone.tap("watch_better")

    pushes = tuple(Pushed("hop", who, (at, at), at) for who, at in position.standing().items() if who in relay.kickers)
    pushing = {"better": Play(position, pushes), "reason": wordy._replace(threat_left=0.22)}
    monkeypatch.setattr(Review, "mistake_in", lambda self, _number: real(self, number)._replace(**pushing))
    await phone.tap("better")
    assert "22" in phone.text
