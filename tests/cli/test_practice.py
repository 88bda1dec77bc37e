import pytest
from playwright.sync_api import expect

from tests.cli.browser import CHROMIUM, phone, practice


def play_turn(player):
    """Play one turn, and return whether round 1 has ended."""
    player.press("Take turn")
    while "Waiting for" not in (text := player.panel.inner_text()) and "Round 2" not in text:
        if "Place Nurse" in text:
            player.choose("Place Nurse")
        elif "Activation" in text:
            player.press("Done", player.panel)
        else:
            with player.acting():
                player.panel.locator(".button-style-1").first.click()
    return "Round 2" in text


@pytest.mark.skipif(not CHROMIUM, reason="no Chromium on PATH; on Debian, apt-get install chromium")
def test_a_round_is_played_at_phone_width_and_the_game_survives_closing(tmp_path):
    with practice(tmp_path) as address, phone(address) as player:
        assert player.page.locator("#viewer-picker option").count() == 4
        player.command("game new", choices=1)
        player.become("Player 2")
        player.press("Join")
        player.become("Player 1")
        player.press("Start")
        for turn in range(20):
            if play_turn(player):
                break
            player.become(f"Player {2 - turn % 2}")
        assert player.message("Round 1 ends").count()
        pictures = player.page.locator(".gallery-image")
        assert 0 < pictures.count() <= 12
        assert 250 <= pictures.last.bounding_box()["width"] <= 390
    assert [path.name for path in (tmp_path / "data").glob("*.sqlite3*")] == ["practice.sqlite3"]
    with practice(tmp_path) as address, phone(address) as player:
        player.press("Take turn")
        assert "Round 2 of 8" in player.panel.inner_text()
        player.type("/rules topic: crash centre", expecting="+4 to one patient")
        expect(player.message("+4 to one patient")).to_be_in_viewport()
