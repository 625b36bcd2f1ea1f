"""Playing by typing: names, spots and bearings become the same actions as the buttons give."""

import re

from bugbox.bot.bugball.lining_up import own_formation
from bugbox.bot.bugball.parsing import read_flips, read_spot
from bugbox.bot.chat.words import Notice, clipped, escaped
from bugbox.games.bugball.actions import Flips, LineUp, PlaceBall, Return, Side
from bugbox.games.bugball.choices import Aim
from bugbox.games.bugball.field import LENGTHS, Field
from bugbox.games.bugball.formations import Formation, arrange, ball_spots
from bugbox.games.bugball.match import Match
from bugbox.games.bugball.match_rules import check_turn
from bugbox.games.bugball.position import Phase, Position
from bugbox.games.bugball.refusals import Illegal, Reason
from bugbox.language import _, ngettext, pgettext
from bugbox.sessions.bugball import ending_turns
from bugbox.sessions.bugball.choosing import Arranging, Controls, Reading, mode_of, offers_for
from bugbox.sessions.bugball.offers.kicks import pass_to
from bugbox.sessions.bugball.offers.squares import is_wasted
from bugbox.sessions.bugball.offers.subject import Deed, Subject, open_subjects
from bugbox.sessions.update import Update

FIELDS = {
    "small": Field(8, 3, 2),
    "standard": Field(),
    "large": Field(13, 3, 4),
    "huge": Field(LENGTHS[-1], 4, 5),
}


def field_names() -> dict[str, str]:
    return {"small": _("Small"), "standard": _("Standard"), "large": _("Large"), "huge": _("Huge")}


def read_field(typed: str) -> Field:
    text = typed.strip().casefold()
    for key, name in field_names().items():
        if text in (key, name.casefold()):
            return FIELDS[key]
    try:
        length, goal, wing = map(int, re.split(r"[\s,;x×/]+", text))
        return Field(length, goal, wing)
    except ValueError:
        raise Notice(
            _(
                "A field is a size from the list, or three whole numbers: "
                "length 8 to 16, goal 2 to 4 and wing 2 to 5, as in `12 3 4`."
            )
        ) from None


def read_character(position: Position, typed: str) -> str:
    """A name, or enough of its beginning to tell who is meant."""
    text = typed.strip().casefold()
    everyone = [character.id for character in (*position.pieces, *position.pool)]
    meant = [who for who in everyone if who == text] or [who for who in everyone if text and who.startswith(text)]
    if len(meant) != 1:
        raise Notice(
            _("No character is called “{typed}”. Pick one from the list.").format(typed=escaped(clipped(typed, 40)))
        )
    return meant[0]


def flip_subject(position: Position, deed: Deed, typed: str | None) -> Subject:
    """A tackle needs no name when there is only one opponent to push."""
    if typed is not None:
        return Subject(deed, read_character(position, typed))
    pushes = [subject for subject in open_subjects(position) if subject.deed is Deed.PUSH]
    if deed is Deed.PUSH and len(pushes) > 1:
        raise Notice(_("There's more than one opponent to tackle. Say whom."))
    return pushes[0] if deed is Deed.PUSH and pushes else Subject(deed)


def play_flips(update: Update[Match], deed: Deed, name: str | None, to: str | None, flips: str | None) -> None:
    position = check_turn(update.state, update.seat)
    subject = flip_subject(position, deed, name)
    subject.limit(position)
    if flips is not None and to is None:
        reading = Reading(read_flips(flips, update.session.language))
    elif to is not None and flips is None:
        found = _route(position, subject, to)
        reading = Reading(found, subject.ghost(position, found).path[-1])
    else:
        raise Notice(_("Give either `to`, a spot such as `e7`, or `flips`, bearings such as `0 45 90`."))
    ending_turns.play(update, subject.action(reading.flips))
    # Once the turn has passed, the board speaks to the other player.
    if update.state.due in (update.state.side_of(update.seat), None):
        update.controls = Controls(mode_of(update.controls), reading)


def line_up(update: Update[Match], formation: Formation | None, order: str | None, spots: str | None) -> None:
    position = check_turn(update.state, update.seat)
    shown = mode_of(update.controls)
    if not isinstance(shown, Arranging):
        raise Illegal(Reason.WRONG_PHASE)
    if formation and spots:
        raise Notice(_("Give either a formation or your own spots."))
    at = arrange(position, formation) if formation else shown.spots
    names = [read_character(position, name) for name in re.findall(r"[^\s,;]+", order)] if order else list(at)
    if sorted(names) != sorted(at):
        raise Illegal(Reason.INCOMPLETE_LINE_UP)
    if spots:
        typed = (
            [text for text in spots.split(";") if text.strip()]
            if ";" in spots
            else re.findall(r"[a-zA-Z] ?[0-9]+|[^\s,]+", spots)
        )
        update.act(LineUp(own_formation(position, at, names, typed)))
    else:
        update.act(LineUp(dict(zip(names, at.values(), strict=True))))


def place_ball(update: Update[Match], to: str | None) -> None:
    position = check_turn(update.state, update.seat)
    if position.phase is not Phase.PLACE_BALL:
        raise Illegal(Reason.WRONG_PHASE)
    update.act(PlaceBall(ball_spots(position)[0] if to is None else read_spot(to, position.field)[0]))


def come_back(update: Update[Match], side: Side, name: str | None) -> None:
    position = check_turn(update.state, update.seat)
    who = read_character(position, name) if name else next((piece.id for piece in position.returning), "")
    update.act(Return(who, side))


def _route(position: Position, subject: Subject, typed: str) -> Flips:
    text = typed.strip().casefold()
    aims = {
        Aim.BALL: ("ball", pgettext("typed target", "ball")),
        Aim.SCORE: ("goal", pgettext("typed target", "goal")),
        Aim.OVER_THE_EDGE: ("edge", pgettext("typed target", "edge")),
    }
    aim = next((aim for aim, names in aims.items() if text in names), None)
    spot = position.standing().get(text)
    flips = None
    if aim or spot:
        # What the buttons would do, since they also choose a good side to land on.
        offered = (
            choice for choice in offers_for(position, subject) if choice.aim is aim or (spot and choice.about == text)
        )
        flips = next((choice.action.flips for choice in offered), None)
    if flips is None and subject.deed is Deed.KICK and (passed := pass_to(position, text)):
        flips = passed.action.flips
    if flips is None and aim is None:
        flips = subject.route(position, *((spot, 0.5) if spot else read_spot(typed, position.field)))
    if flips is None or is_wasted(position, subject, flips):
        limit = subject.limit(position)
        sentence = ngettext(
            "There's no way to “{typed}” in {limit} flip: it's too far, or the way is blocked. Choose a nearer spot.",
            "There's no way to “{typed}” in {limit} flips: it's too far, or the way is blocked. Choose a nearer spot.",
            limit,
        )
        raise Notice(sentence.format(typed=escaped(clipped(typed, 40)), limit=limit))
    return flips
