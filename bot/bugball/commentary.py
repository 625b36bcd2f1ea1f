"""What the board says: what has just happened, how the game ended, and the picture in words."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from bugbox.bot.bugball import words
from bugbox.bot.chat.words import dotted, lines, small, timestamp
from bugbox.bot.faces.view import View
from bugbox.games.bugball.events import (
    BallPlaced,
    Crawled,
    Event,
    Kicked,
    LinedUp,
    Moved,
    Picked,
    Pushed,
    Returned,
    Stop,
)
from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.map import square_of
from bugbox.games.bugball.marks import Overlay
from bugbox.games.bugball.match import OPPONENT, Closing, Lateness, Match
from bugbox.games.bugball.position import Ending, Outcome, Phase, Position
from bugbox.language import _, decimal, listed, ngettext
from bugbox.render.bugball.creatures import name_of
from bugbox.sessions.bugball.choosing import Reading
from bugbox.sessions.bugball.clocks import FOR_A_TURN

MOST_SENTENCES = 15


def narrate(field: Field, events: Sequence[Event]) -> str:
    """In order. Moves in a row that led to nothing share one sentence, unless one has just been made."""
    actors = {event.who for event in events if isinstance(event, Kicked | Pushed)}
    told = [event for event in events if not (isinstance(event, Moved) and event.who in actors)]
    newest = [_sentence(field, told.pop())] if told and isinstance(told[-1], Moved) else []
    return " ".join([*_sentences(field, told), *newest][-MOST_SENTENCES:])


def _sentences(field: Field, events: Sequence[Event]) -> Iterator[str]:
    for kind, group in groupby(events, type):
        if kind is Crawled:
            yield _crawl(field, [event for event in group if isinstance(event, Crawled)])
        elif kind is Moved:
            walkers = [name_of(event.who) for event in group if isinstance(event, Moved)]
            yield ngettext("{names} moved.", "{names} moved.", len(walkers)).format(names=listed(walkers))
        else:
            yield from filter(None, (_sentence(field, event) for event in group))


def _sentence(field: Field, event: Event) -> str:
    match event:
        case Picked():
            return _("{team} picked {name}.").format(team=words.team_name(event.team), name=name_of(event.who))
        case LinedUp():
            return _("{team} lined up.").format(team=words.team_name(event.team))
        case BallPlaced():
            return _("The ball went on {square}.").format(square=square_of(field, event.at))
        case Returned():
            return _("{name} came back beside the goal.").format(name=name_of(event.who))
        case Moved():
            if event.hit_ball:
                sentence = _("{name} reached the ball.")
            else:
                sentence = _("{name} ran into {others}.") if event.hit else _("{name} went to {square}.")
            others = listed(map(name_of, event.hit))
            return sentence.format(name=name_of(event.who), others=others, square=square_of(field, event.rest))
        case Pushed():
            sentence = (
                _("{name} pushed {other} to {square}.") if event.rest else _("{name} pushed {other} over the edge!")
            )
            square = square_of(field, event.rest or event.path[-1])
            return sentence.format(name=name_of(event.who), other=name_of(event.whom), square=square)
        case Kicked():
            is_at_post = abs(event.path[-1].x - field.width / 2) > field.goal / 2
            sentence = {
                Stop.GOAL: _("{name} kicked it in off the post!") if is_at_post else _("{name} kicked it in!"),
                Stop.SAVE: _("{name} shot, and it was saved!"),
                Stop.CHARACTER: _("{name} kicked, and it landed on someone at {square}."),
            }.get(event.stop, _("{name} kicked to {square}."))
            return sentence.format(name=name_of(event.who), square=square_of(field, event.path[-1]))
    return ""


def _crawl(field: Field, crawls: Sequence[Crawled]) -> str:
    last = crawls[-1]
    if last.stop is Stop.GOAL:
        return _("The bug crawled into the goal by itself!")
    sentence = ngettext(
        "The bug crawled {count} flip, to {square}.",
        "The bug crawled {count} flips, to {square}.",
        len(crawls),
    )
    return sentence.format(count=len(crawls), square=square_of(field, last.path[-1]))


def read_as(reading: Reading | None) -> str:
    if reading is None:
        return ""
    flips = words.bearings(reading.flips)
    if reading.to is None:
        return small(_("⌨️ Read as: {flips}").format(flips=flips))
    spot = f"({decimal(reading.to.x, '0.##')}; {decimal(reading.to.y, '0.##')})"
    return small(_("⌨️ Read as: to {spot}, by {flips}").format(spot=spot, flips=flips))


def clock_line(view: View[Match]) -> str:
    match, deadline = view.state, view.session.deadline
    if deadline is None or match.computer_is_due:
        return ""
    if match.position is None:
        return small(_("The challenge closes {when}.").format(when=timestamp(deadline)))
    if match.lateness is Lateness.ON_TIME:
        time_up = deadline + FOR_A_TURN[view.session.clock][Lateness.REMINDED].total_seconds()
        return small(_("Time is up {when}.").format(when=timestamp(time_up)))
    if match.lateness is Lateness.REMINDED:
        sentence = _("⏰ Still there? Time is up {when}.")
    elif match.computer:
        sentence = _("⏰ Time is up. Unless this turn is played, the game is lost {when}.")
    else:
        sentence = _("⏰ Time is up. {name}, you may claim the win. Otherwise it is yours {when}.")
    return sentence.format(when=timestamp(deadline), name=view.address(match.seat_of(match.position.turn.other)))


def verdict(view: View[Match], outcome: Outcome) -> str:
    match = view.state
    winner = match.seat_of(outcome.winner or Team.BLUE)
    return {
        Ending.GOAL: _("⚽ Goal! {winner} wins!"),
        Ending.OWN_GOAL: _("🙈 An own goal! {winner} wins!"),
        Ending.RESIGNED: _("🏳️ {loser} resigned. {winner} wins!"),
        Ending.TIMED_OUT: _("⏰ {loser} ran out of time. {winner} wins!"),
        Ending.AGREED: _("🤝 A draw, by agreement."),
        Ending.NO_KICKS: _("💤 A draw: twenty turns without a kick."),
    }[outcome.ending].format(winner=view.address(winner), loser=view.address(1 - winner))


def closing(view: View[Match], how: Closing) -> str:
    return {
        Closing.DECLINED: _("{name} declined the challenge.").format(name=view.bold(OPPONENT)),
        Closing.WITHDRAWN: _("The challenge was withdrawn."),
        Closing.EXPIRED: _("The game was not begun in time.")
        if view.state.computer
        else _("Nobody accepted the challenge in time."),
        Closing.STOPPED: _("A moderator ended the game. It has no result."),
    }[how]


def too_early(match: Match) -> str:
    sentence = _("Until each side has had two turns, a game that ends without a goal counts for nobody.")
    return sentence if match.is_early else ""


def standing_changes(view: View[Match]) -> str:
    if view.state.is_uncounted:
        return small(_("It counts for nobody: it ended before each side had had two turns."))
    ratings, records = [], []
    for seat, (before, after, is_provisional, score) in sorted(view.standing_changes.items()):
        if before is not None and after is not None:
            sentence = (
                _("{name} {rating} ({change}, provisional)") if is_provisional else _("{name} {rating} ({change})")
            )
            ratings.append(sentence.format(name=view.bold(seat), rating=after, change=decimal(after - before, "+0;-0")))
        if score:
            sentence = _("Unrated. Against this level, {name} has won {wins}, drawn {draws} and lost {losses}.")
            records.append(small(sentence.format(name=view.bold(seat), **score._asdict())))
    return lines(_("Ratings: {ratings}").format(ratings=dotted(*ratings)) if ratings else "", *records)


def describe(position: Position, overlay: Overlay, *, is_over: bool) -> str:
    """The board's alt text."""
    sentences = [_("A Bugball field, with red's goal at the top.")]
    if not is_over:
        sentence = {
            Phase.LINE_UP: _("To line up: {team}."),
            Phase.PLACE_BALL: _("To place the ball: {team}."),
        }.get(position.phase, _("To play: {team}."))
        sentences.append(sentence.format(team=words.team_name(position.turn)))
    if position.ball:
        sentences.append(_("The ball is on {square}.").format(square=square_of(position.field, position.ball)))
    return " ".join([*sentences, *(_describe_team(position, overlay, team) for team in Team)])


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


def describe_draft(position: Position) -> str:
    teams = [
        f"{words.team_name(team)}: {', '.join(name_of(piece.id) for piece in pieces)}."
        for team in Team
        if (pieces := position.team(team))
    ]
    return " ".join([_("The characters, as cards."), *map(words.card, position.pool), *teams])
