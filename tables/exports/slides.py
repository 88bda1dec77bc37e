"""One step of a replay, drawn in a worker. A file may hold anything, so what comes back is cut to a message's size."""

import dataclasses
import logging
from typing import NamedTuple

from msgspec.structs import replace

from engine import Event, Result
from engine.finale import Finale
from render.picture import DrawnPicture, Picture, Player
from render.result import result_picture
from tables.exports import records
from tables.exports.records import Record
from tables.exports.stored_games import StoredGame, record_of

log = logging.getLogger(__name__)

_LONGEST_LINE = 100
_MOST_LETTERS = 4000
"""No message shows more than this of a story, or of a picture's text."""
_MOST_PICTURES = 30


class Slide(NamedTuple):
    game_title: str
    names: list[str]
    number: int
    headlines: list[str]
    """There is one for every frame of the replay."""
    events: list[Event]
    pictures: list[Picture]
    result: Result | None


def headlines_of(record: Record) -> list[str]:
    return [records.headline(record, number)[:_LONGEST_LINE] for number in range(len(record.frames))]


def slide_of_game(stored: StoredGame, players: list[Player], number: int) -> Slide:
    """Draw the frame of a table's game that is nearest to that number."""
    record = record_of(stored)
    number = min(max(number, 0), len(record.frames) - 1)
    finale = records.finale(record) if number == len(record.frames) - 1 else None
    return draw_slide(replace(record, frames=[record.frames[number]]), players, number, headlines_of(record), finale)


def draw_slide(
    record: Record, players: list[Player], number: int, headlines: list[str], finale: Finale | None
) -> Slide:
    """Draw a record that holds just one frame, which has that number in the whole replay.

    The last frame of a finished game opens with the result card.
    """
    scene = records.scene(record, 0, players)
    pictures = scene.pictures
    if finale and number == len(headlines) - 1:
        pictures = [result_picture(finale, players), *pictures]
    texts = _first_letters([event.text for event in scene.events])
    return Slide(
        game_title=records.game_of(record).title,
        names=[player.name for player in players],
        number=number,
        headlines=headlines,
        events=[
            replace(event, text=text, rule="", gist=None) for event, text in zip(scene.events, texts, strict=False)
        ],
        pictures=[drawn(picture) for picture in pictures[:_MOST_PICTURES]],
        result=record.result,
    )


def _first_letters(lines: list[str]) -> list[str]:
    kept = []
    room = _MOST_LETTERS
    for line in lines:
        if room <= 0:
            break
        kept.append(line[:_MOST_LETTERS])
        room -= max(len(line), 1)
    return kept


def drawn(picture: Picture) -> DrawnPicture:
    try:
        drawing = picture.png()
    except (TimeoutError, MemoryError):
        raise
    except Exception:
        log.exception("Could not draw the picture %s", picture.subject)
        drawing = b""
    title = picture.title[:_LONGEST_LINE]
    lines = _first_letters(list(picture.lines))
    return dataclasses.replace(DrawnPicture.of(picture, drawing), title=title, lines=lines)
