"""Bugball's own words: characters, teams, levels, formations and refusals."""

from bugbox.bot.bugball.in_a_cup import is_just_opened
from bugbox.bot.chat.screen import Button, Icon, Menu, Option
from bugbox.bot.chat.words import dotted, escaped
from bugbox.bot.faces.doors import REVIEW, play_button
from bugbox.bot.faces.view import View
from bugbox.data.records import Clock
from bugbox.games.bugball import match as matches
from bugbox.games.bugball.actions import Flips, Side
from bugbox.games.bugball.characters import Character
from bugbox.games.bugball.computer.levels import Level
from bugbox.games.bugball.field import Team
from bugbox.games.bugball.formations import Formation
from bugbox.games.bugball.ladder import NAMED_LEVELS
from bugbox.games.bugball.match import CHALLENGER, OPPONENT, Match, NotAllowed
from bugbox.games.bugball.position import Phase
from bugbox.games.bugball.refusals import Illegal, Reason
from bugbox.games.common import Refused
from bugbox.language import _, decimal, ngettext, pgettext
from bugbox.render.bugball.creatures import name_of
from bugbox.render.names import Name
from bugbox.sessions.update import Snapshot

LETTERS_TO_A_LINE = 47
"""How many fit a small line on a phone."""
BADGES = {Team.BLUE: "🔵", Team.RED: "🟥"}
PLAIN_FACES = {
    "zip": "🦋",
    "fizz": "🔥",
    "pip": "🍄",
    "moss": "🌳",
    "hop": "🐸",
    "tusk": "🐗",
    "ember": "🐲",
    "grom": "🗿",
    "bram": "🦔",
    "wump": "⛄",
}


def face(who: str) -> Icon | None:
    return Icon(who, PLAIN_FACES[who]) if who in PLAIN_FACES else None


def numbers(one: Character) -> str:
    return f"{one.speed}·{one.strength}·{one.kick}"


def key() -> str:
    return _("The numbers are speed·strength·kick.")


def to_the_ball(who: str) -> str:
    return _("{name} to the ball").format(name=name_of(who))


def side_name(side: Side) -> str:
    return _("Left") if side is Side.LEFT else _("Right")


def card(one: Character) -> str:
    sentence = _("{name}: speed {speed}, strength {strength}, kick {kick}.")
    return sentence.format(name=name_of(one.id), speed=one.speed, strength=one.strength, kick=one.kick)


def team_name(team: Team) -> str:
    return _("Blue") if team is Team.BLUE else _("Red")


def level_name(level: Level) -> str:
    """Its number, if it has no name."""
    return {Level.EASY: _("Easy"), Level.NORMAL: _("Normal"), Level.HARD: _("Hard")}.get(level, str(level.number))


def level_label(level: Level) -> str:
    """For a list of them all."""
    return dotted(_("Level {number}").format(number=level.number), level_name(level) if level in NAMED_LEVELS else "")


def view_of(snapshot: Snapshot[Match]) -> View[Match]:
    return View(snapshot, _seats_without_people)


def _seats_without_people(match: Match) -> dict[int, str]:
    sides = {match.seat_of(team): team_name(team) for team in Team if match.sides}
    return sides | ({OPPONENT: level_player(match.computer)} if match.computer else {})


def wait_for_a_mate(view: View[Match]) -> str:
    return _("an hour") if view.session.clock is Clock.SLOW else _("20 seconds")


def level_menu(view: View[Match]) -> Menu | None:
    levels = [Option(level_label(level), level, is_chosen=level == view.state.computer) for level in Level]
    return Menu(_("Level"), view.tap("computer"), levels) if view.state.computer else None


def names(view: View[Match]) -> dict[Team, Name]:
    """For pictures."""
    match = view.state
    is_open = match.position is None and not (match.invited or match.is_solo or match.sides)
    return {match.team_of(seat): view.name(seat) for seat in ((CHALLENGER,) if is_open else (CHALLENGER, OPPONENT))}


