"""Pin this checkout as a release: pytest -n0 tests/releases/record.py

It writes a folder named for the commit. `test_releases.py` holds every later version to that folder.
"""

import json
import re
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from bugbox.bot.cli.config import NAMES
from bugbox.games.beetle.drive.state import Stage
from tests.bot.bugball.puzzles.phone import Phone
from tests.bot.club import PEOPLE as PEOPLE_MENU
from tests.bot.club import SELECT, ids_of, parts, shown
from tests.bot.playing import beetle_round, bugball_game, call, due, first_choice, play_out, roll_out
from tests.releases import offered
from tests.releases.stored import PEOPLE, try_control


class Recorder:
    def __init__(self, club):
        self.club, self.scenes, self._kinds = club, [], set()

    def next_channel(self):
        self.club.channel = self.club.guild.create_text_channel("games")

    def scene(self, name, session_id=None):
        [(newest,)] = self.club.query("SELECT max(id) FROM sessions")
        self.scenes.append({"name": name, "session": session_id or newest, "controls": []})

    def note(self, who, custom_id, values=None, private=False):
        by = next(name for name in PEOPLE if getattr(self.club, name) is who)
        self._kinds.add(kind_of(custom_id))
        self.scenes[-1]["controls"].append({"id": custom_id, "values": values, "by": by, "private": private})

    def note_all(self, who, message=None, **others):
        """One control of each new kind on this message. `others` says who taps a verb, if not `who`."""
        private = message is not None and getattr(message, "message", message).flags.ephemeral
        message = message or self.club.board()
        values = {menu["custom_id"]: [menu["options"][-1]["value"]] for menu in parts(message, SELECT)}
        values |= {menu["custom_id"]: ["@ben"] for menu in parts(message, PEOPLE_MENU)}
        for custom_id in ids_of(message):
            if kind_of(custom_id) not in self._kinds or not self.scenes[-1]["controls"]:
                self.note(others.get(custom_id.split(":")[3], who), custom_id, values.get(custom_id), private)

    async def note_answer(self, who, attempt):
        message = shown(await attempt)
        self.note_all(who, message)
        return message

    async def note_panels(self, who, opened, *labels):
        """A private message, and what it becomes as each of these buttons is tapped."""
        phone = Phone(self.club, who, await opened)
        self.note_all(who, phone.message)
        for label in labels:
            await phone.tap(label)
            self.note_all(who, phone.message)
        return phone


def kind_of(custom_id):
    """Without a session, the argument says what a control does."""
    topic, session, version, verb, argument = custom_id.split(":")
    return topic, bool(version), verb, "" if session or topic == "leaderboard" else re.sub(r"[-0-9]", "", argument)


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
            # The last character, since the first may be a keeper who is hemmed in.
            await club.tap(player, ids_of(club.board(), verb)[-(verb == "who")])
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
    await club.slash(waiting, "bugball draw")
    recorder.scene("Bugball: a draw on offer")
    recorder.note(player, ids_of(club.board(), "draw")[0])
    recorder.note(player, ids_of(shown(await club.tap(player, "More…")), "draw")[0], private=True)

    recorder.next_channel()
    await club.slash(club.ada, "bugball start", computer="easy")
    recorder.scene("Bugball: against the computer")
    recorder.note_all(club.ada)
    await recorder.note_answer(club.ada, club.tap(club.ada, "More…"))

    recorder.next_channel()
    await bugball_game(club, field="small")
    await play_out(club)
    recorder.scene("Bugball: finished")
    recorder.note_all(club.ada)
    await recorder.note_panels(club.ada, club.tap(club.ada, "Review"), "last")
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


async def menu_scenes(club, recorder):
    """Each is on a finished game, so that the channel is free."""
    ada, admin = club.ada, club.admin

    async def scene(name):
        recorder.next_channel()
        await club.slash(ada, "bugball start", computer="easy")
        await club.slash(ada, "bugball resign")
        recorder.scene(name)
        recorder.note_all(ada)

    await scene("The menu")
    for game in ("Beetle", "Bugball"):
        await recorder.note_panels(ada, club.slash(ada, "play"), game, "With people…", "Slow")
    menu = (await recorder.note_panels(ada, club.slash(ada, "play"), "Beetle")).message
    recorder.note(ada, "play:::guest:beetle.new", ["Mite"], private=True)
    await recorder.note_answer(ada, club.tap(ada, "play:::guest:beetle.any", menu))
    await scene("One's own panels")
    for label in ("My album", "My stats", "Rules", "Help", "Replays"):
        await recorder.note_panels(ada, club.slash(ada, "play"), "Everything else…", label)
    guests = await recorder.note_panels(ada, club.slash(ada, "settings"), "My guests")
    await club.choose(ada, "forget", parts(guests.message, SELECT)[0]["options"][0]["value"], guests.message)
    recorder.note_all(ada, guests.message)
    await scene("A moderator's panels")
    await recorder.note_panels(admin, club.slash(admin, "settings"), "Daily puzzle", "Post each day", "Post each month")
    await recorder.note_panels(admin, club.slash(admin, "settings"), "Take someone off")
    await recorder.note_panels(admin, club.slash(admin, "settings"), "Server defaults", "Time zone")
    recorder.note(admin, "zone:::find:", ["Oslo"], private=True)
    recorder.note(admin, "zone:::choose:", ["Europe/Oslo"], private=True)
    recorder.note(admin, "zone:::clear:", private=True)
    recorder.note(admin, "standings:::back:", [str(club.ben.id)], private=True)

    # A person has one board for a puzzle, so each stage of it is someone else's.
    await scene("Puzzles")
    await recorder.note_panels(ada, club.slash(ada, "puzzle"), "More…", "Past puzzles")
    await note_last(recorder, club.ben, club.slash(club.ben, "puzzle"), "who")
    await note_last(recorder, admin, club.slash(admin, "puzzle"), "who", "steer", "flip")
    await note_last(recorder, club.cy, club.slash(club.cy, "puzzle"), "More…", "Give up")
    recorder.note(club.cy, "puzzle:4::solution:", private=True)
    recorder.note(club.cy, "puzzle:::day:2026-01-01")
    await scene("Lessons")
    await recorder.note_panels(ada, club.slash(ada, "play"), "Lessons")
    lesson = await recorder.note_panels(club.ben, club.slash(club.ben, "play"), "Lessons")
    await lesson.follow_words()
    recorder.note_all(club.ben, lesson.message)
    await note_last(recorder, club.cy, club.slash(club.cy, "play"), "Lessons", "list", "A bent shot", "Hop", "ball")


