"""Getting a game going, and playing it to its end."""

from collections import Counter

from tests.bot.club import ids_of, shown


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


async def roll_out(club):
    while due := club.state.due:
        await club.tap(club.player(due.roller), "roll")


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
