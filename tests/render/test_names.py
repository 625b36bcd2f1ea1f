import pytest
from PIL import features

from bugbox.render.names import Name
from bugbox.render.typefaces import runs

needs_raqm = pytest.mark.skipif(not features.check("raqm"), reason="Pillow cannot shape text here")


@pytest.mark.parametrize("name", ["Åse Bjørk", "Päivi", "Łukasz", "İpek", "Nguyễn", "Мария", "Αλέξης", "**x**"])
def test_a_name_that_the_fonts_cover_is_kept(name):
    assert Name(name, "user").legible() == name


@needs_raqm
@pytest.mark.parametrize("name", ["שרה לוי", "محمد علي", "สมชาย", "प्रिया"])
def test_a_shaped_name_is_kept_in_one_run(name):
    assert Name(name, "user").legible() == name
    assert [letters for _face, letters in runs(name)] == [name]


@pytest.mark.parametrize("name", ["שרה", "نور", "กานดา", "राधा"])
def test_without_shaping_such_a_name_gives_way_to_the_username(monkeypatch, name):
    monkeypatch.setattr(features, "check", lambda feature: False)
    assert Name(name, "user").legible() == "user"


@pytest.mark.parametrize(
    ("typed", "drawn"),
    [
        ("🐞 Åse 👨‍👩‍👧", "Åse"),
        ("𝓕𝓪𝓷𝓬𝔂", "Fancy"),
        ("Z\u0337\u0322\u0348a\u0335lgo", "Zalgo"),
        ("\u202eMikko\u200b", "Mikko"),
        ("two\n\tlines", "two lines"),
        ("A\u030ase", "Åse"),
        ("x" * 200, "x" * 32),
    ],
)
def test_ornaments_are_dropped(typed, drawn):
    assert Name(typed, "user").legible() == drawn


@pytest.mark.parametrize("name", ["田中", "Ken 田中", "🐞", "", "\u3164", "...", "דן x לוי"])
def test_a_name_that_cannot_be_drawn_gives_way_to_the_username_then_to_a_label(name):
    assert Name(name, "user").legible(2) == "user"
    assert Name(name).legible(2) == "Player 3"
    assert Name(name).legible() == "Player"
