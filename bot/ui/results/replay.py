"""The card that steps through a recorded game, a frame at a time."""

from typing import NamedTuple

from bot.ui import limits
from bot.ui.card import Card
from bot.ui.controls import Button, SelectEntry, Signal
from bot.ui.paging import add_picture_page
from bot.ui.results.scores import score_lines
from bot.ui.text import one_line, plain, story
from tables.exports.slides import Slide


class Bookmark(NamedTuple):
    """A bookmark names a frame of a replay, and a page of that frame's pictures."""

    frame: int = 0
    page: int = 0


def read_bookmark(signal: Signal) -> Bookmark:
    """Read the "FRAME" or "FRAME PAGE" that a replay's control sends."""
    word = signal.picked[0] if signal.picked else signal.word
    frame, _, page = word.partition(" ")
    return Bookmark(int(frame), int(page or 0))


async def replay_card(slide: Slide, signal: Signal, page: int) -> Card:
    """Draw one frame, with controls that send `signal` with the bookmark of another."""
    last = len(slide.headlines) - 1
    frame = slide.number
    # A file can hold any text as a name.
    names = [one_line(name) or f"Player {number}" for number, name in enumerate(slide.names, 1)]

    title = f"-# {plain(slide.game_title)} · Replay · {frame + 1} of {last + 1}"
    card = Card(title, *story(slide.events, names))
    more_pictures = await add_picture_page(card, slide.pictures, signal.with_word(frame), page)
    if slide.result and frame == last:
        card.text(*score_lines(slide.result, names))
    else:
        card.text(plain(slide.headlines[frame]))

    card.select("Jump to", signal._replace(revision=frame), _jump_entries(slide.headlines))
    card.buttons(*_step_buttons(signal, frame, last), *more_pictures)
    return card


def _jump_entries(headlines: list[str]) -> list[SelectEntry]:
    """Return evenly spaced frames, as many as one select holds."""
    frames = len(headlines)
    stride = (frames - 1) // limits.SELECT_OPTIONS + 1
    return [SelectEntry(headlines[frame], str(frame)) for frame in range(0, frames, stride)]


def _step_buttons(signal: Signal, frame: int, last: int) -> list[Button]:
    targets = {"First": 0, "Previous": max(frame - 1, 0), "Next": min(frame + 1, last), "Last": last}
    return [Button(label, signal.with_word(target), disabled=target == frame) for label, target in targets.items()]
