"""What a cup's buttons do."""

from msgspec.structs import replace

from bugbox.bot.bugball.cup import panels, words
from bugbox.bot.bugball.typed import FIELDS
from bugbox.bot.chat.screen import Done, Reply, Screen, confirm
from bugbox.bot.chat.taps import Tap, UnknownTap, number_in, one_of
from bugbox.bot.chat.words import lines
from bugbox.bot.faces import hosting
from bugbox.data.records import Clock
from bugbox.games.bugball.cup.actions import SetRules, SetWins
from bugbox.games.bugball.cup.state import Cup
from bugbox.games.bugball.match import SetUp
from bugbox.games.bugball.series import WINS
from bugbox.games.contest import Leave
from bugbox.language import _
from bugbox.sessions.bugball.cup import seating
from bugbox.sessions.contests import authority
from bugbox.sessions.update import Update


def on_tap(update: Update[Cup], tap: Tap) -> Reply:
    cup = update.state
    match tap.verb:
        case "join":
            seating.join(update)
            return Done(_("You're in. Nothing more to do until it begins."))
        case "start" if not hosting.is_in_charge(update) and seating.has_room(cup, update.seat):
            seating.join(update)
            return Screen([_("You're in. Nothing more to do until it begins.")])
        case "start":
            hosting.start(update)
        case "field" | "set_up" | "clock":
            update.act_for(authority(update), _rules_with(cup, tap))
            return panels.options(update) if tap.argument == hosting.ON_THE_PANEL else None
        case "wins":
            final, _dot, earlier = tap.value.partition(".")
            update.act_for(authority(update), SetWins(number_in(WINS, final), number_in(WINS, earlier)))
            return panels.options(update)
        case "options":
            return panels.options(update)
        case "matches":
            return panels.matches(update, tap)
        case _:
            return _under_more(update, tap)
    return None


def _under_more(update: Update[Cup], tap: Tap) -> Reply:
    cup, view = update.state, words.view_of(update)
    match tap.verb:
        case hosting.HEADLINE:
            return hosting.headline(update, view, tap) or panels.options(update)
        case "more":
            return panels.more(update)
        case "leave":
            update.act(Leave())
            if cup.has_begun:
                stakes = _("There is no way back in, and a match that is being played is lost.")
                confirm(tap, lines(_("Leave the cup?"), stakes), _("Leave"))
            return Done(_("You have left the game."))
        case "remove":
            ties = (tie.players for tie in cup.ties if tie.is_ready and update.seat in tie.players)
            is_opponent = any(tap.value.partition(".")[0] in map(str, players) for players in ties)
            stakes = _("If you have made a move against them, you resign that match, and are out too.") * is_opponent
            return hosting.remove(update, view, tap, lambda after: after.entrants, stakes)
        case "end":
            is_in_a_match = any(tie.is_ready and update.seat in tie.players for tie in cup.ties)
            stakes = lines(
                _("It then has no champion. Its finished games still count.") * cup.has_begun,
                _("If you are playing a match, you resign it.") * is_in_a_match,
            )
            return hosting.end(update, tap, stakes)
    raise UnknownTap


def _rules_with(cup: Cup, tap: Tap) -> SetRules:
    rules = SetRules(cup.field, cup.set_up, cup.is_slow)
    if tap.verb == "field":
        return replace(rules, field=FIELDS.get(tap.value, cup.field))
    if tap.verb == "set_up":
        return replace(rules, set_up=one_of(SetUp, tap.value))
    return replace(rules, is_slow=one_of(Clock, tap.value) is Clock.SLOW)