async def note_last(recorder, who, opened, *labels):
    """Only what these taps lead to, since the controls on the way are out of date by then."""
    phone = Phone(recorder.club, who, await opened)
    await phone.tap(*labels)
    recorder.note_all(who, phone.message)


async def contest_scenes(club, recorder):
    ada, ben, cy, admin = club.ada, club.ben, club.cy, club.admin

    async def lobby(command, host=ada, **options):
        recorder.next_channel()
        await club.slash(host, command, **options)
        for member in (ada, ben, cy):
            if member is not host:
                await club.tap(member, "Join")
        return club.session_id

    async def note_hosting(session_id):
        menu = await recorder.note_answer(ada, club.tap(ada, "more", club.board_of(session_id)))
        await recorder.note_answer(ada, club.choose(ada, "remove", "1", menu))
        for verb in ("leave", "end"):
            await recorder.note_answer(
                ada, club.tap(ada, verb, shown(await club.tap(ada, "more", club.board_of(session_id))))
            )

    for name, command in (("Drive", "beetle drive"), ("Cup", "bugball cup")):
        await lobby(command)
        recorder.scene(f"{name}: lobby")
        recorder.note_all(ada, join=admin)
        options = shown(await club.tap(admin, "options"))
        recorder.note(admin, ids_of(options, "time")[0])
        recorder.note(admin, ids_of(options, "time")[0], ["2h"])
        await lobby(command, admin, when="2026-02-06 19:30", weekly=True)
        recorder.scene(f"{name}: planned")
        recorder.note(ada, ids_of(club.board(), "leave")[0])
        recorder.note(admin, ids_of(shown(await club.tap(admin, "options")), "weekly")[0])

    for name, rounds in (("rolling", 2), ("between rounds", 2), ("finished", 1)):
        drive = await lobby("beetle drive", rounds=rounds)
        await club.tap(ada, "Start")
        while name != "rolling" and club.state.stage is Stage.ROLLING:
            await club.tap(club.player(club.state.yet_to_roll[0].number), "Roll")
        await call(club)
        if name == "between rounds":
            await club.tap(cy, "Roll")
        recorder.scene(f"Drive: {name}")
        recorder.note_all(ada, join=admin)
        if name == "rolling":
            await recorder.note_answer(ada, club.tap(ada, "Draw mine"))
            await note_hosting(drive)

    cup = await lobby("bugball cup")
    await club.tap(ada, "Start")
    recorder.scene("Cup: a match")
    match = club.state_of(match_id := recorder.scenes[-1]["session"])
    [(user_id,)] = club.query(
        "SELECT user_id FROM seats JOIN people ON id = person_id WHERE session_id = ? AND seat = ?", match_id, match.due
    )
    recorder.note_all(next(one for one in (ada, ben, cy) if one.id == user_id), club.board_of(match_id))
    recorder.scene("Cup: playing", cup)
    recorder.note_all(ada, club.board_of(cup))
    recorder.note(cy, f"play:::show:{cup}")
    await note_hosting(cup)

    recorder.next_channel()
    await club.slash(ada, "beetle start")
    for _ in range(5):
        await club.slash(ada, "beetle computer")
    recorder.scene("Beetle: a full table")
    recorder.note_all(ada, join=ben)
    await recorder.note_answer(ben, club.tap(ben, "Join"))
    recorder.next_channel()
    await club.slash(ada, "beetle start")
    recorder.scene("Beetle: alone at a table")
    await recorder.note_answer(ada, club.tap(ada, "Start"))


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


@pytest.mark.bot(tick=30, draws=False, translates_commands=True)
async def test_record(club):
    recorder = Recorder(club)
    for scenes in (late_scenes, beetle_scenes, set_up_scenes, turn_scenes, contest_scenes, menu_scenes):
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
