"""Steering flip by flip with a direction pad. Nothing is played until it is confirmed."""

from collections.abc import Iterator

from msgspec.structs import replace

from bugbox.bot.bugball import coaching, labels, words
from bugbox.bot.bugball.panel import LOCK, Panel, PanelOptions, PlayableView, keypad_row, switch_button
from bugbox.bot.chat.screen import GO, Block, Button, row
from bugbox.bot.chat.taps import Tap, UnknownTap, number_in
from bugbox.bot.chat.words import dotted, lines, small
from bugbox.games.bugball.actions import Flips, Tackle
from bugbox.games.bugball.choices import Aim
from bugbox.games.bugball.geometry import overlap
from bugbox.games.bugball.ground import spot_of
from bugbox.games.bugball.map import square_of
from bugbox.games.bugball.marks import Overlay
from bugbox.games.bugball.position import Position
from bugbox.games.bugball.refusals import Illegal
from bugbox.language import _, listed, ngettext
from bugbox.render.bugball.creatures import name_of
from bugbox.sessions.bugball.choosing import Steering
from bugbox.sessions.bugball.offers.crawling import Crawling
from bugbox.sessions.bugball.offers.offer import Offer, offer_of
from bugbox.sessions.bugball.offers.reaching import Reach
from bugbox.sessions.bugball.offers.subject import Deed

_PAD = {315: "↖️", 0: "⬆️", 45: "↗️", 270: "⬅️", None: "↩️", 90: "➡️", 225: "↙️", 180: "⬇️", 135: "↘️"}
# Together these reach every whole degree.
_COARSE, _FINE = 15, 2


def adjusted(position: Position, steering: Steering, tap: Tap) -> Steering:
    """After a tap on the pad."""
    flips = steering.flips
    if tap.verb == "flip":
        flips = (*flips, float(number_in(range(360), tap.argument)))
    elif tap.verb == "turn" and flips:
        flips = _turned(flips, number_in(range(-45, 46), tap.argument))
    elif tap.verb == "unflip" and flips:
        flips = flips[:-1]
    else:
        raise UnknownTap
    if not _is_possible(position, steering, flips):
        raise UnknownTap
    return replace(steering, flips=flips)


def panel(view: PlayableView, position: Position, steering: Steering, options: PanelOptions) -> Panel:
    subject, flips = steering.subject, steering.flips
    ghost, left = subject.ghost(position, flips), subject.limit(position) - len(flips)
    open_ways = [way for way in _PAD if way is not None and _is_possible(position, steering, (*flips, way))]
    offer = offer_of(position, subject.action(flips)) if flips else None
    has_crawl = offer and subject.deed is Deed.KICK and 1 not in (offer.goal, offer.own_goal)
    crawling = Crawling(position) if has_crawl else None
    rests = crawling.rests(spot_of(ghost.at)) if crawling else None
    overlay = Overlay(
        subject.who or (position.contact.who if position.contact else None),
        ghost.at,
        left if open_ways else 0,
        ghosts=(ghost,) if flips else (),
        crawls=(ghost.at,) if crawling else (),
    )
    if options.is_game and (crawling or subject.deed is Deed.MOVE):
        table = replace(position, ball=ghost.at) if crawling else position
        overlay = coaching.with_threats(overlay, view.state, table, rests)
    to_go = ngettext("{count} flip left", "{count} flips left", left).format(count=left)
    if offer:
        prompt, *mates = _outcome(position, offer, crawling)
        so_far = dotted(f"🧭 {words.bearings(tuple(map(round, flips)))}", to_go if open_ways or not left else "")
        notes = [so_far, *mates, _why_stopped(position, steering, len(open_ways))]
    else:
        whom = {Deed.MOVE: _("Steer {name}"), Deed.KICK: _("Steer the ball"), Deed.PUSH: _("Push {name}")}[subject.deed]
        prompt = dotted(whom.format(name=name_of(subject.who)), to_go)
        notes = [_("Each arrow flips it one disc on."), _("↺ ↻ turn the last flip. ↩️ takes it back.")]
    text = lines(prompt, *map(small, notes if options.is_game else notes[:1]))
    pad = _pad(view, position, steering, LOCK if offer and offer.action in options.locked else "✅")
    return Panel(
        text, [*pad, keypad_row(view.choice("back"), options, switch_button(view, "steer", position, subject))], overlay
    )


