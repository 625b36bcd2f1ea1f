import pytest

from tests.bot.demo_page import CHROMIUM, open_demo


@pytest.mark.skipif(CHROMIUM is None, reason="no Chromium on the PATH to play the demo in")
def test_two_players_finish_a_round_of_beetle_in_a_real_browser():
    with open_demo() as demo:
        demo.command("beetle start")
        demo.be("Bramble")
        for label in ("Join", "Start", "Quick pace"):
            demo.tap(label)
        while demo.button("Roll a lap").count():
            demo.tap("Roll a lap")
        assert "“Beetle!”" in demo.board.inner_text()
        assert max(filter(None, demo.wait_for_pictures())) > 400
