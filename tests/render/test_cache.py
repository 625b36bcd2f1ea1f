from PIL import Image

from bugbox.render.cache import PictureCache


def test_the_cache_keeps_to_its_budget_and_forgets_the_least_used():
    cache, drawn = PictureCache(megabytes=0.11), []

    @cache
    def square(shade):
        drawn.append(shade)
        return Image.new("RGB", (100, 100), shade)

    for shade in (1, 2, 1, 3, 1, 2):
        assert square(shade).getpixel((0, 0))[0] == shade
    assert drawn == [1, 2, 3, 2]
    assert 80_000 <= cache.pictures.currsize <= 110_000
