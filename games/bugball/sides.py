"""The people of a team game: who is on which side, and whose each character is."""

from collections import Counter
from collections.abc import Mapping
from itertools import combinations
from statistics import fmean

from msgspec import field
from msgspec.structs import replace

from bugbox.games.bugball.field import Team
from bugbox.games.bugball.position import Position
from bugbox.games.chance import Chance, draw_lot
from bugbox.games.common import Value

FIRST_MEMBER = 2
"""People sit from this seat on. The two before it stand for the sides, as they do for the players of any game."""
MOST_A_SIDE, FEWEST_PEOPLE = 5, 2
_AS_FAIR = 20
"""Sides whose mean ratings are this little further apart than the fairest can be are just as good."""


class Member(Value, frozen=True):
    seat: int
    team: Team
    present: bool = True
    has_lost: bool = False
    """They left so late that it counts as a loss."""


class Sides(Value, frozen=True):
    members: tuple[Member, ...] = ()
    """Those in the lobby, or else all who began the game."""
    owners: dict[str, int] = field(default_factory=dict)
    """The seat that each character belongs to. The computer's have none."""
    done: tuple[int, ...] = ()
    """Those who leave their unmoved characters where they are in this turn."""
    is_open: bool = False
    """The side has waited long enough in this turn, so any of its people may use any of its characters."""
    resigning: tuple[int, ...] = ()
    drawing: tuple[int, ...] = ()
    """Those who have voted to resign, and for a draw."""
    kicker: int | None = None
    passer: int | None = None
    """Who kicked last, and the team-mate who kicked before them, if the other side didn't in between."""

    def people(self, team: Team | None = None) -> list[int]:
        """The seats of those who have not left."""
        return [one.seat for one in self.members if one.present and team in (None, one.team)]

    def team_of(self, seat: int | None) -> Team | None:
        """Also for someone who has left the game."""
        return next((one.team for one in self.members if one.seat == seat), None)

    def may_use(self, seat: int, who: str) -> bool:
        return self.is_open or self.owners.get(who, seat) == seat

    def yet_to_move(self, position: Position) -> list[int]:
        owners = {self.owners.get(piece.id) for piece in position.unmoved}
        return [seat for seat in self.people(position.turn) if seat in owners and seat not in self.done]

    def left_to(self, seat: int, position: Position) -> Position:
        """With the characters of team-mates who are done counted as having moved, unless this person may use them."""
        kept = {who for who, owner in self.owners.items() if owner in self.done and not self.may_use(seat, who)}
        for piece in position.unmoved:
            if piece.at and piece.id in kept:
                position = position.with_piece(replace(piece, moved=True))
        return replace(position, contact=None) if position.contact and position.contact.who in kept else position

    def is_majority(self, votes: tuple[int, ...], team: Team) -> bool:
        people = self.people(team)
        return 2 * sum(seat in votes for seat in people) > len(people)

    def sharing_out(self, position: Position) -> "Sides":
        """Each character that has no owner here goes to whoever has fewest, the fastest character first."""
        owners = {who: seat for who, seat in self.owners.items() if seat in self.people()}
        for piece in sorted(position.pieces, key=lambda piece: -piece.speed):
            if piece.id not in owners and (people := self.people(piece.team)):
                owners[piece.id] = min(people, key=Counter(owners.values()).__getitem__)
        return replace(self, owners=owners)

    def shuffled(self, ratings: Mapping[int, int], chance: Chance) -> "Sides":
        """Sides of even size and strength. Lots choose among the fairest, and avoid the present ones if they can."""
        people = self.people()

        def gap(blue: tuple[int, ...]) -> float:
            red = set(people) - set(blue)
            return abs(fmean(ratings[seat] for seat in blue) - fmean(ratings[seat] for seat in red))

        splits = list(combinations(people, (len(people) + 1) // 2))
        least = min(map(gap, splits))
        fair = [blue for blue in splits if gap(blue) <= least + _AS_FAIR]
        new = [blue for blue in fair if list(blue) not in map(self.people, Team)]
        blue = draw_lot(new or fair, chance)
        return replace(self, members=tuple(Member(seat, Team.BLUE if seat in blue else Team.RED) for seat in people))
