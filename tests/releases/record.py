"""Pin this checkout as a release: pytest -n0 tests/releases/record.py

It writes a folder named for the commit. `test_releases.py` holds every later version to that folder.
"""

import json
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from bugbox.bot.cli.config import NAMES
from tests.bot.club import SELECT, ids_of, parts
from tests.bot.playing import beetle_round, bugball_game, due, first_choice, play_out, roll_out
from tests.releases import offered
from tests.releases.stored import PEOPLE, try_control


class Recorder:
    def __init__(self, club):
        self.club, self.scenes, self._kinds = club, [], set()

    def next_channel(self):
        self.club.channel = self.club.guild.create_text_channel("games")

    def scene(self, name):
        [(session_id,)] = self.club.query("SELECT max(id) FROM sessions")
        self.scenes.append({"name": name, "session": session_id, "controls": []})

    def note(self, who, custom_id, values=None, private=False):
        by = next(name for name in PEOPLE if getattr(self.club, name) is who)
        self._kinds.add(kind_of(custom_id))
        self.scenes[-1]["controls"].append({"id": custom_id, "values": values, "by": by, "private": private})

    def note_all(self, who, message=None, **others):
        """One control of each new kind on this message. `others` says who taps a verb, if not `who`."""
        private = message is not None and getattr(message, "message", message).flags.ephemeral
        message = message or self.club.board()
        menus = {menu["custom_id"]: menu["options"][-1]["value"] for menu in parts(message, SELECT)}
        for custom_id in ids_of(message):
            if kind_of(custom_id) not in self._kinds or not self.scenes[-1]["controls"]:
                tapper = others.get(custom_id.split(":")[3], who)
                self.note(tapper, custom_id, [menus[custom_id]] if custom_id in menus else None, private)

    async def note_answer(self, who, attempt):
        message = (await attempt).response
        self.note_all(who, message)
        return message


def kind_of(custom_id):
    topic, _session, version, verb, _argument = custom_id.split(":")
    return topic, bool(version), verb


async def beetle_scenes(club, recorder):
    ada, ben = club.ada, club.ben
    recorder.next_channel()
    await club.slash(ada, "beetle start")
    await club.tap(ben, "Join")
    await club.slash(ada, "beetle guest", name="Tot")
    recorder.scene("Beetle: lobby")
    recorder.note_all(ada, join=club.cy)
    recorder.note(ada, ids_of(club.board(), "guest")[0], ["Mite"])
    more = await recorder.note_answer(ada, club.tap(ada, "More…"))
    await club.choose(ada, "free", "1", more)
    recorder.note_all(ada, more)

    recorder.next_channel()
    await beetle_round(club)
    for _ in range(15):
        await club.tap(club.player(club.state.due.number), "roll")
    recorder.scene("Beetle: rolling")
    recorder.note_all(club.player(club.state.due.number))
    recorder.note(ada, ids_of(club.board(), "pace")[0])
    await recorder.note_answer(ben, club.slash(ben, "game leave"))
    await recorder.note_answer(ada, club.slash(ada, "game end"))

    for name in ("between rounds", "second round", "finished"):
        recorder.next_channel()
        await beetle_round(club, pace="quick")
        await roll_out(club)
        if name != "between rounds":
            await club.tap(ada, "finish" if name == "finished" else "round")
        recorder.scene(f"Beetle: {name}")
        recorder.note_all(ada)


async def set_up_scenes(club, recorder):
    ada, ben = club.ada, club.ben
    for name, options in (("open challenge", {}), ("named challenge", {"opponent": ben})):
        recorder.next_channel()
        await club.slash(ada, "bugball start", **options)
        recorder.scene(f"Bugball: {name}")
        recorder.note_all(ada, join=ben)
    for verb, name in (("pick", "draft"), ("line_up", "line-up"), ("place", "placing the ball")):
        recorder.next_channel()
        await bugball_game(club, "Full set-up")
        await club.tap(due(club), "pick")
        await play_until(club, verb)
        recorder.scene(f"Bugball: {name}")
        recorder.note_all(due(club))
        for form in ids_of(club.board(), "own"):
            blanks = (await club.tap(due(club), form)).modal["components"]
            recorder.note(due(club), form, [blank["component"]["value"] for blank in blanks])
        for form in ids_of(club.board(), "elsewhere"):
            recorder.note(due(club), form, ["a5"])


