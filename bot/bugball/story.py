"""What happened on the field, told in order: a line for each kick or push, and one for the moves between them."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from bugbox.bot.bugball import words
from bugbox.games.bugball.events import (
    BallPlaced,
    BallStop,
    Crawled,
    Ended,
    Event,
    Kicked,
    LinedUp,
    Moved,
    Picked,
    Pushed,
    Returned,
)
from bugbox.games.bugball.field import Field
from bugbox.games.bugball.map import square_of
from bugbox.language import _, listed, ngettext
from bugbox.render.bugball.creatures import name_of


def told(field: Field, events: Sequence[Event]) -> list[str]:
    actors = {event.who for event in events if isinstance(event, Kicked | Pushed)}
    story: list[str] = []
    for kind, group in groupby((one for one in events if not (isinstance(one, Moved) and one.who in actors)), type):
        alike = list(group)
        if kind is Crawled:
            story[-1] += f" {_crawl(field, [event for event in alike if isinstance(event, Crawled)])}"
        else:
            story += _lines(field, alike)
    return story


def last_action(events: Sequence[Event]) -> Sequence[Event]:
    """A kick comes with its crawls."""
    begins = (index for index, event in enumerate(events) if not isinstance(event, Crawled | Ended))
    return events[max(begins, default=0) :]


def in_brief(field: Field, events: Sequence[Event]) -> str:
    """One short sentence, about what mattered most."""
    if not (
        deeds := [one for one in events if isinstance(one, Picked | LinedUp | BallPlaced | Moved | Kicked | Pushed)]
    ):
        return ""
    deed = max(reversed(deeds), key=_weight)
    crawls = [event for event in events if isinstance(event, Crawled)]
    if crawls and crawls[-1].stop is BallStop.GOAL:
        return _crawl(field, crawls)
    if isinstance(deed, Kicked) and crawls and deed.stop is not BallStop.SAVE:
        sentence = _("{name} kicked. The bug crawled to {square}.")
        return sentence.format(name=name_of(deed.who), square=square_of(field, crawls[-1].path[-1]))
    if isinstance(deed, Moved) and (count := sum(isinstance(one, Moved) for one in deeds)) > 1:
        return ngettext("{count} character moved.", "{count} characters moved.", count).format(count=count)
    return _sentence(field, deed)


def _weight(event: Event) -> int:
    if isinstance(event, Pushed):
        return 1 if event.rest else 3
    return 2 if isinstance(event, Kicked) else 0


def _lines(field: Field, alike: Sequence[Event]) -> Iterator[str]:
    walkers = [name_of(event.who) for event in alike if isinstance(event, Moved)]
    returners = [name_of(event.who) for event in alike if isinstance(event, Returned)]
    if len(walkers) > 1:
        yield _("{names} moved.").format(names=listed(walkers))
    elif returners:
        sentence = ngettext("{names} came back beside the goal.", "{names} came back beside the goal.", len(returners))
        yield sentence.format(names=listed(returners))
    else:
        yield from filter(None, (_sentence(field, event) for event in alike))


def _sentence(field: Field, event: Event) -> str:
    match event:
        case Picked():
            return _("{team} picked {name}.").format(team=words.team_name(event.team), name=name_of(event.who))
        case LinedUp():
            return _("{team} lined up.").format(team=words.team_name(event.team))
        case BallPlaced():
            return _("The ball went on {square}.").format(square=square_of(field, event.at))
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
                BallStop.GOAL: _("{name} kicked it in off the post!") if is_at_post else _("{name} kicked it in!"),
                BallStop.SAVE: _("{name} shot, and it was saved!"),
                BallStop.CHARACTER: _("{name} kicked, and it landed on someone at {square}."),
            }.get(event.stop, _("{name} kicked to {square}."))
            return sentence.format(name=name_of(event.who), square=square_of(field, event.path[-1]))
    return ""


def _crawl(field: Field, crawls: Sequence[Crawled]) -> str:
    start, end = square_of(field, crawls[0].path[0]), square_of(field, crawls[-1].path[-1])
    if crawls[-1].stop is BallStop.GOAL:
        return _("The bug crawled into the goal by itself!")
    if start == end:
        return _("The bug hardly crawled.")
    sentence = (
        _("The bug crawled to {square}.") if len(crawls) == 1 else _("The bug crawled over someone, to {square}.")
    )
    return sentence.format(square=end)
