"""The night's last picture: the month's points, and the next date."""

from datetime import datetime
from functools import partial

from bugbox.bot.chat.screen import Button, Picture, Screen, row
from bugbox.bot.chat.words import dotted, full_date
from bugbox.bot.features import leaderboard_table
from bugbox.bot.features.leaderboard import OWN_VIEW, PAGE_SIZE
from bugbox.bot.features.leaderboard_table import Request, Scope
from bugbox.bot.features.season_words import month_name, zone_name
from bugbox.bot.interactions.planning import clock_label
from bugbox.data import leaderboards, placings, sessions, settings
from bugbox.data.database import Database
from bugbox.data.leaderboards import Listing
from bugbox.data.periods import Period, date_at
from bugbox.data.records import WHOLE_SERVER, Session
from bugbox.language import _
from bugbox.render.leaderboard import draw_leaderboard


async def after(database: Database, ended: Session) -> Screen | None:
    """None unless it was a drive or a cup that gave points."""
    if (at := await placings.given_at(database, ended.id)) is None:
        return None
    place, request = ended.place, Request(None, Scope.SERVER, Period.MONTH)
    zone = await settings.zone_of(database, place.guild_id)
    listing = Listing(place.scope_id, None, WHOLE_SERVER, request.period.span(at, zone))
    page = await leaderboards.page(database, listing, request.order, 0, number=0, size=PAGE_SIZE)
    headings, rows = leaderboard_table.tabulated(request.order, page.standings)
    title, month, coming, told = request.title, month_name(date_at(at, zone)), "", ""
    if next_at := await sessions.next_start(database, ended):
        local = f"{clock_label(datetime.fromtimestamp(next_at, zone))} ({zone_name(zone.key)})"
        coming, told = (_("Next: {date}").format(date=date) for date in (local, full_date(next_at)))
    rule = leaderboard_table.rule(request.order, page.standings)
    draw = partial(draw_leaderboard, title, month, headings, rows, None, rule, notice=coming)
    alt = [dotted(title, month) + ".", *(leaderboard_table.read_out(one, headings) for one in rows), rule, coming]
    whole = Button(_("Where do I stand?"), request.tap(OWN_VIEW), emoji="🏆")
    return Screen([Picture(draw, " ".join(alt).strip()), told and f"🗓️ {told}", row(whole)])
