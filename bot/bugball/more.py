"""More…: everyone's numbers, and all that the board has no room for."""

from bugbox.bot.bugball import commentary, giving_up, in_a_cup, in_a_series, watching, words
from bugbox.bot.bugball.how_to_play import FROM_MORE
from bugbox.bot.chat.screen import Block, Button, Screen, row
from bugbox.bot.chat.words import lines, small
from bugbox.bot.faces import notices
from bugbox.bot.faces.doors import play_button
from bugbox.bot.faces.view import View
from bugbox.games.bugball.match import Match, NotAllowed, Reason
from bugbox.language import _
from bugbox.sessions.update import STRANGER, Update


def more(update: Update[Match]) -> Screen:
    match, view = update.state, words.view_of(update)
    watch = Button(_("Watch last turn"), view.tap("watch", FROM_MORE), emoji="▶️")
    for_anyone = [
        commentary.rosters(match.position) if match.position and not match.position.pool else None,
        row(Button(_("How to play"), view.tap("how", FROM_MORE)), watch if watching.can_be_watched(match) else None),
    ]
    if update.seat == STRANGER and match.cup:
        return Screen([*for_anyone, _("This match is between two others in the cup."), *in_a_cup.way_to_the_cup(view)])
    if update.seat == STRANGER:
        return Screen([*for_anyone, words.explain(NotAllowed(Reason.NOT_A_PLAYER), view), row(play_button())])
    draws = in_a_series.stakes_of_a_draw(match), in_a_cup.stakes_of_a_draw(view)
    terms = () if match.is_break else (commentary.too_early(match), in_a_cup.stakes(view), *draws)
    return Screen(
        [
            *for_anyone,
            *(_coach(view) if match.is_solo and not match.is_break else ()),
            lines(
                _("To end the match early:") if match.series else _("To end the game early:"),
                *map(small, terms),
                notices.no_clock(view.session) * match.is_solo,
            ),
            giving_up.buttons(update),
            *in_a_cup.way_to_the_cup(view),
        ]
    )


def _coach(view: View[Match]) -> list[Block]:
    is_on = view.state.has_coach
    label = _("Switch the coach off") if is_on else _("Switch the coach on")
    text = _("The coach gives hints, marks who threatens your goal, and warns you before a turn ends badly.")
    return [text, row(Button(label, view.tap("coach", "off" if is_on else "on"), emoji="💡"))]
