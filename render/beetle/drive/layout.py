"""How large a drive's pictures are, and where each player goes in them."""

from typing import NamedTuple

from bugbox.render.background import BANNER, MARGIN, WIDTH
from bugbox.render.stamps import Area

LEFT, RIGHT = MARGIN, WIDTH - MARGIN
SHORT, TALL = 916, 1160
GAP = 12
_FOOT = 58


class Layout(NamedTuple):
    """The leaders' sheets, then a lane for everyone, then a line about the stragglers."""

    most_players: int
    height: int
    sheet_height: int
    columns: int

    @classmethod
    def racing(cls, players: int) -> "Layout":
        return next((layout for layout in _LAYOUTS if players <= layout.most_players), _LAYOUTS[-1])

    @property
    def sheets(self) -> Area:
        return LEFT, BANNER, RIGHT, BANNER + self.sheet_height

    @property
    def lanes(self) -> Area:
        return LEFT, self.sheets[3] + GAP, RIGHT, self.height - _FOOT

    @property
    def foot(self) -> Area:
        return LEFT, self.height - _FOOT, RIGHT, self.height


_LAYOUTS = (
    Layout(2, SHORT, 584, 1),
    Layout(6, SHORT, 428, 1),
    Layout(10, SHORT, 204, 1),
    Layout(14, TALL, 204, 1),
    Layout(22, TALL, 204, 2),
    Layout(39, TALL, 204, 3),
    Layout(60, TALL, 204, 4),
)


def rows_for(count: int, columns: int) -> int:
    return -(-count // columns)


def down_columns(area: Area, count: int, columns: int, gap: int = 4) -> list[Area]:
    """Cells of one size that fill the area, in the order of a list."""
    left, top, right, bottom = area
    rows = max(1, rows_for(count, columns))
    across, down = (right - left + 2 * gap) // columns, (bottom - top + gap) // rows
    corners = ((left + index // rows * across, top + index % rows * down) for index in range(count))
    return [(x, y, x + across - 2 * gap, y + down - gap) for x, y in corners]


def along_rows(area: Area, count: int, columns: int, gap: int) -> list[Area]:
    """Cells of one size in reading order, with a short row centred."""
    left, top, right, bottom = area
    across, down = (right - left + gap) // columns, (bottom - top + gap) // max(1, rows_for(count, columns))
    cells = []
    for index in range(count):
        row, column = divmod(index, columns)
        in_row = min(columns, count - row * columns)
        x, y = (left + right + gap - in_row * across) // 2 + column * across, top + row * down
        cells.append((x, y, x + across - gap, y + down - gap))
    return cells
