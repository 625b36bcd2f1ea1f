"""What the boards of a drive and a cup say alike: the host, the set time, the ways to end, and refusals."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from bugbox.bot.chat.screen import GO, PLAIN, PRIMARY, Button, Buttons, back_button, row
from bugbox.bot.chat.taps import Tap
from bugbox.bot.chat.words import bold, dotted, escaped, full_date, isolated, lines, small, timestamp
from bugbox.bot.faces.doors import FOLLOW, play_button
from bugbox.bot.faces.footnotes import few_of
from bugbox.bot.faces.view import RULES, View
from bugbox.games.common import Refused
from bugbox.games.contest import MOST_BROUGHT, Ending, NotAllowed, Plan, Reason
from bugbox.language import _
from bugbox.sessions import contests

PLAN = Tap("plan", "time")
WEEKLY = PLAN._replace(verb="weekly")


class Size(NamedTuple):
    fewest: int
    most: int


def lobby_text(view: View[Any], size: Size) -> str:
    """The poster has the title, and who has joined."""
    plan = view.state.plan
    return lines(called(view, ""), small(_stakes(view)), _planned(view, plan, size) if plan else _unplanned(view))


def called(view: View[Any], title: str) -> str:
    """The host's name for it, or else this title."""
    return bold(name) if (name := view.state.headline.name) else title


def occasion(view: View[Any]) -> str:
    """For its result."""
    return dotted(called(view, ""), _stakes(view))


def _stakes(view: View[Any]) -> str:
    stakes = view.state.headline.stakes
    return stakes and "🎁 " + _("At stake: {stakes}").format(stakes=isolated(escaped(stakes)))


def _unplanned(view: View[Any]) -> str:
    contest, deadline = view.state, view.session.deadline
    call = _("Tap **Join** to play. {host} taps **Start** when everyone is here.").format(host=view.bold(contest.host))
    if not view.session.place.has_company:
        call = _("Add guests or computers, and then tap **Start**.")
    closes = _("It closes {when} if nobody starts it.").format(when=timestamp(deadline)) if deadline else ""
    return lines(call, small(closes))


def is_weekly(view: View[Any]) -> bool:
    return bool(view.state.plan and view.state.plan.is_weekly and view.session.is_welcome)


def head_count(view: View[Any], size: Size) -> str:
    return _("Players: {count} of up to {most}").format(count=len(view.state.players), most=size.most) + "."


def _planned(view: View[Any], plan: Plan, size: Size) -> str:
    if view.session.starts_at is None:
        how = _("No clocks run here, so {host} starts it under Options…")
    else:
        how = _("It begins by itself if {fewest} or more have joined.")
        how += " " + _("Join, and I'll ping you.") if view.session.pings else ""
    weekly = _("🔁 Every week.") + " " if is_weekly(view) else ""
    return lines(
        f"🗓️ {full_date(plan.at)}, {timestamp(plan.at)}",
        small(weekly + how.format(host=view.bold(view.state.host), fewest=size.fewest)),
    )


def joining_row(view: View[Any]) -> Buttons:
    """Join is the obvious button, until there is nobody left to wait for."""
    contest, has_company = view.state, view.session.place.has_company
    second = Button(_("Start"), view.tap("start"), GO if contest.is_full or not has_company else PLAIN, "▶️")
    if is_weekly(view) and view.session.pings:
        second = Button(_("Tell me"), _about(view, FOLLOW), emoji="🔔")
    elif contest.plan:
        second = start_now_button(view)
    return row(
        Button(_("Join"), view.tap("join"), PRIMARY, enabled=not contest.is_full) if has_company else None,
        second,
        Button(_("Leave"), view.tap("leave")),
    )


def start_now_button(view: View[Any]) -> Button:
    return Button(_("Start now"), view.tap("start"))


def timing_buttons(view: View[Any]) -> Buttons:
    plan = view.state.plan
    timing = [Button(_("Change the time…") if plan else _("Start later…"), _about(view, PLAN), emoji="🗓️")]
    if plan:
        label = _("Don't repeat") if plan.is_weekly else _("Repeat weekly")
        timing.append(
            Button(label, _about(view, WEEKLY)._replace(argument="off" if plan.is_weekly else "on"), emoji="🔁")
        )
    return Buttons(timing if view.session.place.can_schedule else (), per_row=1)


def _about(view: View[Any], tap: Tap) -> Tap:
    return tap._replace(session_id=view.session.id)


def rules_button(view: View[Any]) -> Button:
    return Button(_("Rules"), RULES._replace(argument=view.session.game), emoji="📖")


