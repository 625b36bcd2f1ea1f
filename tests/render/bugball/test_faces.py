import io

from PIL import Image

from bugbox.games.bugball.characters import ROSTER
from bugbox.render.bugball.creatures import face_png


def test_each_face_is_its_own_and_fills_a_clear_square():
    files = {face_png(character.id) for character in ROSTER}
    assert len(files) == len(ROSTER)
    for file in files:
        face = Image.open(io.BytesIO(file))
        left, top, right, bottom = face.getchannel("A").getbbox()
        assert (face.format, face.mode, face.size) == ("PNG", "RGBA", (128, 128))
        assert max(right - left, bottom - top) >= 124
        assert face.getpixel((0, 127))[3] == 0
