"""All that the buttons would offer in a position, for `bugbox referee --choices`."""

from collections.abc import Iterator

from bugbox.bot.bugball import labels, words
from bugbox.games.bugball.actions import Action, EndTurn, Kick, LineUp, Pick, PlaceBall, Return, Side
from bugbox.games.bugball.choices import ball_choice
from bugbox.games.bugball.formations import Formation, arrange, ball_spots
from bugbox.games.bugball.map import square_of
from bugbox.games.bugball.position import Phase, Position
from bugbox.games.bugball.rules import return_spot
from bugbox.language import _
from bugbox.render.bugball.creatures import name_of
from bugbox.sessions.bugball.choosing import picking_for
from bugbox.sessions.bugball.offers.passes import shortcuts
from bugbox.sessions.bugball.offers.reaching import near_ball
from bugbox.sessions.bugball.offers.rest import rest_of_the_turn
from bugbox.sessions.bugball.offers.subject import open_subjects

Entry = dict[str, object]


def choices_in(position: Position) -> list[Entry]:
    match position.phase:
        case Phase.DRAFT:
            return [_entry(name_of(one.id), Pick(one.id)) for one in position.pool]
        case Phase.LINE_UP:
            return [_entry(words.formation_name(one), LineUp(arrange(position, one))) for one in Formation]
        case Phase.PLACE_BALL:
            return [_entry(square_of(position.field, spot), PlaceBall(spot)) for spot in ball_spots(position)]
        case Phase.OVER:
            return []
    if position.returning:
        who = position.returning[0].id
        return [_entry(words.side_name(side), Return(who, side)) for side in Side if return_spot(position, side)]
    offered = _landed(position, position.contact.who) if position.contact else _moves(position)
    return [*offered, _entry(_("End turn"), EndTurn())]


def _entry(label: str, *actions: Action) -> Entry:
    return {"label": label, "actions": actions}


def _landed(position: Position, who: str) -> Iterator[Entry]:
    names_whom = len(open_subjects(position)) > 1
    for offer in picking_for(position, who).choices:
        entry = _entry(labels.in_full(offer, position, names_whom=names_whom), offer.action)
        yield entry | {"goal": offer.goal} if isinstance(offer.action, Kick) else entry


def _moves(position: Position) -> Iterator[Entry]:
    for piece in shortcuts(position, near_ball(position)):
        if choice := ball_choice(position, piece.id):
            yield _entry(words.to_the_ball(piece.id), choice.action)
    for piece in position.unmoved:
        for offer in picking_for(position, piece.id).choices:
            yield _entry(f"{name_of(piece.id)}: {labels.in_full(offer, position)}", offer.action)
    if len(position.unmoved) > 1:
        yield _entry(_("Move the rest"), *rest_of_the_turn(position))
