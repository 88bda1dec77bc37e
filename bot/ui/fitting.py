"""Cutting a card's blocks down to what a message holds. Words give way, and no control or choice is ever removed."""

from collections.abc import Sequence
from typing import Any

from discord import ui

from bot.ui import limits
from bot.ui.controls import SelectItem

Block = ui.Item[Any]


def size(blocks: Sequence[Block]) -> int:
    return limits.string_bytes([block.to_component_dict() for block in blocks])


def fit(blocks: Sequence[Block], most_bytes: int) -> None:
    """Cut the blocks' words to the limit on letters, and then to this many bytes, the least needed first."""
    texts = [block for block in blocks if isinstance(block, ui.TextDisplay)]
    contents = limits.shared_out([block.content for block in texts], limits.MESSAGE_TEXT)
    for block, content in zip(texts, contents, strict=True):
        block.content = content

    pictures = [item for block in blocks if isinstance(block, ui.MediaGallery) for item in block.items]
    controls = [control for block in blocks if isinstance(block, ui.ActionRow) for control in block.children]
    options = [option for control in controls if isinstance(control, SelectItem) for option in control.item.options]
    detailed = [option for option in options if option.description]
    # Each cut names what holds the words, the field that they are in, and the bytes that each may keep.
    cuts: list[tuple[Sequence[object], str, int]] = [
        (pictures, "description", 100),
        (texts, "content", 600),
        (detailed, "description", 3),
        (texts, "content", 100),
        (options, "label", 12),
    ]
    for holders, field, floor in cuts:
        excess = size(blocks) - most_bytes
        if excess <= 0:
            return
        words = [getattr(holder, field) for holder in holders]
        shorter = limits.shortened(words, limits.string_bytes(words) - excess, floor)
        for holder, text in zip(holders, shorter, strict=True):
            setattr(holder, field, text)
