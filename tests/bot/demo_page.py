"""`bugbox demo` in a real browser, driven as a person on a phone would."""

import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import TimeoutError as PageTimeout
from playwright.sync_api import sync_playwright

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


class DemoPage:
    def __init__(self, page):
        self.page = page

    @property
    def board(self):
        """The newest message that everyone can see and tap."""
        public = self.page.get_by_role("article").filter(has_not_text="Only you can see this")
        return public.filter(has=self.page.locator("button.component-button")).last

    def be(self, name):
        picker = self.page.get_by_label("Viewing as")
        if picker.locator("option:checked").inner_text() != name:
            with self._answered():
                picker.select_option(label=name)

    def command(self, name, **options):
        """The options are those that are chosen from a list."""
        self.page.get_by_role("textbox", name="Message").fill(f"/{name}")
        self.page.get_by_role("option", name=f"/{name}").first.click()
        for option, value in options.items():
            entry = self.page.get_by_role("combobox", name=option, exact=True)
            self.page.get_by_role("button", name=re.compile(r"\+\d+ (more|option)")).click()
            self.page.get_by_role("option", name=re.compile(rf"^{option}")).click()
            entry.fill(value)
            self.page.get_by_role("listbox").get_by_role("option", name=value).first.click()
        with self._answered():
            self.page.get_by_role("button", name="Send", exact=True).click()

    def button(self, label):
        return self.board.get_by_role("button", name=re.compile(label))

    def tap(self, label):
        with self._answered():
            # Now and then the page sends nothing for a click. A person would tap again.
            if not any(self._sends(self.button(label).first) for _ in range(3)):
                raise TimeoutError(f"the page sent nothing for {label}")

    def _sends(self, button):
        try:
            with self.page.expect_request(lambda request: "action" in request.url, timeout=8000):
                button.click()
        except PageTimeout:
            return False
        return True

    def wait_for_pictures(self):
        """Returns their widths."""
        for _ in range(300):
            widths = self.board.get_by_role("img").evaluate_all("all => all.map(picture => picture.naturalWidth)")
            if widths and 0 not in widths:
                return widths
            self.page.wait_for_timeout(100)
        raise TimeoutError("the board's pictures did not load")

    @contextmanager
    def _answered(self):
        with self.page.expect_response(lambda response: "action" in response.url, timeout=60_000):
            yield
        self.page.wait_for_timeout(120)


@contextmanager
def open_demo(*arguments, height=860):
    command = [sys.executable, "-m", "bugbox", "demo", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as demo, sync_playwright() as playwright:
        try:
            url = re.search(r"http://127\.0\.0\.1\S+", demo.stdout.readline())[0]
            browser = playwright.chromium.launch(executable_path=CHROMIUM, args=_QUIET)
            page = browser.new_page(viewport={"width": 420, "height": height}, device_scale_factor=2)
            page.set_default_timeout(15_000)
            page.goto(url)
            page.get_by_role("article").first.wait_for()
            yield DemoPage(page)
            browser.close()
        finally:
            demo.terminate()
    assert demo.returncode == 0
