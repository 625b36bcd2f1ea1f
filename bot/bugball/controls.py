"""What the buttons of a game of Bugball do."""

from functools import partial

from bugbox.bot.bugball import challenge, coaching, giving_up, in_a_team, lining_up, lobby, moving, tips, watching
from bugbox.bot.bugball.how_to_play import how_to_play
from bugbox.bot.bugball.more import more
from bugbox.bot.bugball.panels import AS_ADVISED
from bugbox.bot.bugball.words import view_of
from bugbox.bot.chat.screen import Reply
from bugbox.bot.chat.taps import Tap, UnknownTap, number_in, one_of
from bugbox.bot.chat.words import Notice
from bugbox.games.bugball.actions import Pick, Return, Side
from bugbox.games.bugball.match import Claim, Match, SetCoach, SetUp, SetWins, TakeHint
from bugbox.games.bugball.match_rules import check_turn
from bugbox.games.bugball.position import Position
from bugbox.games.bugball.series import WINS
from bugbox.language import _
from bugbox.sessions.bugball import ending_turns, seating, sharing
from bugbox.sessions.bugball.choosing import Arranging, Controls, Picking, Placing, mode_of
from bugbox.sessions.bugball.coach import hints
from bugbox.sessions.update import Update


def on_tap(update: Update[Match], tap: Tap) -> Reply:
    match tap.verb:
        case "how":
            return how_to_play(view_of(update), tap)
        case "more":
            return more(update)
        case "watch":
            return watching.last_turn(view_of(update), tap)
        case "coach" if update.state.is_solo:
            update.act(SetCoach(is_on=tap.argument == "on"))
            return more(update)
        case "join" | "side" | "start" | "shuffle" | "teams" | "wins" | "guest" | "computer":
            return _before_the_game(update, tap)
        case "leave" | "end" | "resign":
            return giving_up.leave(update, tap)
        case "draw":
            return giving_up.draw(update, tap)
        case "claim":
            update.act(Claim())
        case _ if tap.version is None and tap.verb not in lining_up.FORMS:
            raise UnknownTap
        case _:
            if tap.verb == "ball" and update.state.sides and tap.version != update.session.version:
                # A team-mate may have moved the ball since, so the way to it is shown first.
                tap = tap._replace(verb="who")
            return sharing.take(update, partial(_take_turn, update, tap), in_a_team.wish_of(update.seat, tap))
    return None


def _before_the_game(update: Update[Match], tap: Tap) -> Reply:
    match tap.verb:
        case "join" | "side" if update.state.sides and not update.state.is_break:
            return lobby.join(update, tap)
        case "start" if update.state.sides:
            seating.accept(update, None)
        case "shuffle":
            lobby.shuffle(update)
        case "teams":
            return lobby.ask_for_teams(update)
        case "wins":
            update.act(SetWins(number_in(WINS, tap.value)))
        case "join":
            return challenge.join(update, one_of(SetUp, tap.argument) if tap.argument else None)
        case "guest":
            return challenge.seat_guest(update, tap)
        case "computer":
            challenge.seat_computer(update, tap)
        case _:
            raise UnknownTap
    return None


def _take_turn(update: Update[Match], tap: Tap) -> Reply:
    position = check_turn(update.state, update.seat)
    if (tip := tips.due(update)) and (player := update.session.players.get(update.seat)):
        update.explained = player, tip.value
    match tap.verb, mode_of(update.controls):
        case "undo", _ if tap.argument == AS_ADVISED:
            ending_turns.undo_as_advised(update)
        case "undo", _:
            ending_turns.undo(update)
        case "rest", _:
            ending_turns.move_the_rest(update)
        case "end_turn", _:
            ending_turns.end_turn(update)
        case "return", _:
            who, _dot, side = tap.argument.partition(".")
            update.act(Return(who, one_of(Side, side)))
        case "pick", _:
            update.act(Pick(tap.argument))
        case verb, Arranging() | Placing() if verb != "back":
            return lining_up.on_tap(update, position, tap)
        case "hint", _:
            update.controls = Controls(_hint(update, position))
        case _:
            moving.on_tap(update, position, tap, partial(ending_turns.play, update))
    return None


def _hint(update: Update[Match], position: Position) -> Picking:
    if not update.state.has_coach:
        raise Notice(_("This game has no coach. Against the computer or a guest, you can switch it on under More…"))
    if not isinstance(hinted := hints.hint(update, position), Picking):
        raise Notice(coaching.hint_to_stop(update.state, hinted))
    if hinted != mode_of(update.controls) and update.state.sides is None:
        update.act(TakeHint())
    return hinted
