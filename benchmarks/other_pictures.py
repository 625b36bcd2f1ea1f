"""Run by `pictures` in another checkout's Python: draws the boards that it is sent, and answers with the CPU time."""

import sys
import time

import msgspec

from bugbox.games.beetle.match import Match, Seat
from bugbox.games.bugball.events import Event
from bugbox.games.bugball.field import Team
from bugbox.games.bugball.marks import Overlay
from bugbox.games.bugball.position import Position
from bugbox.render.beetle import samples as beetle_samples
from bugbox.render.beetle.board import draw_board as draw_beetle
from bugbox.render.bugball import samples as bugball_samples
from bugbox.render.bugball.board import draw_board as draw_bugball
from bugbox.render.names import Name

GAMES = {
    "Beetle": (draw_beetle, (Match, dict[int, Name])),
    "Bugball": (draw_bugball, (Position, dict[Team, Name], list[Event], Overlay)),
}


def start_up():
    """Draws what the bot does when it starts, and returns the CPU seconds."""
    started = time.process_time()
    for draw in (*beetle_samples.sample_boards(), *bugball_samples.sample_boards()):
        draw()
    return time.process_time() - started


def known(value, kind):
    """Without the fields that are newer than this checkout."""
    if fields := getattr(kind, "__struct_encode_fields__", None):
        value = {name: value[name] for name in fields if name in value}
    return value | {"seats": [known(seat, Seat) for seat in value["seats"]]} if kind is Match else value


def read(value, kind):
    return msgspec.convert(known(value, kind), kind, str_keys=True)


def serve():
    print(start_up(), flush=True)
    for line in sys.stdin:
        game, boards = msgspec.json.decode(line)
        draw, kinds = GAMES[game]
        boards = [list(map(read, board, kinds)) for board in boards]
        started = time.process_time()
        for board in boards:
            draw(*board)
        print(1000 * (time.process_time() - started), flush=True)


if __name__ == "__main__":
    serve()
