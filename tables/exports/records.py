"""A game's record, which is exported as a file and stepped through in a replay. It holds views, and no state."""

import json
from hashlib import sha256
from typing import NamedTuple

import msgspec
from msgspec import Struct

from engine import AnyGame, Components, Event, Result
from engine.finale import Finale, finale_of
from engine.game import AnyView
from engine.saving import LaterRules
from engine.wording import quoted, sentence
from games import CATALOG
from render import ARTISTS
from render.picture import Picture, Player
from render.result import result_picture
from tables.parsing.nesting import levels
from tables.refusals import Refused

FORMAT = "wardrounds-game"
VERSION = 1
LARGEST_FILE = 8_000_000
MOST_FRAMES = 1000
DEEPEST = 32
MOST_BRACKETS = 500_000
"""Each list or object takes some thirty times the memory that it takes in the file."""
LARGEST_NUMBER = 100_000
"""Pictures and their texts count things out one by one."""
LARGEST_COMPONENTS = 400_000
"""The limit is in bytes. The components are read again for every frame."""
LONGEST_RESULT = 20_000
"""The limit is in letters. A real result has a few hundred."""
_LONGEST_CAUSE = 200
_IF_A_PLAY_LOG = "If it is a log of plays, as from BG Stats or BoardGameGeek, use /plays import."
_TOO_DEEP = f"That file is nested too deeply: an exported game has at most {DEEPEST} levels."


class RecordedMove(Struct, omit_defaults=True):
    seat: int
    move: str | None
    """The notation is left out while the move is a secret."""
    events: list[Event]
    author: str | None = None
    """This is given only if someone else has the seat by the end of the record."""


class Frame(Struct):
    moves: list[RecordedMove]
    """These moves led here from the frame before."""
    view: dict[str, object]


class Record(Struct, kw_only=True, omit_defaults=True):
    game: str
    rules_version: int
    """This version of the rules wrote the frames' views. The game may have begun under an earlier one."""
    options: dict[str, str]
    players: list[str]
    components: dict[str, object]
    frames: list[Frame]
    result: Result | None = None
    seed: str | None = None
    """The seed is given only once the game is over."""


class Scene(NamedTuple):
    """A scene is a frame made ready to show."""

    headline: str
    events: list[Event]
    pictures: list[Picture]


def game_of(record: Record) -> AnyGame:
    if record.game not in CATALOG:
        raise Refused(f"That file is of {quoted(record.game)}, which this release does not have.")
    return CATALOG[record.game]


def _load_view(record: Record, number: int) -> AnyView:
    """Return a frame's view, upgraded to the present rules."""
    saved = msgspec.json.encode(record.frames[number].view)
    return game_of(record).load_view(saved, Components.of(record.components))


def headline(record: Record, number: int) -> str:
    return game_of(record).headline(_load_view(record, number))


def finale(record: Record) -> Finale | None:
    if record.result is None:
        return None
    views = (_load_view(record, number) for number in range(len(record.frames)))
    return finale_of(game_of(record), views, record.result)


def scene(record: Record, number: int, players: list[Player] | None = None) -> Scene:
    game = game_of(record)
    view = _load_view(record, number)
    events = [event for move in record.frames[number].moves for event in move.events]
    if not players:
        players = [Player(name) for name in record.players]
    return Scene(game.headline(view), events, ARTISTS[game.key](view, players, {}))


def write_file(record: Record) -> bytes:
    content = json.loads(msgspec.json.encode(record))
    envelope = {"format": FORMAT, "version": VERSION, "checksum": _checksum(content), "record": content}
    return msgspec.json.encode(envelope)


def read_file(data: bytes) -> Record:
    """Return the record in an exported file, or refuse the file and say why."""
    content = _open_envelope(_parse(data))
    try:
        return _read_record(content)
    except (Refused, TimeoutError, MemoryError):
        raise
    except Exception as error:  # Games and artists trust their views, so a false one can trip them in any way.
        raise Refused(f"That file is damaged: {str(error)[:_LONGEST_CAUSE]}.") from None


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise Refused(
            f"That file has {size:,} bytes, and an exported game has at most {LARGEST_FILE:,}. {_IF_A_PLAY_LOG}"
        )


