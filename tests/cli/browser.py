"""The practice table in its own process, and a phone-sized browser in front of it."""

import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


@contextmanager
def practice(folder, *words):
    """Start the practice table and yield its address, as read from a file that the output goes to."""
    output = folder / "output.txt"
    command = [sys.executable, "-m", "cli", "practice", "--no-browser", *words]
    with output.open("w") as file:
        process = subprocess.Popen(command, cwd=folder, env=os.environ | {"DATA_DIR": "data"}, stdout=file, stderr=file)
    try:
        deadline = time.monotonic() + 60
        while not (found := re.search(r"^http://127\.0\.0\.1:\d+/\S*$", output.read_text(), re.MULTILINE)):
            assert process.poll() is None, output.read_text()
            assert time.monotonic() < deadline, output.read_text()
            time.sleep(0.05)
        yield found[0]
    finally:
        process.terminate()
        code = process.wait(30)
    assert code == 0
    assert "Traceback" not in output.read_text()


class Phone:
    def __init__(self, page):
        self.page = page
        self.settle()

    def settle(self):
        """Wait until the bot has nothing left to do, and the page shows what it did."""
        self.page.locator("body[aria-busy=false]").wait_for()

    @contextmanager
    def acting(self):
        yield
        self.settle()

    @property
    def composer(self):
        return self.page.locator("#channel-composer-input")

    def suggestion(self, text):
        return self.page.locator(".command-popup [role=option]", has_text=text).first

    def type(self, line, expecting=None):
        self.composer.fill(line)
        with self.acting():
            self.page.locator("#send-message").click()
        if expecting:
            self.message(expecting).wait_for()

    def become(self, player):
        with self.acting():
            self.page.locator("#viewer-picker").select_option(label=player)

    def in_sidebar(self, label):
        """Press a channel's name, or Skip a day."""
        self.page.locator("#channels-toggle").click()
        self.press(label, self.page.locator("#sidebar"))

    def message(self, text):
        return self.page.locator(".channel-message", has_text=text).last

    @property
    def panel(self):
        return self.page.locator(".channel-message.private").last

    def press(self, label, within=None):
        with self.acting():
            (within or self.page).get_by_role("button", name=label).last.click()

    def choose(self, title, entry=0):
        self.panel.get_by_role("combobox", name=title).click()
        with self.acting():
            self.page.locator("#menu").get_by_role("option").nth(entry).click()


@contextmanager
def phone(address, scale=1):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        page = browser.new_page(viewport={"width": 390, "height": 844}, device_scale_factor=scale)
        page.set_default_timeout(30_000)
        faults = []
        page.on("pageerror", lambda fault: faults.append(fault))
        page.goto(address)
        yield Phone(page)
        browser.close()
        assert not faults
