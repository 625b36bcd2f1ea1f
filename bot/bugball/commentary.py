"""What the board says: the clock, how the game ended, and the picture in words."""

from bugbox.bot.bugball import words
from bugbox.bot.chat.words import dotted, lines, small, timestamp
from bugbox.bot.faces import notices
from bugbox.bot.faces.view import View
from bugbox.games.bugball.field import Team
from bugbox.games.bugball.map import square_of
from bugbox.games.bugball.marks import Overlay
from bugbox.games.bugball.match import OPPONENT, Closing, Lateness, Match
from bugbox.games.bugball.position import Ending, Outcome, Phase, Position
from bugbox.language import _, decimal, listed
from bugbox.render.bugball.creatures import name_of
from bugbox.sessions.bugball.choosing import Reading
from bugbox.sessions.bugball.clocks import FOR_A_TURN


def read_as(reading: Reading | None) -> str:
    if reading is None:
        return ""
    flips = words.bearings(reading.flips)
    if reading.to is None:
        return _("⌨️ Read as: {flips}").format(flips=flips)
    spot = f"({decimal(reading.to.x, '0.##')}; {decimal(reading.to.y, '0.##')})"
    return _("⌨️ Read as: to {spot}, by {flips}").format(spot=spot, flips=flips)


def clock_lines(view: View[Match]) -> list[str]:
    """Each is short, and the first makes sense alone."""
    match, deadline, place = view.state, view.session.deadline, view.session.place
    if match.computer_is_due or deadline is None:
        return []
    if match.position is None:
        sentence = _("The lobby closes {when}.") if match.sides else _("The challenge closes {when}.")
        return [sentence.format(when=timestamp(deadline))]
    if match.lateness is Lateness.CLAIMABLE:
        sentences = [_("⏰ Time is up. {team} may claim the win."), _("Otherwise it is theirs {when}.") * place.has_bot]
    elif match.lateness is Lateness.REMINDED:
        sentences = [_("⏰ Still there? Time is up {when}."), notices.takes_a_tap(place)]
    elif place.has_bot:
        deadline += FOR_A_TURN[view.session.clock][Lateness.REMINDED].total_seconds()
        sentences = [_("Time is up {when}.")]
    else:
        sentences = [_("Reminder {when}: it takes a tap.")]
    team = words.team_name(match.position.turn.other)
    return [sentence.format(when=timestamp(deadline), team=team).strip() for sentence in sentences if sentence]


def verdict(view: View[Match], outcome: Outcome) -> str:
    match = view.state
    winner = match.seat_of(outcome.winner or Team.BLUE)
    return {
        Ending.GOAL: _("⚽ Goal! {winner} wins!"),
        Ending.OWN_GOAL: _("🙈 An own goal! {winner} wins!"),
        Ending.RESIGNED: _("🏳️ {loser} resigned. {winner} wins!"),
        Ending.WALKOVER: _("🚪 {loser} was removed from the cup. {winner} wins!")
        if match.cup and match.cup.cut_short
        else _("🚪 {loser} has left the cup. {winner} wins!"),
        Ending.TIMED_OUT: _("⏰ {loser} ran out of time. {winner} wins!"),
        Ending.AGREED: _("🤝 A draw, by agreement."),
        Ending.NO_KICKS: _("💤 A draw: twenty turns without a kick."),
        Ending.TURN_LIMIT: _("⌛ A draw: the cup's turns ran out."),
    }[outcome.ending].format(winner=view.address(winner), loser=view.address(1 - winner))


def closing(view: View[Match], how: Closing) -> str:
    return {
        Closing.DECLINED: _("{name} declined the challenge.").format(name=view.bold(OPPONENT)),
        Closing.WITHDRAWN: _("Everyone has left.") if view.state.sides else _("The challenge was withdrawn."),
        Closing.TEAMS: _("The challenge has become a team game."),
        Closing.EXPIRED: _("The game was not begun in time.")
        if view.state.is_solo or view.state.sides
        else _("Nobody accepted the challenge in time."),
        Closing.STOPPED: _("The game was ended, with no result.")
        if view.state.is_solo or view.state.cup or not view.session.place.has_bot
        else _("A moderator ended the game. It has no result."),
    }[how]


def too_early(match: Match) -> str:
    sentence = _(
        "Giving up after your own first move is a loss. Draws, and wins without a goal, count from two turns each."
    )
    if match.has_guest:
        sentence = _("Until each side has had two turns, a game that ends without a goal counts for nobody.")
    return sentence if match.is_early else ""


