"""The CPU time and the size of a drive's pictures: `python -m benchmarks.drive_pictures`."""

import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial

from benchmarks.pictures import all_different
from bugbox.games.beetle.drive import rules, seating
from bugbox.games.beetle.drive.actions import Join, Rolled, Throw
from bugbox.games.beetle.drive.state import MAX_PLAYERS, MAX_ROUNDS, Drive, Stage
from bugbox.games.chance import Luck
from bugbox.games.contest import Start
from bugbox.render.beetle.drive.race import draw_race
from bugbox.render.beetle.drive.replay import animate_drive
from bugbox.render.beetle.samples import sample_boards
from bugbox.render.names import Name

_FIRST = "Åse Mikko Sigrid Bo Päivi Oliver Nora Eino Ingrid Tuuli Henrik Zoe Kari Leo Aino Magnus Freya Jo Ravi Ida"
_NAMES = dict(enumerate(Name(first + last) for last in ("", " Berg", "_plays") for first in _FIRST.split()))
_BOARDS_A_LAP = 5


def _taps(players: int, rounds: int) -> Iterator[rules.Effect]:
    drive, chance = Drive(rounds=rounds), Luck(0)
    for seat in range(players):
        drive = rules.play(drive, seat, Join(*seating.rarest_beetle(drive)), chance).drive
    drive = rules.play(drive, 0, Start(), chance).drive
    while drive.stage is not Stage.OVER:
        waiting = drive.yet_to_roll or [seat for seat in drive.players if seat.number not in drive.ready]
        yield (step := rules.play(drive, waiting[0].number, Throw(0), chance))
        drive = step.drive


def _measured(draw: Callable[[], bytes]) -> tuple[float, int]:
    start = time.process_time()
    size = len(draw())
    return (time.process_time() - start) * 1000, size


def _races(players: int) -> None:
    drives = [all_different(step.drive, 0) for step in _taps(players, 3) if step.drive.stage is Stage.ROLLING]
    results = [_measured(partial(draw_race, drive, _NAMES)) for drive in drives[:: max(1, players // _BOARDS_A_LAP)]]
    times, sizes = zip(*results, strict=True)
    median, p95 = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    print(f"race of {players}: first {times[0]:.0f} ms, median {median:.1f}, p95 {p95:.1f}; at most {max(sizes)} bytes")


def _replay() -> None:
    rounds: list[tuple[Drive, list[tuple[int, int]]]] = []
    rolls: list[tuple[int, int]] = []
    for event in (event for step in _taps(MAX_PLAYERS, MAX_ROUNDS) for event in step.events):
        if isinstance(event, Rolled):
            rolls.append((event.seat, event.face))
        else:
            rounds.append((all_different(event.drive, 0), rolls))
            rolls = []
    milliseconds, size = _measured(partial(animate_drive, rounds, _NAMES))
    print(f"replay of {MAX_PLAYERS} players and {MAX_ROUNDS} rounds: {milliseconds:.0f} ms, {size} bytes")


def main() -> None:
    # As the bot does when it starts.
    for draw in sample_boards():
        draw()
    for players in (MAX_PLAYERS, 14, 2):
        _races(players)
    _replay()


if __name__ == "__main__":
    main()
