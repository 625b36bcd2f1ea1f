import math

import pytest

from bugbox.render.palette import RED
from bugbox.render.pen import Pen, dashed, oval, spline


def test_a_spline_passes_through_its_points():
    points = [(0, 0), (10, 30), (40, 5), (60, 60)]
    assert set(points) <= set(spline(points))
    assert set(points) <= set(spline(points, closed=True))


def test_dashes_keep_their_length_round_a_corner():
    pieces = list(dashed([(0, 0), (17, 0), (17, 27)], 10, 5))
    lengths = [sum(map(math.dist, piece, piece[1:])) for piece in pieces]
    assert lengths == pytest.approx([10, 10, 10])


def test_edges_are_smooth_and_have_no_dark_fringe():
    pen = Pen((-20, -20, 20, 20))
    pen.dot((0, 0), 15, RED)
    edge = [colour for _count, colour in pen.sprite().getcolors() if 60 < colour[3] < 255]
    assert len(edge) >= 3
    assert all(math.dist(colour[:3], RED) < 8 for colour in edge)


def test_drawing_inside_an_outline_stays_inside():
    pen = Pen((0, 0, 100, 100))
    with pen.inside(oval((50, 50), 20)):
        pen.dot((50, 50), 90, RED)
    assert pen.sprite().getbbox() == pytest.approx((30, 30, 70, 70), abs=1)
