"""What is said above the field during a game: one line, and under it the two small ones that matter most."""

from collections.abc import Iterable, Iterator

from bugbox.bot.bugball import commentary, in_a_cup, in_a_team, story, tips, words
from bugbox.bot.bugball.panel import Panel
from bugbox.bot.chat.words import lines, small
from bugbox.bot.faces.view import View
from bugbox.games.bugball.events import Returned
from bugbox.games.bugball.match import Lateness, Match
from bugbox.games.bugball.position import Phase, Position
from bugbox.games.bugball.rules import TURNS_TO_A_DRAW
from bugbox.language import _, ngettext
from bugbox.sessions.bugball.choosing import Arranging, Picking, Placing, mode_of

_DRAW_WARNING_TURNS = 6


def caption(view: View[Match], position: Position, panel: Panel) -> str:
    match, seat = view.state, view.state.seat_of(position.turn)
    question, *notes = panel.prompt.replace("{player}", view.bold(seat)).split("\n")
    badge, clock = words.BADGES[position.turn], commentary.clock_lines(view)
    late, clock = (clock, []) if match.lateness is not Lateness.ON_TIME else ([], clock)
    is_first_screen, call = _is_first_screen(view), ""
    is_new_turn = is_first_screen and not (has_begun(match) or match.computer_is_due)
    # Under a name, the question is a note. Whom to move goes without saying.
    asked = "" if is_first_screen and position.phase is Phase.PLAY and not position.returning else question
    if view.notified and not match.sides:
        # A mention can fill the whole line.
        first = view.address(seat if seat in view.notified else 1 - seat)
        if not late and (view.session.place.has_bot or not clock):
            call, clock = " ".join([badge, _("Your turn."), *clock]), []
    elif match.sides and (called := in_a_team.mentions(view)):
        first = f"{badge} {called}"
    elif is_new_turn:
        first = f"{badge} " + _("{name} to play").format(name=view.bold(seat))
    else:
        first, asked = f"{badge} {in_a_team.holder(view)}{question}", ""
    tip, cup = tips.due(view), in_a_cup.heading(view)
    by_urgency = [
        *late,
        commentary.read_as(view.controls and view.controls.reading),
        *(note.removeprefix("-# ") for note in notes),
        *_draw_offer(view, position),
        *in_a_team.notes(view, position),
        tip.sentence if tip else "",
        *_turns_left(view, position),
        "" if match.last_turn else cup,
        _("🔁 This is a rematch.") if match.rematch_of and not (match.last_turn or match.this_turn) else "",
        asked,
        call,
        _latest_move(view, position),
        *clock,
        _last_turn(match, position) if is_new_turn else "",
        cup if match.last_turn else "",
    ]
    # The menu of formations is taller than a row of buttons.
    shown = _as_many_as_fit(by_urgency, room=1 if isinstance(mode_of(view.controls), Arranging) else 2)
    return lines(first, *map(small, sorted(shown, key=lambda note: note != call)))


def has_begun(match: Match) -> bool:
    """Whether anything has been done in this turn, other than bringing someone back."""
    return not all(isinstance(event, Returned) for event in match.this_turn)


def _latest_move(view: View[Match], position: Position) -> str:
    match = view.state
    is_busy = match.sides or position.contact or not isinstance(mode_of(view.controls), Picking | None)
    return "" if is_busy else story.in_brief(position.field, story.last_action(match.this_turn))


def _is_first_screen(view: View[Match]) -> bool:
    """Whether nothing is half chosen."""
    match mode_of(view.controls):
        case Arranging(swapping=swapping):
            return swapping is None
        case Placing(spots, column):
            return bool(spots) and column is None
        case mode:
            return mode is None


def _as_many_as_fit(notes: Iterable[str], room: int) -> list[str]:
    shown = []
    for note in filter(None, notes):
        if (needed := 1 if len(note) <= words.LETTERS_TO_A_LINE else 2) <= room:
            shown.append(note)
            room -= needed
    return shown


def _last_turn(match: Match, position: Position) -> str:
    """In brief. Before any, it is how the game began."""
    if match.last_turn:
        told = story.in_brief(position.field, match.last_turn)
        return told or _("{team} moved nobody.").format(team=words.team_name(position.turn.other))
    sentence = _("🪙 The coin toss: {team} moves first.")
    if (match.cup and match.cup.starter) or (match.series and match.series.games):
        sentence = _("{team} moves first this time.")
    return sentence.format(team=words.team_name(position.starter))


def _draw_offer(view: View[Match], position: Position) -> Iterator[str]:
    match = view.state
    if match.draw_offer:
        yield _("🤝 {name} offers a draw.").format(name=view.bold(match.seat_of(match.draw_offer)))
    # In the other's own turn, the board has a button for it.
    if match.draw_offer is position.turn and not match.has_guest:
        yield _("It can be accepted under More…")


def _turns_left(view: View[Match], position: Position) -> Iterator[str]:
    left = TURNS_TO_A_DRAW - position.turns_without_kick
    if left <= _DRAW_WARNING_TURNS and position.last_kick_turn != position.turn_number:
        sentence = ngettext(
            "{count} more turn without a kick is a draw.", "{count} more turns without a kick are a draw.", left
        )
        yield sentence.format(count=left)
    yield in_a_cup.turns_left(view)
