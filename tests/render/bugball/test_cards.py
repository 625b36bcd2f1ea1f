from msgspec.structs import replace

from bugbox.games.bugball.actions import Pick
from bugbox.games.bugball.characters import ROSTER, Character
from bugbox.games.bugball.field import Team
from bugbox.games.bugball.rules import play
from bugbox.games.chance import Luck
from bugbox.render.bugball.cards import draw_challenge, draw_draft
from tests.render.bugball.games import LARGEST, NAMES, STANDARD, drafted
from tests.render.bugball.looking import changed, differs_near, opened


def card_centre(index):
    return 92 + 170 * (index % 5), 270 + 278 * (index // 5)


def test_a_pick_changes_its_own_card_and_moves_no_other():
    before = drafted(picks=0)
    after = play(before, Pick(ROSTER[6].id), Luck(0)).position
    pictures = draw_draft(before, NAMES), draw_draft(after, NAMES)
    # Each picture has its own palette, so compare only the broad colour at each card's edge.
    edges = [[opened(file).getpixel((x - 70, y + 40)) for x, y in map(card_centre, range(10))] for file in pictures]
    assert [abs(one[0] - other[0]) > 60 for one, other in zip(*edges, strict=True)] == [i == 6 for i in range(10)]


def test_the_draft_shows_whose_pick_it_is():
    position = drafted(picks=0)
    assert changed(draw_draft(position, NAMES), draw_draft(replace(position, turn=Team.RED), NAMES))


def test_cards_show_the_games_own_numbers():
    weak, strong = (replace(drafted(picks=0), pool=(Character("b1", 1, number, 1),)) for number in (1, 9))
    x, y = card_centre(0)
    assert differs_near(draw_draft(weak, NAMES), draw_draft(strong, NAMES), (x, y + 95))


def test_the_poster_is_wide_and_tells_the_seats_and_the_field():
    seats = [{}, {Team.BLUE: NAMES[Team.BLUE]}, {Team.RED: NAMES[Team.BLUE]}, NAMES]
    posters = {draw_challenge(STANDARD, names) for names in seats} | {draw_challenge(LARGEST, NAMES)}
    assert len(posters) == 5
    assert all(picture.width > 2 * picture.height for picture in map(opened, posters))
