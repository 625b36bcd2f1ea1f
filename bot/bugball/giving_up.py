"""More…, and the ways to end a game without a goal. Each says first whether it would count."""

from bugbox.bot.bugball.commentary import too_early
from bugbox.bot.bugball.in_a_cup import stakes_of_a_draw, way_to_the_cup
from bugbox.bot.bugball.words import view_of
from bugbox.bot.chat.screen import DANGER, Block, Button, Screen, confirm, row
from bugbox.bot.chat.taps import Tap
from bugbox.bot.chat.words import Notice, lines
from bugbox.bot.faces.view import View
from bugbox.games.bugball.match import CHALLENGER, Leave, Match, NotAllowed, OfferDraw, Reason, Stop
from bugbox.language import _
from bugbox.sessions.snapshot import STRANGER
from bugbox.sessions.update import Update

DECLINE = "decline"
"""Marks the button that is meant for the one who was challenged."""


def more(update: Update[Match]) -> Screen:
    match, view = update.state, view_of(update)
    if update.seat == STRANGER and match.cup:
        return Screen([_("This match is between two others in the cup."), *way_to_the_cup(view)])
    if update.seat == STRANGER:
        raise NotAllowed(Reason.NOT_A_PLAYER)
    if match.has_guest:
        button = Button(_("End with no result"), view.tap("end"))
    elif _can_accept(update):
        button = Button(_("Accept the draw"), view.tap("draw", _terms(match))._replace(sure=True), emoji="🤝")
    else:
        button = Button(_("Offer a draw"), view.tap("draw"), emoji="🤝")
    has_offered = match.draw_offer is match.team_of(update.seat) and not match.has_guest
    return Screen(
        [
            *(_coach(view) if match.is_solo else ()),
            lines(_("To end the game early:"), too_early(match), stakes_of_a_draw(view)),
            row(
                None if match.computer or has_offered else button,
                Button(_("Resign"), view.tap("leave"), DANGER, "🏳️"),
            ),
            *way_to_the_cup(view),
        ]
    )


def _coach(view: View[Match]) -> list[Block]:
    is_on = view.state.has_coach
    label = _("Switch the coach off") if is_on else _("Switch the coach on")
    text = _("The coach gives hints, and warns you before you end a turn that leaves a certain goal.")
    return [text, row(Button(label, view.tap("coach", "off" if is_on else "on"), emoji="💡"))]


def draw(update: Update[Match], tap: Tap) -> None:
    """A button that accepts has a version, or is sure. Any other says "Offer a draw", and never ends the game."""
    match = update.state
    if not _can_accept(update):
        if tap.sure:
            raise Notice(_("That offer of a draw has lapsed. You can make your own under More…"))
    elif tap.version is None:
        question = _("{name} offers a draw. Accept it, and end the game?")
        question = question.format(name=view_of(update).bold(1 - update.seat))
        confirm(
            tap,
            lines(question, too_early(match), stakes_of_a_draw(view_of(update))),
            _("Accept the draw"),
            _terms(match),
        )
    update.act(OfferDraw())


def leave(update: Update[Match], tap: Tap) -> None:
    """A player resigns, whichever way they ask and whatever their permissions. With a guest, they may just end it."""
    match = update.state
    if match.has_guest and tap.verb == "end" and update.seat != STRANGER:
        _stop(update, tap)
    elif update.seat != STRANGER:
        if match.position:
            name = view_of(update).bold(update.seat)
            asked = _("Does {name} resign?").format(name=name) if match.has_guest else _("Resign?")
            out = _("You are then out of the cup.") if match.cup else ""
            terms, stakes = _stakes_of_resigning(match, update.seat)
            confirm(tap, lines(asked, out, stakes), _("Resign"), terms + str(update.seat) * match.has_guest)
        elif update.seat == CHALLENGER and tap.argument == DECLINE:
            confirm(tap, _("This is your own challenge. Withdraw it?"), _("Withdraw"))
        update.act(Leave())
    elif tap.verb == "leave":
        raise NotAllowed(Reason.NOT_INVITED if tap.argument == DECLINE else Reason.NOT_A_PLAYER)
    elif update.is_moderator:
        _stop(update, tap)
    else:
        raise Notice(_("Only its players, or someone with Manage Messages, can end this game. Ask them."))


def _stop(update: Update[Match], tap: Tap) -> None:
    in_a_cup = _("The cup takes that as a draw.") if update.state.cup else ""
    confirm(tap, lines(_("End this game for both players, with no result?"), in_a_cup), _("End the game"))
    update.act_for(None, Stop())


def _can_accept(update: Update[Match]) -> bool:
    return update.seat != STRANGER and update.state.draw_offer is update.state.team_of(update.seat).other


def _stakes_of_resigning(match: Match, seat: int) -> tuple[str, str]:
    """The question's terms, and its words."""
    if match.would_lose(seat):
        return "counts", _("It counts as a lost game.")
    return "free", too_early(match) if match.has_guest else _("You haven't moved yet, so the game counts for nobody.")


def _terms(match: Match) -> str:
    return "free" if match.is_early else "counts"
