"""Every message fits Discord's limits. `./run bench panels` walks every position of every option."""

import pytest

from bench.panels import Findings, Setup, as_sent, setups, walk_game
from bench.stand_in.message_limits import broken_limits
from bot.ui import limits
from bot.ui.card import Card
from bot.ui.controls import SelectEntry, Signal
from games import CATALOG
from games.dice_hospital.ui import activation_panel


async def test_a_panel_that_is_too_wide_is_paged_and_loses_no_choice(monkeypatch):
    """With nothing folded away, move 272 of this game has 156 choices, and a dozen other moves have over 80."""
    monkeypatch.setattr(activation_panel, "MOST_CHOICES", 999)
    findings = Findings()
    await walk_game(Setup("dice-hospital", 4, {}, seed=42), findings, every=68)
    assert (findings.problems, findings.counts["further pages"] > 0) == ([], True)


@pytest.mark.parametrize("key", CATALOG)
async def test_a_whole_game_with_every_switch_on_keeps_the_limits(key):
    findings = Findings()
    await walk_game(next(setup for setup in setups(key) if setup.seats == 1), findings, every=23)
    assert (findings.problems, findings.counts["pages"] > 0) == ([], True)


@pytest.mark.parametrize("letter", ["a", "ж", "🎲"])
def test_a_card_that_is_too_large_gives_up_words_and_keeps_every_choice(letter):
    card = Card(letter * 3900)
    card.text("The last line")
    card.select(
        "Title", Signal("choose"), [SelectEntry(letter * 99, str(number), letter * 99) for number in range(100)]
    )
    message = as_sent(card)
    assert broken_limits(message) == []
    assert ("The last line" in str(message), str(message).count("'value'")) == (True, 100)


def test_a_page_is_measured_in_bytes_too():
    lines = ["🎲" * 100] * 30
    pages = limits.pages(lines, 4000)
    assert all(len(page.encode()) <= limits.PAGE_BYTES for page in pages)
    assert "\n".join(pages).splitlines() == lines
