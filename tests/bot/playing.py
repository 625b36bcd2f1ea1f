"""Getting a game going, and playing it to its end."""

import json
from collections import Counter

from msgspec.structs import replace

from bugbox.games.beetle.match import Match
from bugbox.games.bugball.geometry import Point
from bugbox.games.bugball.position import Contact
from bugbox.sessions.codec import encode
from tests.bot.club import id_for, ids_of, shown


async def beetle_round(club, *others, **options):
    """Ada hosts, and the first round has begun."""
    await club.slash(club.ada, "beetle start", **options)
    for member in others or [club.ben]:
        await club.tap(member, "join")
    await club.tap(club.ada, "round")


async def panel(club, who, verb="more", board=None):
    """The private panel that a button of the board opens."""
    return shown(await club.tap(who, verb, board))


async def choose_option(club, who, verb, value):
    return await club.choose(who, verb, value, await panel(club, who, "options"))


async def tap_in(club, who, verb, label):
    """A button of the private panel that the board's `verb` opens."""
    return await club.tap(who, label, await panel(club, who, verb))


async def roll_to_the_call(club):
    while due := club.state.due:
        await club.tap(club.player(due.roller), "roll")


async def call(club):
    """If one is awaited, at a table or in a drive."""
    if (state := club.state).uncalled:
        await club.tap(club.player(state.caller.roller if isinstance(state, Match) else state.may_call[0]), "call")


async def roll_out(club):
    await roll_to_the_call(club)
    await call(club)


async def roll_to_half_a_beetle(club):
    """From here on, giving up counts."""
    while not club.state.round.is_half_drawn:
        await club.tap(club.player(club.state.due.roller), "roll")


async def two_turns_each(club, channel=None):
    """From here on, giving up counts."""
    for _ in range(4):
        await club.tap(due(club), "end_turn", club.board(channel))


async def bugball_game(club, set_up="Quick start", **options):
    """Ada against Ben. Returns who has the turn, and who waits."""
    await club.slash(club.ada, "bugball start", **options)
    await club.tap(club.ben, set_up)
    return due(club), club.player(1 - club.state.due)


def due(club):
    return club.player(club.state.due)


def first_choice(board):
    """What a newcomer taps: the first button that does something."""
    verbs = ("return", "pick", "line_up", "place", "choose", "ball", "who", "end_turn")
    return next(custom_id for verb in verbs for custom_id in ids_of(board, verb))


async def play_out(club):
    """Returns how many taps each turn took."""
    taps = Counter()
    while not club.state.is_over:
        taps[club.state.position.turn_number] += 1
        await club.tap(due(club), first_choice(club.board()))
    return list(taps.values())


def to_tap(club, state, session_id, custom_id):
    """Who a control is for: whoever has the turn, or in a team game the owner of its character."""
    if state.sides is None:
        return club.player(state.due, session_id)
    verb, argument = custom_id.split(":")[3:]
    [(controls,)] = club.query("SELECT controls FROM sessions WHERE id = ?", session_id)
    who = argument if verb in ("who", "ball") else json.loads(controls).get("mode", {}).get("who")
    waiting = state.sides.yet_to_move(state.position) or state.people_of(state.due)
    return club.player(state.sides.owners.get(who, waiting[0]), session_id)


async def score(club, side, session_id=None):
    """One side plays by the first choice, while the other only ends its turns, until the game is over."""
    session_id = session_id or club.session_id
    while not (state := club.state_of(session_id)).is_over:
        board = club.board_of(session_id)
        custom_id = (
            first_choice(board) if state.due == side else (ids_of(board, "return") or ids_of(board, "end_turn"))[0]
        )
        if custom_id in (characters := ids_of(board, "who")):
            # Not always the first, which may be hemmed in.
            custom_id = characters[state.position.turn_number // 2 % len(characters)]
        await club.tap(to_tap(club, state, session_id, custom_id), custom_id, board)


async def quick_goal(club, side, session_id=None):
    """A goal, in a team game from a pass. The game is set before an empty net, so its log no longer replays."""
    session_id = session_id or club.session_id
    state = club.state_of(session_id)
    team, position = state.team_of(side), state.position
    middle, length = position.field.width / 2, position.field.length
    pieces = [replace(one, at=Point(0.5 + index % 5, 3 + index // 5)) for index, one in enumerate(position.pieces)]
    kicker = next(one for one in pieces if one.team is team)
    pieces[pieces.index(kicker)] = replace(kicker, at=position.field.spot(team, middle, length - 2), moved=True)
    ball, contact = position.field.spot(team, middle, length - 1), Contact(kicker.id, ball=True)
    position = replace(position, turn=team, pieces=tuple(pieces), ball=ball, contact=contact, turn_number=9)
    if sides := state.sides:
        mates = [seat for seat in sides.people(team) if seat != sides.owners[kicker.id]]
        state = replace(state, sides=replace(sides, kicker=next(iter(mates), None)))
    change = "UPDATE sessions SET state = ?, controls = NULL WHERE id = ?"
    club.query(change, encode(replace(state, position=replace(position, last_kick_turn=8))), session_id)
    who = club.player(state.sides.owners[kicker.id] if state.sides else side, session_id)
    await club.slash(who, "bugball kick", club.channel_of(session_id), to="goal")


async def team_game(club, blue, red, **options):
    """Returns the people of the side that has the turn, and of the other."""
    await club.slash(blue[0], "bugball start", teams=True, **options)
    for side, members in (("blue", blue[1:]), ("red", red)):
        for member in members:
            await club.tap(member, id_for(club.board(), "side", side))
    await club.tap(blue[0], "start")
    return (blue, red) if club.state.due == 0 else (red, blue)


async def resign_after_a_move(club):
    """Ada loses to the computer, in a game that is set at a turn in which giving up counts."""
    late = replace(club.state, position=replace(club.state.position, turn_number=9))
    club.query("UPDATE sessions SET state = ? WHERE id = ?", encode(late), club.session_id)
    await club.slash(club.ada, "bugball resign")


def hold_the_computer(club, monkeypatch):
    monkeypatch.setattr(club.bot.parts.computer_turns, "start", lambda _session_id: None)
