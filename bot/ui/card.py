"""Every message is a card. Building one is where Discord's limits are kept."""

import asyncio
import logging
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from itertools import count
from typing import Any

import discord
from discord import ui

from bot.ui import limits
from bot.ui.controls import Button, ButtonControl, Entry, SelectControl, Signal
from bot.ui.text import bold, plain
from render.picture import Picture

log = logging.getLogger(__name__)

TEAL, GOLD, RED, GREY = 0x0E7C86, 0xFFB627, 0xD03A3A, 0x4D667A
_ROW_OF_LABELS = 48
"""Letters that fit a row of buttons before a phone starts to cut them short."""
_EASELS = ThreadPoolExecutor(2, "drawing")
"""More threads draw no faster, and each one makes the event loop wait longer for Python's lock."""


def in_rows(buttons: Iterable[Button], columns: int = 0) -> list[list[Button]]:
    rows: list[list[Button]] = []
    for button in buttons:
        letters = sum(len(other.label) for other in (*rows[-1], button)) if rows else 0
        if not rows or len(rows[-1]) == (columns or limits.BUTTONS_IN_A_ROW) or letters > _ROW_OF_LABELS:
            rows.append([])
        rows[-1].append(button)
    return rows


class Card:
    def __init__(self, *lines: str, accent: int = TEAL) -> None:
        self.accent = accent
        self._blocks: list[ui.Item[Any]] = []
        self._files: list[tuple[str, bytes, str | None]] = []
        self._slots = count()
        self.text(*lines)

    def text(self, *lines: str) -> None:
        """Markup. Anything not written by the bot itself must have been through `plain`."""
        if content := "\n".join(filter(None, lines)):
            self._blocks.append(ui.TextDisplay(content))

    def buttons(self, *buttons: Button) -> None:
        for row in in_rows(buttons):
            self._blocks.append(ui.ActionRow(*(ButtonControl.of(button, next(self._slots)) for button in row)))

    def select(self, title: str, signal: Signal, entries: Sequence[Entry], least: int = 1, most: int = 1) -> None:
        """A long list becomes several selects."""
        starts = range(0, len(entries), limits.SELECT_OPTIONS)
        for number, start in enumerate(starts, 1):
            part = entries[start : start + limits.SELECT_OPTIONS]
            heading = f"{title} ({number} of {len(starts)})" if len(starts) > 1 else title
            control = SelectControl.of(
                heading, signal, part, min(least, len(part)), min(most, len(part)), next(self._slots)
            )
            self._blocks.append(ui.ActionRow(control))

    async def pictures(self, pictures: Sequence[Picture]) -> None:
        """Shared pictures get the full width, above the players'. One that cannot be shown falls back to its text."""
        for shared in (True, False):
            items = []
            for picture in (picture for picture in pictures if picture.shared == shared):
                if png := await _drawn(picture) if len(self._files) < limits.FILES else None:
                    alt = limits.clip(picture.alt, limits.ALT_TEXT)
                    self._files.append((picture.filename, png, alt))
                    items.append(discord.MediaGalleryItem(f"attachment://{picture.filename}", description=alt))
                else:
                    self.text(*text_form(picture))
            if items:
                self._blocks.append(ui.MediaGallery(*items))

    def attach(self, filename: str, data: bytes) -> None:
        self._files.append((filename, data, None))
        self._blocks.append(ui.File(f"attachment://{filename}"))

    @property
    def empty(self) -> bool:
        return not self._blocks

    @property
    def room(self) -> int:
        """How many more components it can hold."""
        rows = [block for block in self._blocks if isinstance(block, ui.ActionRow)]
        return limits.COMPONENTS - 1 - len(self._blocks) - sum(len(row.children) for row in rows)

    def files(self) -> list[discord.File]:
        return [discord.File(BytesIO(data), name, description=alt) for name, data, alt in self._files]

    def view(self) -> ui.LayoutView:
        texts = [block for block in self._blocks if isinstance(block, ui.TextDisplay)]
        spare = limits.MESSAGE_TEXT
        for left, block in zip(
            range(len(texts), 0, -1), sorted(texts, key=lambda text: len(text.content)), strict=True
        ):
            block.content = limits.clip(block.content, spare // left)
            spare -= limits.length(block.content)
        view = ui.LayoutView(timeout=None)
        view.add_item(ui.Container(*self._blocks, accent_colour=self.accent))
        # discord.py times out a running ephemeral view, and then forgets its kinds of control for every message.
        view.stop()
        return view


def text_form(picture: Picture) -> list[str]:
    return [bold(picture.title), *map(plain, picture.lines)]


async def _drawn(picture: Picture) -> bytes | None:
    try:
        return await asyncio.get_running_loop().run_in_executor(_EASELS, picture.png)
    except Exception:
        log.exception("Could not draw the picture %s", picture.subject)
        return None
