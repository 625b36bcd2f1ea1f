import itertools
import re

import pytest
from msgspec.structs import replace

from bugbox.games.beetle.design import STYLES, Design
from bugbox.games.beetle.parts import Part
from bugbox.language import LANGUAGES, speaking
from bugbox.render.beetle.naming import beetle_name


@pytest.mark.parametrize(
    ("language", "name"),
    [("en", "Captain Dozy Spottysocks"), ("fi", "Kapteeni Torkku Pilkkusukka"), ("nb", "Kaptein Trøtte Prikkesokk")],
)
def test_a_name_is_made_from_the_parts(language, name):
    with speaking(language):
        assert beetle_name(replace(Design.of_species(0), head=9, eye=1, leg=3)) == name


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_name_is_different_short_and_spelt_as_a_compound_should_be(language):
    styles = [*itertools.product(*(range(STYLES[part]) for part in (Part.BODY, Part.HEAD, Part.LEG, Part.EYE)))]
    with speaking(language):
        names = {beetle_name(Design(*some, 0, 0, 0, 0)) for some in styles}
    assert len(names) == len(styles)
    assert max(map(len, names)) <= 30
    assert [name for name in names if re.search(r"(.)\1\1", name) or not name.split()[2].istitle()] == []