def options_button(view: View[Any]) -> Button:
    return Button(_("Options…"), view.tap("options"))


def more_button(view: View[Any]) -> Button:
    return Button(_("More…"), view.tap("more"))


def again_button(view: View[Any]) -> Button | None:
    """None where next week's lobby follows, since it would be taken for joining that."""
    is_followed = is_weekly(view) and contests.repeats(view.state)
    return None if is_followed else view.rematch_button()._replace(label=_("Again"))


def removals(view: View[Any], removed: Sequence[Any]) -> list[str]:
    """Who removed whom, given the seats of a drive or the entrants of a cup."""
    told = []
    for by in [*dict.fromkeys(one.removed_by for one in removed)][:3]:
        names = few_of(view, [one.number for one in removed if one.removed_by == by])
        sentence = _("🚪 Removed: {names}.") if by is None else _("🚪 {name} removed {names}.")
        told.append(sentence.format(name="" if by is None else view.bold(by), names=names))
    return told


def title_of_a_remover(view: View[Any], champion: int) -> str:
    return _("{name} removed a rival, so the title is on no leaderboard.").format(name=view.bold(champion))


def is_off(view: View[Any], title: str) -> str:
    """For those who had joined one with a set time."""
    plan, title = view.state.plan, called(view, title)
    return _("{game}, {date}: it's off.").format(game=title, date=full_date(plan.at)) if plan else title


def farewell(view: View[Any], size: Size) -> str:
    """Why it has no champion, and whether it comes again."""
    contest = view.state
    why = {
        Ending.STOPPED: _("It was ended early, and has no champion.") if contest.has_begun else _("It was called off."),
        Ending.DESERTED: _("Those who could have won it have left.") if contest.players else _("Everyone has left."),
        Ending.EXPIRED: _("Nobody played on, so it has no champion.")
        if contest.has_begun
        else _("Nobody started it in time."),
        Ending.TOO_FEW: _("Too few players came: it takes at least {fewest}. So it's off this time."),
        Ending.MISSED: _("I wasn't running when it should have begun, so it's off this time. Sorry!"),
    }.get(contest.ending, "")
    date = f"🗓️ {full_date(contest.plan.at)}" if contest.plan and not contest.has_begun else ""
    return lines(date, why.format(fewest=size.fewest), small(next_week(view)))


def next_week(view: View[Any]) -> str:
    contest = view.state
    if is_weekly(view) and contests.repeats(contest):
        return _("🔁 There is another next week, with a lobby of its own.")
    if not (contest.plan and contest.plan.is_weekly):
        return ""
    is_stopped = contest.ending is Ending.STOPPED or not view.session.is_welcome
    return _("It won't repeat.") if is_stopped else _("Nobody came twice running, so it won't repeat.")


def explain(refusal: Refused, view: View[Any], size: Size) -> str:
    if not isinstance(refusal, NotAllowed):
        raise refusal
    contest = view.state
    return {
        Reason.OVER: _("That game is over. Shall we play another?"),
        Reason.NOT_A_PLAYER: _("You're not playing in this one."),
        Reason.NOT_THE_HOST: _("Only the host, {host}, or someone with Manage Messages can do that. Ask them."),
        Reason.ALREADY_IN: _("You're in already.")
        if contest.has_begun
        else _("You're in. Nothing more to do until it begins."),
        Reason.FULL: _("It's full: all {most} places are taken."),
        Reason.EMPTY_SEAT: _("They are out of it already."),
        Reason.TOO_FEW: _("Too few players: it takes at least {fewest}."),
        Reason.BEGUN: _("It has begun, so it's too late for that."),
        Reason.NOT_BEGUN: _("It hasn't begun yet."),
        Reason.LAST_ROUND: _("This is the last round, so it's too late to join. Come along to the next drive!"),
        Reason.REMOVED: _("Whoever has been removed from this one can't come back to it."),
        Reason.BROUGHT_ENOUGH: _("One person can bring {brought} guests and computers. A moderator can add more."),
        Reason.OUT_OF_ORDER: _("That's how it is already."),
    }[refusal.reason].format(host=view.bold(contest.host), brought=MOST_BROUGHT, **size._asdict())


def ways_on(refusal: Refused, view: View[Any]) -> list[Button]:
    if isinstance(refusal, NotAllowed) and refusal.reason is Reason.OUT_OF_ORDER and not view.state.has_begun:
        return [back_button(view.tap("options"))]
    shut_out = (Reason.FULL, Reason.LAST_ROUND, Reason.BEGUN, Reason.REMOVED)
    return [play_button()] if isinstance(refusal, NotAllowed) and refusal.reason in shut_out else []
