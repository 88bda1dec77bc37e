"""A game as a file, and as frames to step through. It holds views, so showing one replays nothing."""

import json
from hashlib import sha256
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from engine import AnyGame, Components, Event, Result
from engine.wording import quoted
from games import CATALOG
from render import ARTISTS
from render.picture import Picture, Player
from storage import log
from tables.parsing.encoding import text_encoding
from tables.parsing.nesting import levels
from tables.play.log import told_events
from tables.table import Refused, Table

FORMAT, VERSION = "wardrounds-game", 1
LARGEST_FILE = 8_000_000
MOST_FRAMES = 1000
DEEPEST = 32
MOST_BRACKETS = 500_000
"""Each list or object takes some thirty times the memory that it takes in the file."""
LARGEST_NUMBER = 100_000
"""Pictures and their texts count things out one by one."""
LARGEST_COMPONENTS = 400_000
"""In bytes. They are read again for every frame."""
_TOO_DEEP = f"That file is nested too deeply: an exported game has at most {DEEPEST} levels."


class Played(Struct):
    seat: int
    move: str | None
    """None where it is a secret."""
    events: list[Event]


class Frame(Struct):
    moves: list[Played]
    """Those that led here from the frame before."""
    view: dict[str, Any]


class Record(Struct, kw_only=True, omit_defaults=True):
    game: str
    rules_version: int
    options: dict[str, str]
    players: list[str]
    components: dict[str, Any]
    frames: list[Frame]
    result: Result | None = None
    seed: str | None = None
    """Only once the game is over."""


class Scene(NamedTuple):
    headline: str
    events: list[Event]
    pictures: list[Picture]


async def record_of(table: Table) -> Record:
    """While the game runs, this is what a spectator knows and no more."""
    game, state, over = table.game, table.state, not table.row.live
    states = [table.load(saved) for saved in await log.checkpoints(table.tx, table.id)]
    moves: list[list[Played]] = [[] for _ in range(len(states) + 1)]
    for row in await log.whole(table.tx, table.id):
        moves[row.checkpoint + 1].append(
            Played(row.seat, None if row.secret and not over else row.notation, told_events(row, None))
        )
    states += [state] if moves[-1] else []
    return Record(
        game=game.key,
        rules_version=table.row.rules_version,
        options=table.options,
        players=table.names,
        components=(table.components or game.components).data(),
        frames=[
            Frame(played, msgspec.json.decode(game.dump_view(game.view(one, None))))
            for played, one in zip(moves, states, strict=False)
        ],
        result=game.result(state),
        seed=table.row.seed if over else None,
    )


def game_of(record: Record) -> AnyGame:
    if record.game not in CATALOG:
        raise Refused(f"That file is of {quoted(record.game)}, which this release does not have.")
    return CATALOG[record.game]


def _view(record: Record, number: int) -> Any:
    return game_of(record).load_view(msgspec.json.encode(record.frames[number].view), Components.of(record.components))


def headline(record: Record, number: int) -> str:
    return game_of(record).headline(_view(record, number))


def scene(record: Record, number: int, players: list[Player] | None = None) -> Scene:
    game, frame, view = game_of(record), record.frames[number], _view(record, number)
    pictures = ARTISTS[game.key](view, players or [Player(name) for name in record.players], {})
    return Scene(game.headline(view), [event for played in frame.moves for event in played.events], pictures)


def _checksum(content: object) -> str:
    """Of the data and not the bytes, so that a file may be indented or saved again."""
    return sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()


def write_file(record: Record) -> bytes:
    content = json.loads(msgspec.json.encode(record))
    return msgspec.json.encode(
        {"format": FORMAT, "version": VERSION, "checksum": _checksum(content), "record": content}
    )


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise Refused(f"That file has {size:,} bytes, and an exported game has at most {LARGEST_FILE:,}.")


def _parse(data: bytes) -> object:
    check_size(len(data))
    if data.count(b"[") + data.count(b"{") > MOST_BRACKETS:
        raise Refused(f"That file holds too much: an exported game has at most {MOST_BRACKETS:,} lists and objects.")
    try:
        file = json.loads(data.decode(text_encoding(data)))
    except RecursionError:
        raise Refused(_TOO_DEEP) from None
    except ValueError as fault:
        raise Refused(f"That file is damaged, or is no exported game: it is not whole JSON ({fault}).") from None
    if any(depth > DEEPEST for depth, _ in enumerate(levels(file))):
        raise Refused(_TOO_DEEP)
    return file


def _check_bulk(record: Record) -> None:
    if len(msgspec.json.encode(record.components)) > LARGEST_COMPONENTS:
        raise ValueError(f"its components are over {LARGEST_COMPONENTS:,} bytes")
    for level in levels([record.components, *(frame.view for frame in record.frames)]):
        if any(type(one) is int and abs(one) > LARGEST_NUMBER for one in level):
            raise ValueError(f"it has a number beyond {LARGEST_NUMBER:,}")


def _unwrap(data: bytes) -> object:
    file = _parse(data)
    if not isinstance(file, dict) or file.get("format") != FORMAT:
        raise Refused("That file is no exported game. /game export makes one.")
    if type(version := file.get("version")) is not int or version < 1:
        raise Refused("That file is damaged: it has no version.")
    if version > VERSION:
        raise Refused(
            f"That file is from a later release: its format is {version}, and this one reads up to {VERSION}."
        )
    if file.get("checksum") != _checksum(file.get("record")):
        raise Refused("That file is damaged: its content does not match its checksum.")
    return file.get("record")


def read_file(data: bytes) -> Record:
    """Every frame is tried, so that a file is refused at once and not part of the way through."""
    content = _unwrap(data)
    try:
        record = msgspec.convert(content, Record)
        game, seats = game_of(record), range(len(record.players))
        if record.rules_version > game.rules_version:
            raise Refused(f"That file is from a later release, with newer rules for {game.title}.")
        if len(seats) not in game.seats or not 0 < len(record.frames) <= MOST_FRAMES:
            raise ValueError(f"it has {len(seats)} players and {len(record.frames)} phases")
        if (result := record.result) and not (
            len(result.scores) == len(result.lines) == len(seats) and set(result.winners) <= set(seats)
        ):
            raise ValueError("its result does not fit its players")
        _check_bulk(record)
        for number in range(len(record.frames)):
            if any(event.seat not in (None, *seats) for event in scene(record, number).events):
                raise ValueError("it tells of a seat that it does not have")
    except Refused:
        raise
    except Exception as fault:  # Games and artists trust their views, so a false one can trip them in any way.
        raise Refused(f"That file is damaged: {str(fault)[:200]}.") from None
    return record
