"""Long text, a page at a time."""

from bot import limits
from bot.card import Card
from bot.controls import Button, Signal
from bot.text import plain

_PAGE = 1800
"""Letters on a page: about two screens of a phone."""


def paged(signal: Signal, title: str, lines: list[str], page: int) -> tuple[Card, list[Button]]:
    """Gives the page, and the buttons that turn it by sending `signal` with a page's number. Page -1 is the last."""
    pages = limits.pages(lines, _PAGE)
    page = min(page, len(pages) - 1) % len(pages)
    if len(pages) == 1:
        return Card(f"-# {plain(title)}", pages[0]), []
    turning = [
        Button("Previous", signal._replace(word=str(page - 1)), disabled=page == 0),
        Button("Next", signal._replace(word=str(page + 1)), disabled=page == len(pages) - 1),
    ]
    return Card(f"-# {plain(title)} · page {page + 1} of {len(pages)}", pages[page]), turning
