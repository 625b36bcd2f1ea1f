"""The ways to end a game without a goal. Each says first whether it would count."""

from bugbox.bot.bugball import in_a_series
from bugbox.bot.bugball.commentary import too_early
from bugbox.bot.bugball.in_a_cup import stakes_of_a_draw
from bugbox.bot.bugball.words import view_of
from bugbox.bot.chat.screen import CANCEL, DANGER, Button, Buttons, Done, Question, Screen, confirm, row
from bugbox.bot.chat.taps import Tap
from bugbox.bot.chat.words import Notice, clipped, lines
from bugbox.games.bugball.actions import Resign
from bugbox.games.bugball.match import CHALLENGER, OPPONENT, Leave, Match, NotAllowed, OfferDraw, Reason, Stop
from bugbox.language import _
from bugbox.sessions.update import STRANGER, Update

DECLINE = "decline"
"""Marks the button that is meant for the one who was challenged."""
ACCEPT = "accept"
"""Marks the board's button, which asks first since it lies among those of a move."""


def buttons(update: Update[Match]) -> Buttons:
    match, view = update.state, view_of(update)
    if match.has_guest:
        button = Button(_("End with no result"), view.tap("end"))
    elif _can_accept(update):
        button = Button(_("Accept the draw"), view.tap("draw", _terms(match))._replace(sure=True), emoji="🤝")
    else:
        button = Button(_("Offer a draw"), view.tap("draw"), emoji="🤝")
    has_offered = match.draw_offer is match.team_of(update.seat) and not match.has_guest
    offered = [] if match.computer or has_offered or match.is_break else [button]
    if not _has_mates(update):
        return row(*offered, Button(_("Resign"), view.tap("leave"), DANGER, "🏳️"))
    votes = [one._replace(label=_("Vote for a draw")) for one in offered]
    votes += [Button(_("Vote to resign"), view.tap("resign"), DANGER, "🏳️")] * (not match.is_break)
    return Buttons([*votes, Button(_("Leave the game"), view.tap("leave"), emoji="🚪")], per_row=1)


def draw(update: Update[Match], tap: Tap) -> Done:
    """Only a tap that has a version, or is sure, ends the game. Any other offers a draw, or asks first."""
    match = update.state
    if not _can_accept(update):
        if tap.argument == ACCEPT and match.draw_offer:
            raise NotAllowed(Reason.NOT_A_PLAYER if update.seat == STRANGER else Reason.ALREADY_OFFERED)
        if tap.sure or tap.argument == ACCEPT:
            raise Notice(_("That offer of a draw has lapsed. You can make your own under More…"))
    elif tap.version is None:
        question = _("{name} offers a draw. Accept it, and end the game?")
        question = question.format(name=view_of(update).bold(1 - match.side_of(update.seat)))
        confirm(
            tap,
            lines(question, too_early(match), in_a_series.stakes_of_a_draw(match), stakes_of_a_draw(view_of(update))),
            _("Accept the draw"),
            _terms(match),
        )
    update.act(OfferDraw())
    if update.state.is_over:
        return Done(_("The game is drawn."))
    return Done(_("Your offer of a draw is on the board.") if update.state.draw_offer != match.draw_offer else _voted())


