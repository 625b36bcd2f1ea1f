"""The live board: a banner that says what is happening, and a sheet for each player."""

from bugbox.games.beetle import odds
from bugbox.games.beetle.match import Match, SeatKind, Stage
from bugbox.games.beetle.parts import Part
from bugbox.games.beetle.round import Roll, Round
from bugbox.render.background import heading
from bugbox.render.beetle import captions, props
from bugbox.render.beetle.awards import awards
from bugbox.render.beetle.captions import Names
from bugbox.render.beetle.layout import Layout
from bugbox.render.beetle.lobby import lobby_table
from bugbox.render.beetle.sheet import ShownPlayer, draw_sheet
from bugbox.render.beetle.table import bare_table, lay_frame
from bugbox.render.canvas import Canvas
from bugbox.render.palette import GOLD, PAPER, TABLE
from bugbox.render.prizes import crown
from bugbox.render.stamps import Stamp


def draw_board(match: Match, names: Names) -> bytes:
    if match.round is None:
        canvas = lobby_table(match, names)
        canvas.paint_on(TABLE, _banner(match, names))
        return canvas.png()
    return round_table(match, match.round, names, Layout.seating(len(match.round.sheets))).png()


def round_table(match: Match, position: Round, names: Names, layout: Layout) -> Canvas:
    players = _players(match, position, names)
    canvas = bare_table(layout, len(players))
    for slot, player in zip(layout.slots(len(players)), players, strict=True):
        if player.has_turn or player.is_feted:
            lay_frame(canvas, slot)
        draw_sheet(canvas, slot, player)
    canvas.paint_on(TABLE, _banner(match, names))
    return canvas


def _players(match: Match, position: Round, names: Names) -> list[ShownPlayer]:
    """What each sheet shows, in seat order so that sheets stay put between rounds and when someone leaves."""
    is_live = match.stage is Stage.ROLLING and position.turn is not None
    chances = odds.win_chances(position) if is_live and not match.is_family else {}
    latest = {roll.seat: roll for roll in position.rolls}
    fresh = {roll.seat for roll in position.rolls[-match.fresh :]} if match.fresh else set()
    crowned = {seat.number for seat in match.leaders} if match.stage is Stage.OVER and not match.uncalled else set()
    callers = set() if position.is_walkover else {position.winner}
    gone = {sheet.seat for sheet in position.sheets if sheet.left_after is not None}
    if position.winner is None:
        # When the last person leaves, the match ends without marking their sheet, so go by the seats too.
        gone |= {seat.number for seat in match.seats if not seat.present}
    beaten = {sheet.seat: sheet.beetle for sheet in position.sheets if sheet.seat not in {*callers, *crowned, *gone}}
    prizes = awards(position.variant.table, beaten) if match.caller else {}
    return [
        ShownPlayer(
            match.seats[sheet.seat],
            captions.name_of(sheet.seat, names),
            sheet,
            position.variant.table,
            face=latest[sheet.seat].face if sheet.seat in latest else None,
            is_fresh=sheet.seat in fresh,
            chance=chances.get(sheet.seat),
            has_turn=is_live and sheet.seat == position.turn,
            has_called=sheet.seat in callers,
            is_crowned=sheet.seat in crowned,
            is_feted=sheet.seat in (crowned or callers),
            has_left=sheet.seat in gone,
            has_missed=is_live and sheet.seat in fresh and latest[sheet.seat].miss is not None,
            is_bursting=match.uncalled,
            award=prizes.get(sheet.seat, ""),
        )
        for sheet in sorted(position.sheets, key=lambda sheet: sheet.seat)
    ]


def _roll_to_tell(match: Match, position: Round) -> Roll:
    """The latest, but not a computer's that came straight after a player's own, unless it won."""
    fresh = position.rolls[len(position.rolls) - match.fresh :] if position.winner is None else ()
    own = (roll for roll in reversed(fresh) if match.seats[roll.seat].kind is not SeatKind.COMPUTER)
    return next(own, position.rolls[-1])


def _banner(match: Match, names: Names) -> list[Stamp]:
    position, table = match.round, match.variant.table
    emblem, remark, aside = (
        props.die(table.face(Part.BODY), props.BANNER_DIE, True),
        captions.match_length(match.target),
        "",
    )
    if position and match.stage is Stage.OVER and not match.uncalled:
        emblem, remark = crown(96) if match.leaders else emblem, captions.rounds_played(match)
    elif position and position.rolls:
        roll = _roll_to_tell(match, position)
        emblem = props.die(roll.face, props.BANNER_DIE, True)
        remark, aside = captions.roll_outcome(roll, table, names), captions.round_label(match)
    elif position:
        aside = captions.round_label(match)
    colour = GOLD if position and position.winner is not None else PAPER
    return heading(emblem, captions.headline(match, names), remark, aside, colour)
