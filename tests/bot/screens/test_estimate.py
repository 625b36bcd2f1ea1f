"""The estimate in `phone.py`, held against the demo's page in Chromium."""

import pytest
from playwright.async_api import async_playwright

from tests.bot import phone
from tests.bot.club import shown
from tests.bot.demo_page import CHROMIUM, QUIET
from tests.bot.playing import first_choice

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="no Chromium on the PATH")
BESIDE_THE_CONTENT = 88
# The estimate allows for one line beside the author's: the command's, or "Only you can see this".
MEASURE = """articles => articles.map(article => {
    const all = selector => [...article.querySelectorAll(selector)];
    const height = element => element.getBoundingClientRect().height;
    const heads = all('.message-header, .message-ephemeral-note, .message-interaction-header');
    return {
        height: heads.reduce((sum, head) => sum - height(head) - 2, height(article)) + 2 * 24,
        wrapped: all('.component-row:has(.component-button)').filter(row => height(row) > 40).length,
        sizes: all('.gallery-image').map(picture => [picture.naturalWidth, picture.naturalHeight]),
    };
})"""


async def many_kinds_of_message(club):
    await club.slash(club.ada, "bugball start", computer="easy")
    await club.tap(club.ada, first_choice(club.board()))
    await club.tap(club.ada, "more")
    for command in ("play", "help", "rules", "settings", "puzzle", "album", "forget-me"):
        await club.slash(club.ada, command)
    await club.tap(club.ada, "game", shown(await club.slash(club.ada, "play")))


@pytest.mark.parametrize(("language", "width"), [("fi", phone.WIDTH), ("nb", 250)])
async def test_the_estimate_is_within_a_line_of_the_page(club, language, width):
    """At the narrower width, many rows wrap."""
    club.bot.parts.answering.language_for = lambda _interaction: language
    club.take_longest_names()
    await many_kinds_of_message(club)
    messages = [message for message in club.channel.history(viewer=club.ada) if message.flags.components_v2]
    async with (
        club.env.preview(club.channel, viewers=[club.ada], layout="channel") as preview,
        async_playwright() as tool,
    ):
        browser = await tool.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        page = await browser.new_page(viewport={"width": width + BESIDE_THE_CONTENT, "height": 8000})
        await page.goto(preview.url)
        await page.wait_for_function("() => window.simcordPreview?.ready", timeout=60_000)
        found = await page.locator("article:has(.components-v2)").evaluate_all(MEASURE)
        await browser.close()
    assert len(found) >= 10
    errors, wraps = [], []
    for message, real in zip(messages, found, strict=True):
        estimate = phone.fit([part.to_dict() for part in message.components], real["sizes"], width)
        errors.append(round(estimate.height - real["height"]))
        wraps.append((len(estimate.wrapped), real["wrapped"]))
    assert all(-4 <= error <= 24 for error in errors), errors
    assert all(estimated == real for estimated, real in wraps), wraps
    assert any(real for _estimated, real in wraps) == (width < phone.WIDTH)