def ping_reason(view: View[Match]) -> str:
    match = view.state
    if match.is_over:
        return _("Your game of Bugball has ended. See how.")
    if match.position is None:
        return _("You are challenged to a game of Bugball.")
    if is_just_opened(view):
        return _("Your match in the Bugball cup is ready.")
    if match.lateness is matches.Lateness.CLAIMABLE:
        return _("Your opponent in Bugball is out of time. You may claim the win.")
    return _("It's your turn in Bugball.")


def level_player(level: str) -> str:
    names = {
        Level.EASY: _("Easy computer"),
        Level.NORMAL: _("Normal computer"),
        Level.HARD: _("Hard computer"),
    }
    return names.get(Level(level)) or _("Level {number} computer").format(number=Level(level).number)


def formation_name(formation: Formation) -> str:
    return {
        Formation.ARROW: pgettext("formation", "Arrow"),
        Formation.WALL: pgettext("formation", "Wall"),
        Formation.TOWER: pgettext("formation", "Tower"),
        Formation.WINGS: pgettext("formation", "Wings"),
        Formation.HORNS: pgettext("formation", "Horns"),
    }[formation]


def bearings(flips: Flips) -> str:
    return " ".join(f"{decimal(round(bearing % 360, 2) % 360, '0.##')}°" for bearing in flips)


def explain(refusal: Refused, view: View[Match]) -> str:
    if isinstance(refusal, Illegal):
        return _explain_illegal(refusal, view.state)
    if not isinstance(refusal, NotAllowed):
        raise refusal
    why, due = matches.Reason, view.state.due
    return {
        why.OVER: _("That game is over. `/bugball start` opens a new one."),
        why.NOT_A_PLAYER: _("You're not in this game. Would you like one of your own?"),
        why.NOT_STARTED: _("The game hasn't begun. Its board has the button that starts it.")
        if view.state.is_break or view.state.sides
        else _("The game hasn't begun. Choose how to begin first.")
        if view.state.is_solo
        else _("The game hasn't begun. Someone has to accept the challenge first."),
        why.ALREADY_STARTED: _("This game has begun already. Would you like another one?"),
        why.OWN_CHALLENGE: _("That's your own challenge. Wait for an opponent, or play the computer."),
        why.NOT_INVITED: _("This challenge is for someone else. Would you like a game of your own?"),
        why.NOT_THE_CHALLENGER: _("Only whoever made an open challenge can give it to the computer or a guest."),
        why.WRONG_TURN: _("It's {name}'s turn. The board comes back to you when it's yours."),
        why.NOTHING_TO_UNDO: _(
            "There's nothing to undo. A move stands once an arrow is tossed or the turn has passed."
        ),
        why.ALREADY_OFFERED: _("Your offer of a draw stands. Wait for the answer, or play on."),
        why.COMPUTER_PLAYS_ON: _("The computer never agrees to a draw. Play on, or resign."),
        why.NOT_CLAIMABLE: _("You can claim the win only when your opponent's time has run out."),
        why.WINS_ARE_SET: _("Only whoever made the challenge can choose that, and only before the first game."),
        why.JOIN_FIRST: _("Join a side first."),
        why.ALREADY_IN: _("You're on that side already."),
        why.SIDE_FULL: _("A side has room for five."),
        why.TOO_FEW: _("It takes two people, and someone or the computer on each side."),
        why.NOT_YOUR_CHARACTER: _("That character is a team-mate's. Anyone may use it after {wait} with no move."),
        why.NOT_YOUR_MOVE: _("The last move was a team-mate's, and only they can undo it."),
        why.OTHERS_TO_MOVE: _("A team-mate has yet to move. You may go on after {wait} with no move."),
        why.MATE_IS_MOVING: _("A team-mate is choosing a move. Try again when they have played it, or stopped."),
    }[refusal.reason].format(
        name="" if due is None else view.bold(due),
        wait=wait_for_a_mate(view),
    )


