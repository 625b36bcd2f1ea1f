"""What a team game adds to the board: whose each character is, and who is waited for."""

from collections.abc import Iterable, Iterator

from bugbox.bot.bugball import words
from bugbox.bot.bugball.panels import AS_SHOWN
from bugbox.bot.chat.taps import Tap
from bugbox.bot.chat.words import escaped, isolated
from bugbox.bot.faces.view import View
from bugbox.games.bugball.field import Team
from bugbox.games.bugball.match import Match
from bugbox.games.bugball.position import Ending, Phase, Position
from bugbox.games.bugball.sides import Sides
from bugbox.language import _
from bugbox.render.bugball.billing import Billing, short_names
from bugbox.render.bugball.creatures import name_of
from bugbox.render.names import Name
from bugbox.sessions.bugball import sharing
from bugbox.sessions.bugball.choosing import Want, Wish

_MENTIONED_LETTERS = 30
_WANTS = {"who": Want.CHARACTER, "ball": Want.CHARACTER, "rest": Want.THE_REST, "end_turn": Want.TO_BE_DONE}


def want_of(tap: Tap) -> Want | None:
    """Any other tap belongs to the move that the board shows. Undo can't wait, since it takes back the last move."""
    if tap.verb == "undo":
        return None
    return Want.BOARD if tap.argument == AS_SHOWN else _WANTS.get(tap.verb, Want.BOARD)


def wish_of(seat: int, tap: Tap) -> Wish | None:
    want = want_of(tap)
    return Wish(seat, want, tap.argument if want is Want.CHARACTER else "") if want else None


def mentions(view: View[Match]) -> str:
    """Those whom the board calls, if they fit on its first line. Otherwise a message of its own calls them."""
    called = view.notified if view.state.position and not view.state.is_over else {}
    letters = sum(len(view.session.players[seat].name) + 2 for seat in called)
    return " ".join(map(view.address, called)) if letters <= _MENTIONED_LETTERS else ""


def owners(view: View[Match]) -> dict[str, str]:
    """The short name of each character's person. It is empty outside team games."""
    sides = view.state.sides
    return {who: _short(view)[seat] for who, seat in sides.owners.items()} if sides else {}


def billing(view: View[Match]) -> Billing:
    match, sides = view.state, view.state.sides
    outcome = match.position and match.position.outcome
    is_scored = sides and outcome and outcome.ending is Ending.GOAL and sides.team_of(sides.kicker)
    credited = (sides.kicker, sides.passer) if sides and is_scored else (None, None)
    scorer, passer = (None if seat is None else view.name(seat) for seat in credited)
    return Billing(match.series_now, {who: Name(short) for who, short in owners(view).items()}, scorer, passer)


def describe(view: View[Match], billed: Billing, chosen: str | None) -> str:
    """For a picture's alt text."""
    if (sides := view.state.sides) is None:
        return ""
    credit = _("{scorer} scored, from a pass by {passer}.") if billed.passer else _("{scorer} scored.")
    names = {"scorer": billed.scorer, "passer": billed.passer}
    shares = (
        f"{view.label(seat)}: {', '.join(name_of(who) for who, owner in sides.owners.items() if owner == seat)}."
        for seat in sides.people()
    )
    goal = (
        [credit.format(**{key: isolated(name.display) for key, name in names.items() if name})] if billed.scorer else []
    )
    return " ".join([*goal, *shares, *([_("Chosen: {name}.").format(name=name_of(chosen))] if chosen else [])])


def holder(view: View[Match]) -> str:
    """Whose move the board shows, as the start of its question."""
    sides, position, floor = view.state.sides, view.state.position, sharing.floor_of(view)
    if sides is None or position is None:
        return ""
    shown = sharing.characters_in(position, view.controls and view.controls.mode)
    seat = floor.holder or next((sides.owners.get(who) for who in shown), None)
    return f"**{named(view, [seat])}:** " if seat else ""


def notes(view: View[Match], position: Position) -> Iterator[str]:
    """The most pressing first."""
    match, sides, floor = view.state, view.state.sides, sharing.floor_of(view)
    if sides is None or position.phase is not Phase.PLAY:
        return
    waiting = sides.yet_to_move(position)
    if floor.line:
        yield _("✋ Next in line: {names}").format(names=named(view, dict.fromkeys(wish.seat for wish in floor.line)))
    if waiting:
        yield _("To move: {names}").format(names=named(view, waiting))
    yield from _votes(match, sides)
    if is_waiting(match) and not floor.line:
        sentence = _("Anyone may move for them now.") if sides.is_open else _("After {wait}, anyone may move for them.")
        yield sentence.format(wait=words.wait_for_a_mate(view))


def is_waiting(match: Match) -> bool:
    """Whether some of the side have finished their turn, and others have not."""
    sides, position = match.sides, match.position
    return bool(sides and position and 0 < len(sides.yet_to_move(position)) < len(sides.people(position.turn)))


def named(view: View[Match], seats: Iterable[int]) -> str:
    return ", ".join(isolated(escaped(_short(view)[seat])) for seat in seats)


def _votes(match: Match, sides: Sides) -> Iterator[str]:
    for team in Team:
        people = sides.people(team)
        for sentence, votes in (
            (_("🏳️ {count} of {people} in {team} would resign."), sides.resigning),
            (_("🤝 {count} of {people} in {team} would draw."), () if match.draw_offer is team else sides.drawing),
        ):
            if count := sum(seat in votes for seat in people):
                yield sentence.format(count=count, people=len(people), team=words.team_name(team))


def _short(view: View[Match]) -> dict[int, str]:
    members = view.state.sides.members if view.state.sides else ()
    return short_names({one.seat: view.name(one.seat) for one in members})
