"""Cutting a card's blocks down to what a message holds. Words give way, and no control or choice is ever removed."""

from collections.abc import Sequence
from typing import Literal

from bot.ui import limits
from bot.ui.blocks import GALLERY, Component, controls_in, texts_in


def fit(blocks: Sequence[Component], most_bytes: int) -> None:
    """Cut the blocks' words to the limit on letters, and then to this many bytes, the least needed first."""
    texts = texts_in(blocks)
    contents = limits.shared_out([block["content"] for block in texts], limits.MESSAGE_TEXT)
    for block, content in zip(texts, contents, strict=True):
        block["content"] = content

    pictures = [item for block in blocks if block["type"] == GALLERY for item in block["items"]]
    options = [option for control in controls_in(blocks) for option in control.get("options", ())]
    detailed = [option for option in options if "description" in option]
    # Each cut names what holds the words, the field that they are in, and the bytes that each may keep.
    cuts: list[tuple[list[Component], Literal["content", "description", "label"], int]] = [
        (pictures, "description", 100),
        (texts, "content", 600),
        (detailed, "description", 3),
        (texts, "content", 100),
        (options, "label", 12),
    ]
    for holders, field, floor in cuts:
        excess = limits.string_bytes(blocks) - most_bytes
        if excess <= 0:
            return
        words = [holder[field] for holder in holders]
        shorter = limits.shortened(words, limits.string_bytes(words) - excess, floor)
        for holder, text in zip(holders, shorter, strict=True):
            holder[field] = text