def review_button(view: View[Match]) -> Button | None:
    has_begun = view.state.position and view.state.position.ball
    return Button(_("Review"), REVIEW._replace(session_id=view.session.id), emoji="🔎") if has_begun else None


def ways_on(refusal: Refused, view: View[Match]) -> list[Button]:
    why = matches.Reason
    is_shut_out = isinstance(refusal, NotAllowed) and refusal.reason in (
        why.NOT_A_PLAYER,
        why.ALREADY_STARTED,
        why.NOT_INVITED,
        why.NOT_THE_CHALLENGER,
        why.WINS_ARE_SET,
    )
    match, has_begun = view.state, view.state.position or view.state.is_break
    teams = Button(_("Teams after this?") if has_begun else _("Ask for teams"), view.tap("teams"), emoji="👥")
    may_ask = not (match.cup or match.sides) and view.session.place.has_company
    return [play_button(), *[teams] * may_ask] if is_shut_out else []


def _explain_illegal(refusal: Illegal, match: Match) -> str:
    phase = match.position.phase if match.position else Phase.DRAFT
    is_ball = phase is Phase.PLACE_BALL
    return {
        Reason.GAME_OVER: _("That game is over. `/bugball start` opens a new one."),
        Reason.WRONG_PHASE: {
            Phase.DRAFT: _("It's time to pick a character. Use the buttons, or `/bugball pick`."),
            Phase.LINE_UP: _("It's time to line up. Use the buttons, or `/bugball line-up`."),
            Phase.PLACE_BALL: _("It's time to place the ball. Use the buttons, or `/bugball place-ball`."),
        }.get(phase, _("The set-up is over. Tap a character, or use `/bugball move`.")),
        Reason.NOT_IN_POOL: _("{name} isn't there to be picked. Choose one of the cards that are left."),
        Reason.NOT_YOURS: _("{name} isn't on your team. Choose one of your own."),
        Reason.INCOMPLETE_LINE_UP: _("A line-up needs one spot for each of your characters."),
        Reason.OFF_THE_FIELD: _("The ball must lie wholly on the field.")
        if is_ball
        else _("{name} must stand wholly on the field."),
        Reason.ON_A_DISC: _("The ball can't lie on a character.")
        if is_ball
        else _("{name} would stand on a team-mate. Leave a whole disc between centres."),
        Reason.NOT_CHAINED: _(
            "{name} must touch your goal, or be linked to it by a chain of at most three touching characters."
        ),
        Reason.BALL_NOT_IN_FRONT: _("The ball goes in front of all your characters. Choose a spot further upfield."),
        Reason.BALL_IN_GOAL: _("That would be a goal already. Choose a spot away from the goal line."),
        Reason.RETURN_FIRST: _("{name} has to come back first. Choose the left or the right side of your goal."),
        Reason.NOT_RETURNING: _("Only your own characters that went over the edge can come back, as your turn begins."),
        Reason.SIDE_FULL: _("There's no room on that side. Choose the other one."),
        Reason.ALREADY_MOVED: _("{name} is done for this turn. Choose another character, or end the turn."),
        Reason.FLIP_COUNT: ngettext(
            "Flip {over} is one too many: this allows {limit} flip.",
            "Flip {over} is one too many: this allows {limit} flips.",
            refusal.limit,
        ),
        Reason.ON_A_BOX: _("Flip {flip} would land on a goal box, which is solid. Go another way."),
        Reason.OVER_THE_EDGE: _("Flip {flip} would take your own character over the edge. Go another way."),
        Reason.NO_TACKLE: _("You can tackle only an opponent that your last move landed on. Move onto one first."),
        Reason.NO_KICK: _("You can kick only when your last move landed on the ball. Move onto it first."),
    }[refusal.reason].format(
        name=escaped(name_of(refusal.who)), flip=refusal.flip, limit=refusal.limit, over=refusal.limit + 1
    )
