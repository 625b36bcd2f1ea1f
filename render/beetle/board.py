"""The live board: a banner that says what is happening, and a sheet for each player."""

from PIL import Image

from bugbox.games.beetle import odds
from bugbox.games.beetle.match import Match, Stage
from bugbox.games.beetle.parts import Part
from bugbox.games.beetle.round import Round
from bugbox.render.background import draw_heading, tablecloth
from bugbox.render.beetle import captions, props
from bugbox.render.beetle.captions import Names
from bugbox.render.beetle.layout import Layout
from bugbox.render.beetle.lobby import lobby_table
from bugbox.render.beetle.palette import round_palette
from bugbox.render.beetle.sheet import Player, draw_sheet
from bugbox.render.encode import png
from bugbox.render.palette import GOLD, PAPER
from bugbox.render.prizes import crown


def draw_board(match: Match, names: Names) -> bytes:
    if match.round is None:
        picture = lobby_table(match, names)
        _draw_banner(picture, match, names)
        return png(picture)
    return png(round_table(match, match.round, names, Layout.seating(len(match.round.playing))), round_palette())


def round_table(match: Match, position: Round, names: Names, layout: Layout) -> Image.Image:
    picture, players = tablecloth(layout.height), _players(match, position, names)
    _draw_banner(picture, match, names)
    for place, player in zip(layout.places(len(players)), players, strict=True):
        draw_sheet(picture, place, player)
    return picture


def _players(match: Match, position: Round, names: Names) -> list[Player]:
    """In seat order, so that sheets stay put from round to round."""
    is_live = match.stage is Stage.ROLLING and position.turn is not None
    chances = odds.win_chances(position) if is_live else {}
    faces = {roll.seat: roll.face for roll in position.rolls}
    fresh = {roll.seat for roll in position.rolls[-match.fresh :]} if match.fresh else set()
    crowned = {seat.number for seat in match.leaders} if match.stage is Stage.OVER else set()
    callers = set() if position.is_walkover else {position.winner}
    return [
        Player(
            match.seats[sheet.seat],
            captions.name_of(sheet.seat, names),
            sheet,
            position.variant.table,
            face=faces.get(sheet.seat),
            is_fresh=sheet.seat in fresh,
            chance=chances.get(sheet.seat),
            has_turn=is_live and sheet.seat == position.turn,
            has_called=sheet.seat in callers,
            is_crowned=sheet.seat in crowned,
            is_feted=sheet.seat in (crowned or callers),
        )
        for sheet in sorted(position.playing, key=lambda sheet: sheet.seat)
    ]


def _draw_banner(picture: Image.Image, match: Match, names: Names) -> None:
    position, table = match.round, match.variant.table
    emblem, remark, aside = (
        props.die(table.face(Part.BODY), props.BANNER_DIE, True),
        captions.match_length(match.target),
        "",
    )
    if position and match.stage is Stage.OVER:
        emblem, remark = crown(96) if match.leaders else emblem, captions.rounds_played(match)
    elif position and position.rolls:
        emblem = props.die(position.rolls[-1].face, props.BANNER_DIE, True)
        remark, aside = captions.roll_outcome(position.rolls[-1], table, names), captions.round_label(match)
    elif position:
        aside = captions.round_label(match)
    colour = GOLD if position and position.winner is not None else PAPER
    draw_heading(picture, emblem, captions.headline(match, names), remark, aside, colour)
