from importlib.resources import files

import pytest
from PIL import Image, features

from bugbox.render import names, system_fonts
from bugbox.render.bidi import isolated
from bugbox.render.names import Name, is_drawable
from bugbox.render.palette import WHITE
from bugbox.render.text import Style, write
from bugbox.render.typefaces import runs

needs_raqm = pytest.mark.skipif(not features.check("raqm"), reason="Pillow cannot shape text here")


def forget_fonts():
    for remembered in (system_fonts._installed, system_fonts.system_font_for, names._drawable):
        remembered.cache_clear()


@pytest.fixture
def font_folder(monkeypatch, tmp_path):
    """The system's only fonts are those put here."""
    monkeypatch.setattr(system_fonts, "_FOLDERS", [str(tmp_path)])
    forget_fonts()
    yield tmp_path
    forget_fonts()


def drawn(text):
    picture = Image.new("RGB", (300, 60))
    write(picture, (10, 30), text, Style(30, WHITE))
    return picture


@pytest.mark.parametrize("name", ["Åse Bjørk", "Päivi", "Łukasz", "İpek", "Nguyễn", "Мария", "Αλέξης", "**x**"])
def test_a_name_that_the_fonts_cover_is_kept(name):
    assert Name(name, "user").legible() == name


@needs_raqm
@pytest.mark.parametrize("name", ["שרה לוי", "محمد علي", "สมชาย", "प्रिया"])
def test_a_shaped_name_is_kept_in_one_run(name):
    assert Name(name, "user").legible() == name
    assert [letters for _face, letters in runs(name)] == [name]


@pytest.mark.parametrize("name", ["שרה", "نور", "กานดา", "राधा"])
def test_without_shaping_such_a_name_gives_way_to_the_username(monkeypatch, font_folder, name):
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
        ("x" * 200, "x" * 35 + "…" + "x" * 36),
    ],
)
def test_ornaments_are_dropped(font_folder, typed, drawn):
    assert Name(typed, "user").legible() == drawn


@pytest.mark.parametrize("name", ["田中", "Ken 田中", "🐞", "", "\u3164", "..."])
def test_a_name_that_cannot_be_drawn_gives_way_to_the_username_then_to_a_label(font_folder, name):
    assert not is_drawable(name)
    assert Name(name, "user").legible(2) == "user"
    assert Name(name).legible(2) == "Player 3"
    assert Name(name).legible() == "Player"


def test_a_damaged_system_font_is_passed_over(font_folder):
    (font_folder / "NotoSansCJK-Bold.ttc").write_bytes(b"not a font")
    assert not is_drawable("小虫")


def test_a_letter_that_a_system_font_lacks_is_not_drawn_as_a_box(font_folder):
    (font_folder / "NotoSansCJK-Bold.ttc").write_bytes((files("bugbox.render") / "fonts/Nunito-Bold.ttf").read_bytes())
    assert system_fonts.system_font_for("a")
    assert not is_drawable("小虫")


def test_plain_names_open_no_system_font(font_folder):
    drawn(f"{isolated(Name('Åse Αλέξης').legible())} to roll")
    assert system_fonts._installed.cache_info().misses == 0


@pytest.mark.parametrize(("name", "other"), [("小虫", "小田"), ("민준", "민수"), ("さくら", "さとし"), ("🐞", "🦋")])
def test_the_systems_fonts_draw_what_ours_cannot(name, other):
    if not system_fonts.system_font_for(name[0]):
        pytest.skip("no font for it is installed")
    assert is_drawable(name)
    assert Name(name, "user").legible() == name
    assert drawn(name) != drawn(other)


@needs_raqm
@pytest.mark.parametrize(
    ("text", "seen"),
    [
        ("נמלה 7", "7 נמלה"),
        ("נמלה 1.5", "1.5 נמלה"),
        ("7 נמלה", "נמלה 7"),
        ("Sam נמלה 7", "Sam 7 נמלה"),
        ("דן x לוי", "לוי x דן"),
        ("שרה (sara_1)", "(sara_1) שרה"),
        ("Sam (שרה)", "Sam (שרה)"),
        ("שרה!", "!שרה"),
        (f"{isolated('נמלה 7')} to roll", "7 נמלה to roll"),
        (f"{isolated('דן')}, {isolated('שרה')} and Bo win!", "דן, שרה and Bo win!"),
        (f"{isolated('דן')} 3", "דן 3"),
    ],
)
def test_each_name_is_in_its_own_order(text, seen):
    """`seen` has the words from left to right."""
    assert "".join(letters for _face, letters in runs(text)) == seen