async def turn_scenes(club, recorder):
    for name, verbs in {
        "start of a turn": (),
        "choosing a move": ("who",),
        "steering": ("who", "steer"),
        "steered": ("who", "steer", "flip"),
        "after a move": ("who", "choose"),
    }.items():
        recorder.next_channel()
        player, waiting = await bugball_game(club)
        for verb in verbs:
            await club.tap(player, verb)
        recorder.scene(f"Bugball: {name}")
        recorder.note_all(player)
    await recorder.note_answer(player, club.tap(player, "More…"))
    await recorder.note_answer(player, club.slash(player, "game leave"))
    await recorder.note_answer(club.admin, club.slash(club.admin, "game end"))

    for name, verb in (("the ball in reach", "ball"), ("choosing a kick", "skip"), ("coming back", "return")):
        while True:
            recorder.next_channel()
            await bugball_game(club, field="small")
            if await play_until(club, verb):
                break
        recorder.scene(f"Bugball: {name}")
        recorder.note_all(due(club))

    recorder.next_channel()
    player, waiting = await bugball_game(club)
    await club.slash(player, "bugball draw")
    recorder.scene("Bugball: a draw on offer")
    recorder.note(waiting, ids_of(club.board(), "draw")[0])

    recorder.next_channel()
    await club.slash(club.ada, "bugball start", computer="easy")
    recorder.scene("Bugball: against the computer")
    recorder.note_all(club.ada)

    recorder.next_channel()
    await bugball_game(club, field="small")
    await play_out(club)
    recorder.scene("Bugball: finished")
    recorder.note_all(club.ada)
    await club.choose(club.ada, "watch", str(recorder.scenes[-1]["session"]), await shared_controls(club, recorder))
    recorder.note_all(club.ada, club.messages()[-1])


async def shared_controls(club, recorder):
    for command in ("leaderboard", "rules", "forget-me"):
        await recorder.note_answer(club.ada, club.slash(club.ada, command))
    for verb in ("on", "back"):
        recorder.note(club.ada, f"leaderboard:::{verb}:bugball.server.week.1")
    panel = await recorder.note_answer(club.admin, club.slash(club.admin, "settings"))
    for label in ("Server defaults", "Reset standings"):
        await club.tap(club.admin, label, panel)
        recorder.note_all(club.admin, panel)
    return await recorder.note_answer(club.ada, club.slash(club.ada, "game replay"))


async def late_scenes(club, recorder):
    """First, since the time that they take passes for every game."""
    await beetle_round(club)
    recorder.scene("Beetle: paused")
    beetle_channel = club.channel
    recorder.next_channel()
    _, waiting = await bugball_game(club)
    await club.env.advance_time(420)
    recorder.note_all(club.ada, club.board(beetle_channel))
    recorder.scene("Bugball: out of time")
    recorder.note(waiting, ids_of(club.board(), "claim")[0])


async def play_until(club, verb):
    """Tackles where it can. False if the game ends first."""
    while not club.state.is_over:
        board = club.board()
        if ids_of(board, verb):
            return True
        tackles = [one["custom_id"] for one in parts(board, 2) if one["style"] == 4]
        await club.tap(due(club), tackles[0] if tackles else first_choice(board))
    return False


@pytest.mark.bot(tick=30)
async def test_record(club):
    recorder = Recorder(club)
    for scenes in (late_scenes, beetle_scenes, set_up_scenes, turn_scenes):
        await scenes(club, recorder)
    with closing(sqlite3.connect(club.path)) as database:
        pragmas = [
            (name, *database.execute(f"PRAGMA {name}").fetchone()) for name in ("application_id", "user_version")
        ]
        dump = "\n".join([*(f"PRAGMA {name} = {value};" for name, value in pragmas), *database.iterdump(), ""])
    files = {
        "slash-commands": await offered.slash_commands(club.bot),
        "flags": offered.flags(),
        "settings": list(NAMES),
        "python-names": offered.python_names(),
        "scenes": recorder.scenes,
    }
    for scene in recorder.scenes:
        for control in scene["controls"]:
            recorder.next_channel()
            _, control["effect"] = await try_control(club, dump, scene["session"], control)
    write(files, dump)


def write(files, dump):
    commit = subprocess.run(["git", "rev-parse", "--short=7", "HEAD"], capture_output=True, text=True, check=True)
    folder = Path(__file__).with_name(commit.stdout.strip())
    folder.mkdir(exist_ok=True)
    (folder / "database.sql").write_text(dump, "utf-8")
    for name, content in files.items():
        (folder / f"{name}.json").write_text(json.dumps(content, ensure_ascii=False, indent=1) + "\n", "utf-8")
