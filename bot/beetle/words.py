"""Beetle's own words: parts, rolls, rules and refusals."""

from bugbox.bot.beetle.calling import not_yours
from bugbox.bot.chat.screen import GO, Button, back_button
from bugbox.bot.faces.doors import play_button
from bugbox.bot.faces.guests import adding_button
from bugbox.bot.faces.view import View
from bugbox.games.beetle.actions import NotAllowed, Reason
from bugbox.games.beetle.match import MAX_PLAYERS, MIN_PLAYERS, Match, Pace, SeatKind, Stage
from bugbox.games.beetle.parts import Miss, Part, PartTable
from bugbox.games.beetle.round import Roll
from bugbox.games.common import Refused
from bugbox.language import _, ngettext
from bugbox.render.names import Name
from bugbox.sessions.update import Snapshot

COMPUTERS = ("Cog", "Widget", "Gizmo", "Sprocket", "Bolt", "Rivet", "Dynamo", "Piston")


def view_of(snapshot: Snapshot[Match]) -> View[Match]:
    return View(snapshot, _computer_names)


def _computer_names(match: Match) -> dict[int, str]:
    return {seat.number: COMPUTERS[seat.look] for seat in match.seats if seat.kind is SeatKind.COMPUTER}


def names(view: View[Match]) -> dict[int, Name]:
    return {seat.number: view.name(seat.number) for seat in view.state.seats}


def ping_reason(view: View[Match]) -> str:
    if view.state.due:
        return _("Beetle is waiting for your roll.")
    return _("A round of Beetle has ended. See who won.")


def counted(part: Part, count: int) -> str:
    return {
        Part.BODY: ngettext("{count} body", "{count} bodies", count),
        Part.HEAD: ngettext("{count} head", "{count} heads", count),
        Part.LEG: ngettext("{count} leg", "{count} legs", count),
        Part.EYE: ngettext("{count} eye", "{count} eyes", count),
        Part.ANTENNA: ngettext("{count} antenna", "{count} antennae", count),
        Part.WING: ngettext("{count} wing", "{count} wings", count),
        Part.TAIL: ngettext("{count} tail", "{count} tails", count),
    }[part].format(count=count)


def outcome(table: PartTable, roll: Roll) -> str:
    """What a roll drew, or why it drew nothing."""
    part = table.part(roll.face)
    if part is None:
        return _("that face draws nothing")
    return {
        (Part.BODY, None): _("the body!"),
        (Part.HEAD, None): _("the head!"),
        (Part.LEG, None): _("a leg!"),
        (Part.EYE, None): _("an eye!"),
        (Part.ANTENNA, None): _("an antenna!"),
        (Part.WING, None): _("a wing!"),
        (Part.TAIL, None): _("the tail!"),
        (Part.HEAD, Miss.NO_BODY): _("a head, but no body yet"),
        (Part.LEG, Miss.NO_BODY): _("a leg, but no body yet"),
        (Part.EYE, Miss.NO_BODY): _("an eye, but no body yet"),
        (Part.ANTENNA, Miss.NO_BODY): _("an antenna, but no body yet"),
        (Part.WING, Miss.NO_BODY): _("a wing, but no body yet"),
        (Part.TAIL, Miss.NO_BODY): _("a tail, but no body yet"),
        (Part.EYE, Miss.NO_HEAD): _("an eye, but no head yet"),
        (Part.ANTENNA, Miss.NO_HEAD): _("an antenna, but no head yet"),
        (Part.BODY, Miss.COMPLETE): _("one body is plenty"),
        (Part.HEAD, Miss.COMPLETE): _("one head is plenty"),
        (Part.LEG, Miss.COMPLETE): _("all six legs are on already"),
        (Part.EYE, Miss.COMPLETE): _("both eyes are in already"),
        (Part.ANTENNA, Miss.COMPLETE): _("both antennae are on already"),
        (Part.WING, Miss.COMPLETE): _("both wings are on already"),
        (Part.TAIL, Miss.COMPLETE): _("one tail is plenty"),
    }[part, roll.miss]


def table_name(table: PartTable) -> str:
    return {"bille": _("Bille"), "british": _("British"), "american": _("American")}.get(table.name, table.name)


def table_hint(table: PartTable) -> str:
    return {
        "bille": _("12 parts, from Norway"),
        "british": _("14 parts, with wings"),
        "american": _("13 parts, with a tail"),
    }[table.name]


def pace_name(pace: Pace) -> str:
    return _("Quick pace") if pace is Pace.QUICK else _("Take turns")


