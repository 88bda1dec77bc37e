"""Shows long text, or many pictures, a page at a time."""

from bot.ui import limits
from bot.ui.card import Card
from bot.ui.controls import Button, Signal
from bot.ui.text import plain
from render.picture import Picture

LAST_PAGE = -1
_LETTERS_ON_A_PAGE = 1800
"""This is about two screens of a phone."""


def fill_pages(lines: list[str]) -> list[str]:
    return limits.pages(lines, _LETTERS_ON_A_PAGE)


def text_page(signal: Signal, title: str, lines: list[str], page: int) -> tuple[Card, list[Button]]:
    """Return one page of the lines, and the buttons that turn it by sending `signal` with a page's number."""
    return one_page(signal, title, fill_pages(lines), page)


def one_page(signal: Signal, title: str, pages: list[str], page: int) -> tuple[Card, list[Button]]:
    """Do as `text_page` does, with pages that are filled already."""
    if len(pages) == 1:
        return Card(f"-# {plain(title)}", pages[0]), []
    last = len(pages) - 1
    if page == LAST_PAGE or page > last:
        page = last
    card = Card(f"-# {plain(title)} · page {page + 1} of {len(pages)}", pages[page])
    return card, page_buttons(signal, page, last)


def page_buttons(signal: Signal, page: int, last: int) -> list[Button]:
    return [
        Button("Previous", signal.with_word(page - 1), disabled=page == 0),
        Button("Next", signal.with_word(page + 1), disabled=page == last),
    ]


async def add_picture_page(card: Card, pictures: list[Picture], signal: Signal, page: int) -> list[Button]:
    """Add as many pictures as a message holds, and return a button for the rest if there are more.

    The button sends `signal` with the next page's number added to its word. The first page follows the last.
    """
    batches = limits.batches(pictures)
    index = page % len(batches)
    await card.pictures(batches[index])
    if len(batches) == 1:
        return []
    next_page = signal.with_word(f"{signal.word} {page + 1}".strip())
    return [Button(f"More pictures ({index + 1} of {len(batches)})", next_page)]