def standing_changes(view: View[Match]) -> str:
    if view.state.closing:
        return ""
    if view.state.counts_for_nobody and view.state.sides and any(one.has_lost for one in view.state.sides.members):
        return small(_("Only the loss counts: it ended before each side had had two turns."))
    if view.state.counts_for_nobody and view.state.cup:
        return small(_("It changes no rating."))
    if view.state.counts_for_nobody:
        return small(_("It counts for nobody: it ended before each side had had two turns."))
    ratings, records = [], []
    if view.state.sides and not view.state.loss_counts:
        return small("" if view.state.computer else _("It counts for everyone, and changes no rating."))
    if view.state.loss_counts and not view.state.computer:
        records.append(small(_("Only the loss counts: it ended before each side had had two turns.")))
    for seat, (before, after, is_provisional, score, _bouts) in sorted(view.standing_changes.items()):
        if before is not None and after is not None:
            sentence = (
                _("{name} {rating} ({change}, provisional)") if is_provisional else _("{name} {rating} ({change})")
            )
            ratings.append(sentence.format(name=view.bold(seat), rating=after, change=decimal(after - before, "+0;-0")))
        if score and view.state.has_guest:
            records.append(small(_("It goes on the family tally, under `/stats`.")))
        elif score and not view.state.sides:
            sentence = _("At this level: {wins} won, {draws} drawn, {losses} lost.")
            records.append(small(sentence.format(**score._asdict())))
    return lines(small(_("Ratings: {ratings}").format(ratings=dotted(*ratings))) if ratings else "", *records)


def describe(position: Position, overlay: Overlay, *, is_over: bool) -> str:
    """The board's alt text."""
    sentences = [_("A Bugball field, with red's goal at the top.")]
    if not is_over:
        sentence = {
            Phase.LINE_UP: _("To line up: {team}."),
            Phase.PLACE_BALL: _("To place the ball: {team}."),
        }.get(position.phase, _("To play: {team}."))
        sentences.append(sentence.format(team=words.team_name(position.turn)))
    if position.ball and position.field.goal_touched(position.ball):
        sentences.append(_("The ball is in the goal."))
    elif position.ball:
        sentences.append(_("The ball is on {square}.").format(square=square_of(position.field, position.ball)))
    if overlay.threats:
        sentence = _("Can get to the ball next turn: {names}.")
        if overlay.is_relay:
            sentence = _("Their likeliest way to a goal: {names}.")
        sentences.append(sentence.format(names=listed(map(name_of, overlay.threats))))
    # A lesson may have no opponents, and a draft begins with no teams.
    return " ".join([*sentences, *(_describe_team(position, overlay, team) for team in Team if position.team(team))])


def _describe_team(position: Position, overlay: Overlay, team: Team) -> str:
    field, pieces, spots = position.field, position.team(team), []
    if position.ball is None and not any(piece.at for piece in pieces):
        planned = {ghost.who: ghost.at for ghost in overlay.ghosts} if team is position.turn else {}
        if planned:
            sentence = _("{team}, as planned so far: {names}.")
            spots = [f"{name_of(piece.id)} {square_of(field, planned[piece.id])}" for piece in pieces]
        else:
            sentence, spots = _("{team}, not lined up: {names}."), [name_of(piece.id) for piece in pieces]
        return sentence.format(team=words.team_name(team), names=", ".join(spots))
    for piece in pieces:
        if piece.at is None:
            sentence = _("{name} off the table")
        else:
            sentence = _("{name} {square} (moved)") if piece.moved else "{name} {square}"
        spots.append(sentence.format(name=name_of(piece.id), square=piece.at and square_of(field, piece.at)))
    return f"{words.team_name(team)}: {', '.join(spots)}."


def rosters(position: Position) -> str:
    """Everyone's three numbers, with the teams as in the picture."""
    teams = (
        f"{words.BADGES[team]} " + ", ".join(f"{name_of(one.id)} {words.numbers(one)}" for one in position.team(team))
        for team in (Team.RED, Team.BLUE)
    )
    return lines(*map(small, (*teams, words.key())))


def describe_draft(position: Position) -> str:
    teams = [
        f"{words.team_name(team)}: {', '.join(name_of(piece.id) for piece in pieces)}."
        for team in Team
        if (pieces := position.team(team))
    ]
    return " ".join([_("The characters, as cards."), *map(words.card, position.pool), *teams])