def leave(update: Update[Match], tap: Tap) -> Done:
    """A player resigns, whichever way they ask and whatever their permissions. With a guest, they may just end it."""
    match = update.state
    if update.seat == STRANGER and tap.verb != "end":
        raise NotAllowed(Reason.NOT_INVITED if tap.argument == DECLINE else Reason.NOT_A_PLAYER)
    if update.seat == STRANGER and match.cup:
        # A moderator in the cup could otherwise put a rival out with two draws.
        raise Notice(
            _("A cup's match ends by itself. To remove a player or end the cup, use Cup menu… on its bracket.")
        )
    # Someone who has left a team game could otherwise wipe out their loss, and everyone's result with it.
    has_left = match.sides and update.user and match.sides.team_of(update.seat_of(update.user.user_id))
    if update.seat == STRANGER and has_left:
        raise Notice(_("You have left this game, so you can't end it."))
    if update.seat == STRANGER and not update.is_moderator:
        raise Notice(_("Only its players, or someone with Manage Messages, can end this game. Ask them."))
    if update.seat == STRANGER or (match.has_guest and tap.verb == "end"):
        confirm(tap, _("End this game for both players, with no result?"), _("End the game"))
        update.act_for(None, Stop())
        return Done(_("You have ended it."))
    if match.sides and (_has_mates(update) or not (match.position or match.is_break)):
        return _as_one_of_a_side(update, tap)
    if match.position is None and not match.is_break:
        if update.seat == CHALLENGER and tap.argument == DECLINE:
            confirm(tap, _("This is your own challenge. Withdraw it?"), _("Withdraw"))
        update.act(Leave())
        return Done(_("The challenge is off."))
    seat = _who_gives_up(update, tap) if match.has_guest else _sure_to_resign(update, tap)
    update.act_for(seat, Leave())
    return Done(_("{name} has resigned.").format(name=view_of(update).bold(seat)))


def _as_one_of_a_side(update: Update[Match], tap: Tap) -> Done:
    """Nobody ends the game for their team-mates."""
    match = update.state
    if match.is_break and tap.verb != "leave":
        raise NotAllowed(Reason.NOT_STARTED)
    if match.position and tap.verb != "leave":
        confirm(tap, _("Vote to resign? It takes more than half of your side."), _("Vote to resign"))
        update.act(Resign(match.team_of(update.seat)))
        return Done(_("Your side has resigned.") if update.state.is_over else _voted())
    if match.position or match.is_break:
        counts = match.would_lose(update.seat)
        question = _("Leave? Your team-mates get your characters, and you can't come back.")
        confirm(
            tap, lines(question, _("It counts as a lost game.") * counts), _("Leave"), "counts" if counts else "free"
        )
    update.act(Leave())
    return Done(_("You have left the game."))


def _voted() -> str:
    return _("Your vote stands until the end of your side's turn. It takes more than half of a side.")


def _has_mates(update: Update[Match]) -> bool:
    return len(update.state.people_of(update.seat)) > 1


def _sure_to_resign(update: Update[Match], tap: Tap) -> int:
    terms, stakes = "free", _("You haven't moved yet, so the game counts for nobody.")
    if update.state.would_lose(update.seat):
        terms, stakes = "counts", _("It counts as a lost game.")
    out = _("You are then out of the cup.") if update.state.cup else ""
    whole = _("You lose the whole match.") if update.state.series else ""
    confirm(tap, lines(_("Resign?"), whole, out, stakes), _("Resign"), terms)
    return update.seat


def _who_gives_up(update: Update[Match], tap: Tap) -> int:
    """Two share the phone, so whose turn it is doesn't tell."""
    match, view = update.state, view_of(update)
    answers = {f"{_terms(match)}{seat}": seat for seat in (CHALLENGER, OPPONENT)}
    if tap.sure and tap.argument in answers:
        return answers[tap.argument]
    buttons = [
        Button(clipped(view.label(seat), 26), view.tap("leave", answer)._replace(sure=True), DANGER, "🏳️")
        for answer, seat in answers.items()
    ]
    question = lines(
        _("Who gives up the match?") if match.series else _("Who gives up?"),
        too_early(match) or _("It counts as a lost game."),
    )
    raise Question(Screen([question, Buttons(buttons, per_row=1), row(Button(_("Cancel"), CANCEL))]))


def _can_accept(update: Update[Match]) -> bool:
    return update.seat != STRANGER and update.state.draw_offer is update.state.team_of(update.seat).other


def _terms(match: Match) -> str:
    return "free" if match.is_early else "counts"
