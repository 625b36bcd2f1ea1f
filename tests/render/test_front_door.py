from bugbox.language import speaking
from bugbox.render.front_door import draw_front_door
from tests.render.pictures import changed


def test_the_front_door_is_small_and_drawn_once_for_each_language():
    english = draw_front_door()
    with speaking("fi"):
        finnish = draw_front_door()
    assert max(len(english), len(finnish)) < 100_000
    assert changed(english, finnish)
    assert draw_front_door() is english
