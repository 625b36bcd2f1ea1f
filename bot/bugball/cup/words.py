"""What a cup's board says: its matches, how the final went, and the bracket in words."""

from bugbox.bot.bugball.in_a_series import score
from bugbox.bot.chat.words import dotted
from bugbox.bot.faces import contests
from bugbox.bot.faces.contests import Size
from bugbox.bot.faces.footnotes import few_of
from bugbox.bot.faces.view import View
from bugbox.games.bugball.cup.state import MAX_PLAYERS, MIN_PLAYERS, Cup, Tie, Way
from bugbox.games.bugball.field import Team
from bugbox.games.bugball.match import SetUp
from bugbox.language import _, listed, ngettext
from bugbox.render.bugball.cup.rounds import round_name
from bugbox.render.names import Name
from bugbox.sessions.bugball.cup.matches import seats_of
from bugbox.sessions.update import Snapshot

SIZE = Size(MIN_PLAYERS, MAX_PLAYERS)


def title() -> str:
    return _("Bugball cup")


def view_of(snapshot: Snapshot[Cup]) -> View[Cup]:
    return View(snapshot, lambda _cup: {})


def names(view: View[Cup]) -> dict[int, Name]:
    return {entrant.number: view.name(entrant.number) for entrant in view.state.entrants}


def pairing(view: View[Cup], tie: Tie) -> str:
    """With no markup."""
    name, other = map(view.label, seats_of(tie))
    return _("{round}: {name} against {other}").format(round=round_name(view.state, tie.round), name=name, other=other)


def chosen(cup: Cup) -> str:
    """What the host has chosen, which the poster doesn't show."""
    set_up = _("Quick start") if cup.set_up is SetUp.QUICK else _("Full set-up")
    clock = _("Slow: a day a turn") if cup.is_slow else _("Live: minutes a turn")
    wins = length(cup.final_wins, cup.earlier_wins) if cup.final_wins > 1 else ""
    return dotted(f"{_('Field')} {cup.field.width}\xa0×\xa0{cup.field.length}", set_up, clock, wins)


def length(final: int, earlier: int) -> str:
    if final == 1:
        return _("One game in every round")
    sentence = _("First to {wins} in every round") if earlier > 1 else _("First to {wins} in the final")
    return sentence.format(wins=final)


def live_matches(view: View[Cup]) -> dict[Tie, str]:
    """A thread's link shows its name, which says who plays."""
    cup, here = view.state, view.session.place.channel_id

    def line(tie: Tie, channel_id: int) -> str:
        if channel_id != here:
            return f"⚽ <#{channel_id}>"
        name, other = map(view.bold, seats_of(tie))
        return _("⚽ {round}, here: {name} against {other}").format(
            round=round_name(cup, tie.round), name=name, other=other
        )

    return {tie: line(tie, tie.venue.channel_id) for tie in cup.ties if tie.venue}


def queue(cup: Cup) -> str:
    waiting = sum(tie.is_ready and not tie.venue for tie in cup.ties)
    sentence = ngettext("{count} match is waiting to begin.", "{count} matches are waiting to begin.", waiting)
    return sentence.format(count=waiting) if waiting else ""


def leavers(view: View[Cup]) -> list[str]:
    left = [one.number for one in view.state.entrants if one.seed and not (one.present or one.was_removed)]
    sentence = ngettext("🚪 {names} has left.", "🚪 {names} have left.", len(left))
    removed = [one for one in view.state.entrants if one.seed and one.was_removed]
    return [*contests.removals(view, removed), sentence.format(names=few_of(view, left)) if left else ""]


def closing_notes(view: View[Cup], champion: int) -> list[str]:
    """The most important first."""
    return [
        _how_the_final_went(view),
        _why_uncounted(view, champion),
        contests.occasion(view),
        contests.next_week(view),
        *leavers(view),
    ]


def _why_uncounted(view: View[Cup], champion: int) -> str:
    if view.state.champion_removed_a_rival:
        return contests.title_of_a_remover(view, champion)
    sentence = _("{name} won no game that counts, so the title is on no leaderboard.")
    return "" if view.state.champion_won_a_game else sentence.format(name=view.bold(champion))


def _how_the_final_went(view: View[Cup]) -> str:
    final = view.state.ties[-1]
    if final.winner is None or final.loser is None or final.way is None:
        return ""
    if final.series and final.way in (Way.GOAL, Way.OWN_GOAL):
        return _("⚽ {score} against {loser} in the final.").format(
            score=score(final.series), loser=view.bold(final.loser)
        )
    return {
        Way.OWN_GOAL: _("An own goal by {loser} decided the final."),
        Way.RESIGNED: _("{loser} resigned the final."),
        Way.TIMED_OUT: _("{loser} ran out of time in the final."),
        Way.WALKOVER: _("{loser} was no longer in the cup, so the final was a walkover."),
        Way.SEED: _("The final against {loser} was drawn twice, so the better seed took it."),
    }.get(final.way, _("⚽ A goal beat {loser} in the final.")).format(loser=view.bold(final.loser))


def describe_lobby(view: View[Cup]) -> str:
    joined = listed(view.label(entrant.number) for entrant in view.state.players) or _("nobody")
    poster = _("A poster for a Bugball cup. Joined: {names}.").format(names=joined)
    return f"{contests.head_count(view, SIZE)} {poster}"


def describe_bracket(view: View[Cup]) -> str:
    """The latest first, since a long description is cut off."""

    def told(tie: Tie) -> str:
        first = Team.RED if tie.winner is not None and tie.winner == tie.players[1] else Team.BLUE
        figures = f", {tie.series.score(first)}–{tie.series.score(first.other)}" if tie.series else ""
        if tie.winner is None or tie.loser is None:
            return pairing(view, tie) + figures
        sentence = (
            _("{name} and {other} drew twice, and the first went through")
            if tie.way is Way.SEED
            else _("{name} beat {other}")
        )
        beat = sentence.format(name=view.label(tie.winner), other=view.label(tie.loser))
        return f"{round_name(view.state, tie.round)}: {beat}{figures}"

    ties = (tie for tie in reversed(view.state.ties) if None not in tie.players)
    return " ".join([_("The cup's bracket."), *(told(tie) + "." for tie in ties)])
