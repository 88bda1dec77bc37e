"""Every message of the bot's is a card, which is built up in blocks and kept within Discord's limits."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from io import BytesIO
from typing import NamedTuple

import discord

from bot.ui import blocks, fitting, limits
from bot.ui.controls import Button, SelectEntry, Signal, button_json, select_json, user_select_json
from bot.ui.text import bold, count_words, plain
from render.orders import Order
from render.picture import Picture
from tables.drawing import STUDIO

TEAL = 0x0E7C86
GOLD = 0xFFB627
RED = 0xD03A3A
GREY = 0x4D667A

_LETTERS_IN_A_ROW = 48
"""A phone starts to cut labels short when a row of buttons has more letters than this."""
_SHORTEST_ALT_TEXT = 40
"""This many bytes hold a picture's title."""


class _Attachment(NamedTuple):
    filename: str
    data: bytes
    alt_text: str
    text_form: Callable[[], list[str]]
    """This gives the lines that stand in for the file if Discord will not take it."""

    @property
    def url(self) -> str:
        return f"attachment://{self.filename}"


class _Upload(discord.File):
    def close(self) -> None:
        """Free the bytes. discord.py leaves the buffer referring to itself, for the garbage collector to find late."""
        super().close()
        self.fp.close()


class Card:
    def __init__(self, *lines: str, accent: int = TEAL) -> None:
        self.accent = accent
        self._blocks: list[blocks.Component] = []
        self._bytes = 0
        """The strings in the blocks have this many bytes."""
        self._attachments: list[_Attachment] = []
        self._slots_taken = 0
        self._most_bytes = limits.MESSAGE_BYTES
        self.all_buttons: list[Button] = []
        self.has_pictures_as_text = False
        self.text(*lines)

    def _add(self, block: blocks.Component) -> None:
        self._blocks.append(block)
        self._bytes += limits.string_bytes(block)

    def _take_slot(self) -> int:
        self._slots_taken += 1
        return self._slots_taken - 1

    def continuation(self) -> "Card":
        """Return an empty card whose words and controls can follow this one's, by `extend`."""
        card = Card()
        card._slots_taken = self._slots_taken
        return card

    def extend(self, continuation: "Card") -> None:
        self._blocks += continuation._blocks
        self._bytes += continuation._bytes
        self.all_buttons += continuation.all_buttons
        self._slots_taken = continuation._slots_taken

    def text(self, *lines: str) -> None:
        """Add lines of markup, and skip empty ones. What the bot did not write must have been through `plain`."""
        content = "\n".join(line for line in lines if line)
        if content:
            self._add(blocks.text(content))

    def buttons(self, *buttons: Button, columns: int = 0) -> None:
        self.all_buttons += buttons
        for row in in_rows(buttons, columns):
            items = [button_json(button, self._take_slot()) for button in row]
            self._add(blocks.row(*items))

    def link(self, label: str, url: str) -> None:
        """Add a button that opens a web address."""
        self._add(blocks.row(blocks.link(label, url)))

    def select(
        self, title: str, signal: Signal, entries: Sequence[SelectEntry], fewest: int = 1, most: int = 1
    ) -> None:
        """Add a select, or several if the list is long, or none if it is empty."""
        for part_title, part in limits.split_select(title, entries):
            item = select_json(part_title, signal, part, fewest, most, self._take_slot())
            self._add(blocks.row(item))

    def user_select(self, title: str, signal: Signal, most: int) -> None:
        self._add(blocks.row(user_select_json(title, signal, most, self._take_slot())))

    async def pictures(self, pictures: Sequence[Picture]) -> None:
        """Draw and add pictures. Shared ones get the full width, above the players' own."""
        for picture in pictures:
            if picture.alone:
                await self._gallery([picture])
        others = [picture for picture in pictures if not picture.alone]
        await self._gallery([picture for picture in others if picture.shared])
        await self._gallery([picture for picture in others if not picture.shared])

    async def ordered_pictures(self, order: Order) -> None:
        await self.pictures(await STUDIO.pictures(order))

    async def _gallery(self, pictures: Sequence[Picture]) -> None:
        """Add pictures side by side. One that cannot be drawn, or does not fit, is given as text."""
        items = []
        for picture in pictures:
            png = None
            if len(self._attachments) < limits.FILES:
                png = await STUDIO.png(picture)
            if png:
                alt_text = limits.clip(picture.alt, limits.ALT_TEXT)
                file = _Attachment(picture.filename, png, alt_text, partial(text_form, [picture]))
                self._attachments.append(file)
                items.append(blocks.picture(file.url, alt_text))
            else:
                self.has_pictures_as_text = True
                self.text(*text_form([picture]))
        if items:
            self._add(blocks.gallery(items))

    def attach(self, filename: str, data: bytes) -> None:
        excuse = f"Discord would not take the file {plain(filename)}. Try again later."
        file = _Attachment(filename, data, "", lambda: [excuse])
        self._attachments.append(file)
        self._add(blocks.file(file.url))

    @property
    def empty(self) -> bool:
        return not self._blocks

    @property
    def room(self) -> int:
        """Return how many more components the card can hold."""
        return limits.COMPONENTS - blocks.count(self._blocks)

    @property
    def spare_bytes(self) -> int:
        """Return how many more bytes the card can hold before anything in it has to be cut."""
        return self._bytes_for_blocks - self._bytes

    @property
    def _bytes_for_blocks(self) -> int:
        files = sum(limits.string_bytes(file.filename) + _SHORTEST_ALT_TEXT for file in self._attachments)
        return self._most_bytes - limits.ENVELOPE_BYTES - files

    @property
    def texts(self) -> list[str]:
        return [block["content"] for block in blocks.texts_in(self._blocks)]

    @property
    def words(self) -> int:
        """Return how many words show before any select is opened."""
        controls = blocks.controls_in(self._blocks)
        labels = [control.get("label") or control.get("placeholder", "") for control in controls]
        return count_words(" ".join([*self.texts, *labels]))

    def replace_line(self, line: str, new_line: str = "") -> None:
        """Replace a line of the card's first text. With no new line, take it out, if the text has others."""
        first = blocks.texts_in(self._blocks)[0]
        lines = [new_line if other == line else other for other in first["content"].split("\n")]
        content = "\n".join(filter(None, lines))
        self._bytes += limits.string_bytes(content) - limits.string_bytes(first["content"])
        first["content"] = content

    @property
    def has_files(self) -> bool:
        return bool(self._attachments)

    def _fit(self) -> None:
        if self.spare_bytes < 0 or limits.length("".join(self.texts)) > limits.MESSAGE_TEXT:
            fitting.fit(self._blocks, self._bytes_for_blocks)
            self._bytes = limits.string_bytes(self._blocks)

    def view(self) -> blocks.Layout:
        self._fit()
        return blocks.Layout(self._blocks, self.accent)

    def files(self) -> list[discord.File]:
        """Return the files that go with `view`."""
        if not self._attachments:
            return []
        self._fit()
        return self.files_beside(self._bytes)

    def files_beside(self, other_bytes: int) -> list[discord.File]:
        """Return the files, with as much alt text as the bytes of the message's other strings leave room for."""
        names = [file.filename for file in self._attachments]
        room = self._most_bytes - limits.ENVELOPE_BYTES - other_bytes - limits.string_bytes(names)
        alt_texts = limits.shortened([file.alt_text for file in self._attachments], room, _SHORTEST_ALT_TEXT)
        return [
            _Upload(BytesIO(file.data), file.filename, description=alt_text or None)
            for file, alt_text in zip(self._attachments, alt_texts, strict=True)
        ]

    def take_overflow(self, letters: int) -> list[str]:
        """Remove the first blocks of text until the rest make one page, and return their lines. The last stays."""
        lines = []
        while len(self.texts) > 1 and not limits.fits_page("\n".join(self.texts), letters):
            first = blocks.texts_in(self._blocks)[0]
            self._blocks.remove(first)
            self._bytes -= limits.string_bytes(first)
            lines += first["content"].split("\n")
        return lines

    def as_text(self, most_bytes: int) -> "Card":
        """Return a card with the same words and controls, and with text in place of each picture and file."""
        card = Card(accent=self.accent)
        card._most_bytes = most_bytes
        card.all_buttons = self.all_buttons
        text_forms = {file.url: file.text_form() for file in self._attachments}
        for block in self._blocks:
            if block["type"] == blocks.GALLERY:
                card.text(*(line for item in block["items"] for line in text_forms[item["media"]["url"]]))
            elif block["type"] == blocks.FILE:
                card.text(*text_forms[block["file"]["url"]])
            else:
                card._add(block)
        return card

    def bare(self, *lines: str) -> "Card":
        """Return a card with these lines and this card's buttons, and nothing else."""
        card = Card(*lines, accent=self.accent)
        card.buttons(*self.all_buttons)
        return card


def in_rows(buttons: Iterable[Button], columns: int = 0) -> list[list[Button]]:
    """Lay buttons out in rows that fit a phone. With `columns`, no row has more than that many."""
    most = columns or limits.BUTTONS_IN_A_ROW
    rows: list[list[Button]] = []
    for button in buttons:
        if rows and _fits([*rows[-1], button], most):
            rows[-1].append(button)
        else:
            rows.append([button])
    return rows


def _fits(row: list[Button], most: int) -> bool:
    return len(row) <= most and sum(len(button.label) for button in row) <= _LETTERS_IN_A_ROW


def text_form(pictures: Iterable[Picture]) -> list[str]:
    """Return the lines that say in words what the pictures show."""
    lines = []
    for picture in pictures:
        lines.append(bold(picture.title))
        lines += [plain(line) for line in picture.lines]
    return lines
