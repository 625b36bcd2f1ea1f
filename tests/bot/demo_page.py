"""`bugbox demo` in a real browser, driven as a person on a phone would."""

import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress

import psutil
from playwright.sync_api import sync_playwright

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


class DemoPage:
    def __init__(self, page, process):
        self.page, self.process = page, process

    @property
    def board(self):
        """The newest message that everyone can see and tap."""
        public = self.page.get_by_role("article").filter(has_not_text="Only you can see this")
        return public.filter(has=self.page.locator("button.component-button")).last

    def be(self, name):
        self._wait_until_still()
        picker = self.page.get_by_label("Viewing as")
        if picker.locator("option:checked").inner_text() != name:
            with self._answered():
                picker.select_option(label=name)

    def command(self, name, **options):
        """The options are those that are chosen from a list."""
        self._wait_until_still()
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
        self.page.wait_for_function("() => !window.simcordPreview.pendingAction", timeout=60_000)
        return self.board.get_by_role("button", name=re.compile(label))

    def tap(self, label):
        self._wait_until_still()
        with self._answered():
            self.button(label).first.click()

    def tap_in_private(self, label):
        self._wait_until_still()
        with self._answered():
            self.page.get_by_role("button", name=label).last.click()

    def wait_for_pictures(self):
        """Returns their widths."""
        self._wait_until_still()
        return self.board.get_by_role("img").evaluate_all("all => all.map(picture => picture.naturalWidth)")

    def wait_for_child(self, name):
        """Until the demo has a child process with this in its command line."""
        for _ in range(3000):
            with suppress(psutil.NoSuchProcess):
                if any(name in " ".join(child.cmdline()) for child in psutil.Process(self.process.pid).children()):
                    return
            self.page.wait_for_timeout(5)
        raise TimeoutError(f"the demo started no {name}")

    def _wait_until_still(self):
        """The page keeps no room for a picture, so the buttons move when it arrives, and a click can miss."""
        self.page.wait_for_function("() => window.simcordPreview.ready", timeout=60_000)

    @contextmanager
    def _answered(self):
        with self.page.expect_response(lambda response: "action" in response.url, timeout=60_000):
            yield


def press_ctrl_c(process):
    """A terminal signals the whole group."""
    os.killpg(process.pid, signal.SIGINT)


@contextmanager
def open_demo(*arguments, height=860, scale=2, stop=subprocess.Popen.terminate, python=sys.executable):
    """The demo is stopped while its page is still open, and must stop cleanly."""
    command = [python, "-m", "bugbox", "demo", *arguments]
    with (
        tempfile.TemporaryFile("w+") as log,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True, start_new_session=True) as demo,
        sync_playwright() as playwright,
    ):
        try:
            url = re.search(r"http://127\.0\.0\.1\S+", demo.stdout.readline())[0]
            browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
            page = browser.new_page(viewport={"width": 420, "height": height}, device_scale_factor=scale)
            page.set_default_timeout(15_000)
            page.goto(url)
            page.get_by_role("article").first.wait_for()
            yield DemoPage(page, demo)
            stop(demo)
            demo.wait(60)
            browser.close()
        finally:
            demo.kill()
        log.seek(0)
        errors = log.read()
    assert "Traceback" not in errors, errors
    assert demo.returncode == 0, errors
