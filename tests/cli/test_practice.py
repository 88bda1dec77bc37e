import json
import sqlite3
from contextlib import closing
from urllib.error import HTTPError
from urllib.parse import urljoin
from urllib.request import ProxyHandler, build_opener

import pytest
from playwright.sync_api import expect

from tests.cli.browser import CHROMIUM, phone, practice

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="no Chromium on PATH; on Debian, apt-get install chromium")

MARKUP = "<img src=x> **not bold**"
fetch = build_opener(ProxyHandler({})).open


def say_elsewhere(address, player, line):
    """Speak as Player 3, from another window, in the channel that the player has open."""
    channel = player.page.evaluate("sessionStorage.channel")
    speaker = player.page.locator("#viewer-picker option").nth(2).get_attribute("value")
    fetch(f"{address}send", json.dumps({"player": speaker, "channel": channel, "line": line}).encode()).close()


def open_a_table_from_suggestions(player):
    player.composer.fill("/game n")
    player.suggestion("/game new").click()
    player.suggestion("Dice Hospital").click()
    player.suggestion("seats").click()
    expect(player.composer).to_have_value("/game new game: Dice Hospital seats: ")
    player.type("/game new game: Dice Hospital seats: 3")
    player.become("Player 2")
    player.press("Join")
    player.become("Player 1")
    player.press("Start")
    with player.acting():
        player.page.locator(".thread-link").click()


def check_that_the_panel_stays_still(address, player):
    player.press("Take turn")
    control = player.panel.locator(".button, .select").first
    control.scroll_into_view_if_needed()
    place, words = control.bounding_box(), player.panel.inner_text()
    for _ in range(12):
        say_elsewhere(address, player, MARKUP)
    expect(player.page.locator(".channel-message", has_text=MARKUP)).to_have_count(12)
    expect(player.page.locator("#new-posts")).to_be_visible()
    assert control.bounding_box() == place
    assert player.message(MARKUP).locator(".text *").count() == 0
    assert player.panel.locator(".gallery-image").first.bounding_box()["width"] == 265
    with player.acting():
        control.click()
    if player.page.locator("#menu").is_visible():
        with player.acting():
            player.page.locator("#menu [role=option]").first.click()
    assert player.panel.inner_text() != words
    expect(player.panel).to_be_in_viewport()


def check_that_skipping_days_brings_a_reminder(player):
    player.become("Player 2")
    pings = player.page.locator(".pings-me")
    before = pings.count()
    player.in_sidebar("Skip a day")
    player.in_sidebar("Skip a day")
    assert pings.count() > before


def check_that_an_export_is_downloaded_and_uploaded(player, folder):
    player.type("/game export")
    with player.page.expect_download() as download:
        player.panel.locator(".file").click()
    download.value.save_as(folder / "game.json")
    player.page.locator("#upload").set_input_files(folder / "game.json")
    player.type("/game import", expecting="Replay")


def timers(folder):
    with closing(sqlite3.connect(folder / "data" / "practice.sqlite3")) as database:
        return sorted(database.execute("SELECT due FROM timers"))


def test_tables_are_played_at_phone_width_and_survive_closing(tmp_path):
    with practice(tmp_path) as address, phone(address) as player:
        with pytest.raises(HTTPError, match="404"):
            fetch(urljoin(address, "/state"))
        for label in ("Learn", "Play solo", "Play with friends"):
            expect(player.page.get_by_role("button", name=label, exact=True)).to_be_in_viewport()
        open_a_table_from_suggestions(player)
        check_that_the_panel_stays_still(address, player)
        check_that_skipping_days_brings_a_reminder(player)
        check_that_an_export_is_downloaded_and_uploaded(player, tmp_path)
        player.in_sidebar("club")
        player.type("/game new game: Clinic", expecting="Join")
        player.in_sidebar("Ward Rounds")
        player.type("/game new seats: many")
        expect(player.page.locator("#notice")).to_contain_text("'seats' takes a whole number")
        player.type("/game new seats: 1")
        expect(player.page.locator("#notice")).to_contain_text("requires option 'game'")
        player.type("/game new game: Dice Hospital seats: 1", expecting="Take turn")
    assert [path.name for path in (tmp_path / "data").glob("*.sqlite3*")] == ["practice.sqlite3"]
    due = timers(tmp_path)
    with practice(tmp_path) as address, phone(address) as player:
        assert "2 days skipped" in player.page.locator("#clock").text_content()
        assert timers(tmp_path) == due != []
        player.become("Player 2")
        for channel in ("Dice Hospital", "Ward Rounds"):
            player.in_sidebar(channel)
            player.press("Take turn")
            assert player.page.locator(".channel-message").last.locator(".gallery-image").count()
        player.become("Player 3")
        assert player.page.locator(".channel-message").count() == 0
        player.in_sidebar("club")
        player.press("Join")
        assert "Player 3" in player.message("Clinic").inner_text()
        player.type("/rules topic: crash centre", expecting="+4 to one patient")
        expect(player.message("+4 to one patient")).to_be_in_viewport()