def rule_names(match: Match) -> list[str]:
    variant = match.variant
    house_rules = {_("Roll again"): variant.roll_again, _("Score by parts"): variant.score_by_parts}
    return [table_name(variant.table), *(name for name, is_on in house_rules.items() if is_on)]


def ways_on(refusal: Refused, view: View[Match]) -> list[Button | None]:
    match, reason = view.state, refusal.reason if isinstance(refusal, NotAllowed) else None
    if reason in (Reason.TOO_FEW, Reason.ALREADY_SEATED) and len(match.players) < MIN_PLAYERS:
        race = Button(_("Race the computer"), view.tap("race"), GO, "🤖")
        return [race, adding_button(view, "👤")]
    if reason in (Reason.PARTS_NEED_OPEN_MATCH, Reason.NO_CHANGE) and match.stage is Stage.LOBBY:
        return [back_button(view.tap("options"))]
    if reason is Reason.NOT_A_PLAYER and match.stage is not Stage.ROLLING and not match.is_full:
        return [Button(_("Join"), view.tap("join"), GO)]
    if reason in (Reason.TABLE_FULL, Reason.NOT_A_PLAYER) and match.stage is Stage.LOBBY:
        return [Button(_("Ask for a drive"), view.tap("ask_drive"), GO, "🏁"), play_button()]
    return [play_button()] if reason in (Reason.NOT_A_PLAYER, Reason.TABLE_FULL) else []


def _table_full(match: Match, *, has_company: bool) -> str:
    if not has_company:
        return _("All {seats} seats are taken. Free one under More…")
    if match.stage is Stage.LOBBY:
        return _("All {seats} seats are taken. A **Beetle Drive** has room for 60, and {host} can turn this into one.")
    return _(
        "All {seats} seats are taken. A **Beetle Drive** has room for 60: start one with `/beetle drive` "
        "when this match has ended, or in another channel."
    )


def explain(refusal: Refused, view: View[Match]) -> str:
    if not isinstance(refusal, NotAllowed):
        raise refusal
    match, has_company = view.state, view.session.place.has_company
    if refusal.reason is Reason.NOT_THE_CALLER and match.caller:
        return not_yours(view, [match.caller.number])
    return {
        Reason.MATCH_OVER: _("That match is over. `/beetle start` opens a new one."),
        Reason.NOT_A_PLAYER: _table_full(match, has_company=has_company)
        if match.is_full and match.stage is not Stage.ROLLING
        else (
            _("You're not in this round. Tap Join when it ends.")
            if match.stage is Stage.ROLLING
            else _("You're not in this game. Tap Join to take a seat.")
        ),
        Reason.NOT_THE_HOST: _("Only the host, {host}, or someone with Manage Messages can do that. Ask them."),
        Reason.ALREADY_SEATED: (
            _("You have a seat already. `/game show` brings the board back.")
            if match.stage is Stage.ROLLING
            else _("You have your seat. Start the round when everyone is here.")
        ),
        Reason.TABLE_FULL: _table_full(match, has_company=has_company),
        Reason.EMPTY_SEAT: _("That seat is free already."),
        Reason.ROUND_IN_PROGRESS: _("A round is being played. Try again when it ends."),
        Reason.NO_ROUND: _("No round is being played. Start one on the board, or with `/beetle round`."),
        Reason.TOO_FEW: (
            _("It takes two to race. Wait for someone to join, or begin now:")
            if has_company
            else _("It takes two to race. Who shall it be?")
        ),
        Reason.WRONG_TURN: _("It's {name}'s roll, so wait a moment. Auto-roll can take your turns for you."),
        Reason.RULES_FIXED: _("The rules and the length are fixed once the match has begun. Only the pace can change."),
        Reason.PARTS_NEED_OPEN_MATCH: _("Score by parts works only in an open match. Change one of the two."),
        Reason.CANNOT_FINISH: (
            _("No round has been played, so there is nothing to finish. The host can close the table with `/game end`.")
            if match.stage is Stage.LOBBY
            else _("This match ends by itself, when someone has enough wins. The host can stop it with `/game end`.")
        ),
        Reason.NO_CHANGE: _("That's how it is already."),
        Reason.NOT_EARNED: _("Roll that part first."),
        Reason.NO_CALL: _("The call has been made."),
    }[refusal.reason].format(
        host=view.bold(match.host), seats=MAX_PLAYERS, name=view.bold(match.due.number) if match.due else ""
    )