def _checksum(content: object) -> str:
    """Hash the data and not the bytes, so that a file may be indented or saved again."""
    return sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()


def _parse(data: bytes) -> object:
    check_size(len(data))
    if data.count(b"[") + data.count(b"{") > MOST_BRACKETS:
        raise Refused(
            f"That file holds too much: an exported game has at most {MOST_BRACKETS:,} lists and objects. "
            f"{_IF_A_PLAY_LOG}"
        )
    try:
        parsed = json.loads(data)
    except RecursionError:
        raise Refused(_TOO_DEEP) from None
    except ValueError:
        raise Refused(
            f"That file is no exported game, or is one that was damaged or cut short. {_IF_A_PLAY_LOG}"
        ) from None
    if any(depth > DEEPEST for depth, _ in enumerate(levels(parsed))):
        raise Refused(_TOO_DEEP)
    return parsed


def _open_envelope(envelope: object) -> object:
    """Check the file's format, version and checksum, and return the record as plain data."""
    if not isinstance(envelope, dict) or envelope.get("format") != FORMAT:
        raise Refused(f"That file is no exported game, which /game export makes. {_IF_A_PLAY_LOG}")
    version = envelope.get("version")
    if type(version) is not int or version < 1:
        raise Refused("That file is damaged: it has no version.")
    if version > VERSION:
        raise Refused(
            f"That file is from a later release: its format is {version}, and this one reads up to {VERSION}."
        )
    content = envelope.get("record")
    if envelope.get("checksum") != _checksum(content):
        raise Refused("That file is damaged: its content does not match its checksum.")
    return content


def _read_record(content: object) -> Record:
    record = msgspec.convert(content, Record)
    game = game_of(record)
    later_rules = Refused(sentence(f"That file is from a later release, with newer rules for {game.title}"))
    if record.rules_version > game.rules_version:
        raise later_rules
    _check_counts(record, game)
    _check_bulk(record)
    try:
        _check_frames(record)
    except LaterRules:
        raise later_rules from None
    return record


def _check_counts(record: Record, game: AnyGame) -> None:
    seats = len(record.players)
    if seats not in game.seats or not 0 < len(record.frames) <= MOST_FRAMES:
        raise ValueError(f"it has {seats} players and {len(record.frames)} phases")
    if record.result and not _fits_seats(record.result, seats):
        raise ValueError("its result does not fit its players")


def _fits_seats(result: Result, seats: int) -> bool:
    if len(result.scores) != seats or len(result.lines) != seats:
        return False
    return all(winner in range(seats) for winner in result.winners)


def _check_bulk(record: Record) -> None:
    if len(msgspec.json.encode(record.components)) > LARGEST_COMPONENTS:
        raise ValueError(f"its components are over {LARGEST_COMPONENTS:,} bytes")
    if len(repr(record.result)) > LONGEST_RESULT:
        raise ValueError(f"its result is over {LONGEST_RESULT:,} letters")
    views = [frame.view for frame in record.frames]
    for level in levels([record.components, *views]):
        if any(isinstance(value, int) and abs(value) > LARGEST_NUMBER for value in level):
            raise ValueError(f"it has a number beyond {LARGEST_NUMBER:,}")


def _check_frames(record: Record) -> None:
    """Try every frame, so that a file is refused at once and not part of the way through."""
    seats = range(len(record.players))
    for number in range(len(record.frames)):
        for event in scene(record, number).events:
            if event.seat is not None and event.seat not in seats:
                raise ValueError("it tells of a seat that it does not have")
    if summed_up := finale(record):
        result_picture(summed_up, [Player(name) for name in record.players])