def _outcome(position: Position, offer: Offer, crawling: Crawling | None) -> Iterator[str]:
    """What Confirm would do."""
    name, square = name_of(offer.about or ""), square_of(position.field, offer.at)
    if isinstance(offer.action, Tackle):
        is_out = offer.aim is Aim.OVER_THE_EDGE
        yield (_("This puts {name} out!") if is_out else _("{name} stays in, on {square}.")).format(
            name=name, square=square
        )
        return
    yield labels.in_full(offer, position)
    stop = spot_of(offer.at)
    reached = {
        one.id: Reach(position, one, one.at).chance(crawling, stop) for one in position.unmoved if crawling and one.at
    }
    likeliest = sorted((who for who in reached if reached[who]), key=lambda who: -reached[who])[:2]
    if mates := [f"{name_of(who)} {labels.chance(reached[who])}" for who in likeliest]:
        yield _("May reach it: {mates}").format(mates=", ".join(mates))


def _why_stopped(position: Position, steering: Steering, open_ways: int) -> str:
    subject, flips = steering.subject, steering.flips
    if open_ways:
        return _("Grey arrows hit a goal box or the edge.") if open_ways < len(_PAD) - 1 else ""
    landing, is_kick = subject.ghost(position, flips).path[-1], subject.deed is Deed.KICK
    hit = [name_of(who) for who, at in position.standing(but=subject.who).items() if overlap(landing, at)]
    if position.field.over_the_edge(landing):
        cause = _("It is over the edge.")
    elif hit:
        cause = _("It has landed on {names}.").format(names=listed(hit))
    elif not is_kick and position.ball and overlap(landing, position.ball):
        cause = _("It has landed on the ball.")
    elif is_kick and position.field.goal_touched(landing):
        cause = _("The ball is in the goal.")
    elif len(flips) == subject.limit(position):
        cause = _("No flips are left.")
    else:
        cause = _("It has reached the edge.")
    return cause


def _pad(view: PlayableView, position: Position, steering: Steering, confirm_emoji: str) -> list[Block]:
    flips = steering.flips

    def arrow(bearing: int | None, emoji: str) -> Button:
        if bearing is None:
            return Button("", view.choice("unflip"), emoji=emoji, enabled=bool(flips))
        is_possible = _is_possible(position, steering, (*flips, bearing))
        return Button("", view.choice("flip", bearing), emoji=emoji, enabled=is_possible)

    def turn(degrees: int) -> Button:
        is_possible = bool(flips) and _is_possible(position, steering, _turned(flips, degrees))
        return Button(
            f"{'↺' if degrees < 0 else '↻'} {abs(degrees)}°",
            view.choice("turn", degrees),
            enabled=is_possible,
        )

    arrows = [arrow(bearing, emoji) for bearing, emoji in _PAD.items()]
    return [
        row(*arrows[:3], turn(-_COARSE), turn(_COARSE)),
        row(*arrows[3:6], turn(-_FINE), turn(_FINE)),
        row(*arrows[6:], Button(_("Confirm"), view.choice("confirm"), GO, confirm_emoji, enabled=bool(flips))),
    ]


def _turned(flips: Flips, degrees: int) -> Flips:
    return (*flips[:-1], (flips[-1] + degrees) % 360)


def _is_possible(position: Position, steering: Steering, flips: Flips) -> bool:
    """Whether the rules allow these flips, and the disc makes them all without being stopped early."""
    try:
        path = steering.subject.ghost(position, flips).path
    except Illegal:
        return False
    return len(path) - 1 == len(flips) <= steering.subject.limit(position)
