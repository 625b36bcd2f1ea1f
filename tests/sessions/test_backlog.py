from bugbox.data.records import Place
from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.match import Match
from bugbox.sessions import backlog
from bugbox.sessions.bugball import seating
from bugbox.sessions.computer_turns import ComputerTurns
from bugbox.sessions.tasks import Tasks


async def test_work_that_is_found_at_every_tick_is_done_in_turn(monkeypatch):
    async def work(session_id):
        done.append(session_id)

    async def tick(found):
        line.add([*found])
        await tasks.finish(60)

    monkeypatch.setattr(backlog, "SPACING_SECONDS", 0)
    done, tasks = [], Tasks()
    line = backlog.Backlog(work, tasks)
    for _ in range(9):
        await tick(range(250))
    assert all(set(done[first : first + 300]) == set(range(250)) for first in range(0, 700, 100))
    await tick([])
    assert len(done) == 900


async def test_computers_that_are_thinking_hold_up_nobodys_deadline(stack, monkeypatch):
    monkeypatch.setattr(backlog, "SPACING_SECONDS", 0)
    monkeypatch.setattr(ComputerTurns, "start", lambda *_: None)
    against_computer = seating.opening(Match(Field(), Team.BLUE, computer="easy"), None, at_once=True)
    thinking = 0
    while thinking < backlog.MOST_IN_HAND:
        await stack.open("bugball", against_computer, place=Place(5, 10 + len(stack.heard), 6))
        [(thinking,)] = await stack.query("SELECT count(*) FROM sessions WHERE deadline = waiting_since")
    unanswered = await stack.open("bugball", seating.opening(Match(Field(), Team.BLUE), None, at_once=False))
    await stack.database.write("UPDATE sessions SET deadline = waiting_since + 1 WHERE id = ?", (unanswered,))
    await stack.wait(75)
    assert (await stack.snapshot(unanswered)).session.status != "live"
