"""Long text, a page at a time."""

from bot.ui import limits
from bot.ui.card import Card
from bot.ui.controls import Button, Signal
from bot.ui.text import plain
from render.picture import Picture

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


async def add_pictures(card: Card, pictures: list[Picture], signal: Signal, page: int) -> list[Button]:
    """As many as a message holds. Gives a button for the rest, which sends `signal` with a page's number added."""
    batches = limits.batches(pictures)
    await card.pictures(batches[page % len(batches)])
    label = f"More pictures ({page % len(batches) + 1} of {len(batches)})"
    return [Button(label, signal._replace(word=f"{signal.word} {page + 1}".strip()))] if len(batches) > 1 else []
