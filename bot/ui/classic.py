"""A card as a classic message. A phone's notification shows a classic message's words, and none of a V2 message's."""

from typing import NamedTuple

import discord
from discord import ui

from bot.ui import limits
from bot.ui.blocks import ButtonRows
from bot.ui.card import Card
from bot.ui.controls import button_json


class Classic(NamedTuple):
    content: str
    view: ui.View
    files: list[discord.File]


def fits_classic(card: Card) -> bool:
    return limits.fits_page("\n".join(card.texts), limits.CONTENT - len(card.texts))


def classic(card: Card, opening: str) -> Classic:
    """Return the card's text, pictures and buttons, with the opening before them. Selects are left out."""
    room = limits.CONTENT - limits.length(opening) - len(card.texts)
    texts = limits.shortened(limits.shared_out(card.texts, room), limits.PAGE_BYTES)
    content = opening + "\n".join(texts)

    view = ButtonRows([button_json(button, slot) for slot, button in enumerate(card.all_buttons)])
    return Classic(content, view, card.files_beside(limits.string_bytes([content, view.to_components()])))
