"""A card counts its bytes as it grows, and the count must be that of the JSON that goes."""

from bot.ui import limits
from bot.ui.card import Card
from bot.ui.controls import Button, SelectEntry, Signal


def assert_counted(card):
    sent = limits.string_bytes(card.view().to_components())
    assert card.spare_bytes == limits.MESSAGE_BYTES - limits.ENVELOPE_BYTES - sent


def test_the_spare_bytes_follow_every_change():
    card = Card("Zoë's ward", "⚠️ Full")
    assert card.spare_bytes == Card().spare_bytes - len("Zoë's ward\n⚠️ Full".encode())
    card.replace_line("⚠️ Full", "Free")
    assert_counted(card)

    more = card.continuation()
    more.text("é" * 300)
    more.buttons(Button("Done", Signal("choose")))
    more.select("Whom", Signal("choose"), [SelectEntry("R4 → 5", "heal", "scores 1")])
    card.extend(more)
    assert_counted(card)

    assert card.take_overflow(300) == ["Zoë's ward", "Free"]
    assert_counted(card)
    assert_counted(card.as_text(limits.MESSAGE_BYTES))

    card.text("語" * 3000)
    assert card.spare_bytes < 0
    assert_counted(card)
    assert card.spare_bytes >= 0
