"""Before a team game: its lobby, and how a challenge becomes one."""

from functools import partial

from bugbox.bot.bugball import commentary, in_a_series, words
from bugbox.bot.chat.screen import GO, PRIMARY, Block, Button, Done, Picture, Reply, Screen, row
from bugbox.bot.chat.taps import Tap, one_of
from bugbox.bot.chat.words import lines, small
from bugbox.bot.faces.view import View
from bugbox.data.ratings import FIRST_RATING, ratings_of
from bugbox.games.bugball.field import Team
from bugbox.games.bugball.match import CHALLENGER, OPPONENT, AskForTeams, Match, Shuffle
from bugbox.games.bugball.sides import FEWEST_PEOPLE, MOST_A_SIDE, Sides
from bugbox.language import _, listed
from bugbox.render.bugball.sides import draw_sides
from bugbox.sessions.bugball import teams
from bugbox.sessions.update import Update


def blocks(view: View[Match], sides: Sides) -> list[Block | None]:
    match, count = view.state, len(sides.members)
    seats = {team: sides.people(team) for team in Team} | (
        {match.team_of(OPPONENT): [OPPONENT]} if match.computer else {}
    )
    people = {team: [view.name(seat) for seat in seats[team]] for team in Team}
    told = (f"{words.team_name(team)}: {listed(map(view.label, seats[team])) or _('nobody')}." for team in Team)
    can_start = count >= FEWEST_PEOPLE and all(seats.values())
    call = _("Join a side, and share its five characters.")
    if match.computer:
        call = _("Join in, and share five characters against the computer.")
    joins = (
        Button(label, view.tap("side", team), PRIMARY, words.BADGES[team], len(seats[team]) < MOST_A_SIDE)
        for team, label in {Team.BLUE: _("Join Blue"), Team.RED: _("Join Red")}.items()
        if not match.computer or team is match.challenger
    )
    shuffle = _("Split into two sides") if match.computer else _("Shuffle fairly")
    together = Button(_("All against the computer"), view.tap("computer"), emoji="🤖")
    return [
        Picture(partial(draw_sides, match.field, people, match.wins), " ".join([_("The sides so far."), *told])),
        lines(call, *map(small, commentary.clock_lines(view))),
        row(*joins),
        row(
            Button(_("Start"), view.choice("start"), GO, "▶️", can_start),
            Button(shuffle, view.tap("shuffle"), emoji="🔀", enabled=count >= FEWEST_PEOPLE),
        ),
        words.level_menu(view) or row(together._replace(enabled=count <= MOST_A_SIDE)),
        in_a_series.wins_menu(view),
        row(Button(_("Leave"), view.tap("leave")), Button(_("How to play"), view.tap("how"))),
    ]


def join(update: Update[Match], tap: Tap) -> Done:
    teams.join(update, one_of(Team, tap.argument) if tap.verb == "side" else None)
    return Done(_("You're on the side of {team}.").format(team=words.team_name(update.state.team_of(update.seat))))


def shuffle(update: Update[Match]) -> None:
    ratings = update.look_up(ratings_of, update.session.id, update.session.game)
    people = update.state.sides.people() if update.state.sides else []
    update.act(Shuffle({seat: ratings.get(seat, FIRST_RATING) for seat in people}))


def ask_for_teams(update: Update[Match]) -> Reply:
    if update.seat == CHALLENGER or not update.state.is_asked_for_teams:
        update.act(AskForTeams())
    if update.state.is_over:
        return None
    if update.state.position or update.state.is_break:
        return Screen([_("When they have finished, their board will have a button for a team game.")])
    sentence = _("The challenge now says so. If {name} taps Teams, you can join a side.")
    return Screen([sentence.format(name=words.view_of(update).bold(CHALLENGER))])
