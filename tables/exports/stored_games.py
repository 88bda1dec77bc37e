"""A table's game as it is stored. It is quick to read in a transaction, and a worker makes a record of it."""

from typing import NamedTuple

import msgspec

from engine import AnyGame, Components
from storage import log
from storage.log import MoveRow
from tables.exports.records import Frame, Record, RecordedMove, write_file
from tables.play.authors import Authors
from tables.play.log import Log, read_log, told_events
from tables.table import Table, find_game


class StoredGame(NamedTuple):
    key: str
    options: dict[str, str]
    names: list[str]
    components: Components
    states: list[bytes]
    """These are the checkpoints, and then the present."""
    log: Log
    live: bool
    seed: str | None


async def read_stored_game(table: Table) -> StoredGame:
    present = table.game.dump(table.state)
    return StoredGame(
        key=table.row.game,
        options=table.options,
        names=table.names,
        components=table.components or table.game.components,
        states=[*await log.checkpoints(table.tx, table.id), present],
        log=await read_log(table),
        live=table.row.live,
        seed=table.row.seed,
    )


def record_of(stored: StoredGame) -> Record:
    """Return the game's record. While the game runs, it holds what a spectator knows and no more."""
    game = find_game(stored.key)
    return Record(
        game=game.key,
        rules_version=game.rules_version,
        options=stored.options,
        players=stored.names,
        components=stored.components.data(),
        frames=_frames_of(game, stored),
        result=game.result(game.load(stored.states[-1], stored.components)),
        seed=None if stored.live else stored.seed,
    )


def file_of(stored: StoredGame) -> bytes:
    return write_file(record_of(stored))


def _frames_of(game: AnyGame, stored: StoredGame) -> list[Frame]:
    """Return a frame for each checkpoint, and one for the present if there have been moves since the last."""
    frames = []
    for saved in stored.states:
        view = game.view(game.load(saved, stored.components), None)
        frames.append(Frame(moves=[], view=msgspec.json.decode(game.dump_view(view))))
    for row in stored.log.moves.rows():
        frames[row.checkpoint + 1].moves.append(_recorded(row, stored.log.authors, stored.live))
    if not frames[-1].moves:
        frames.pop()
    return frames


def _recorded(row: MoveRow, authors: Authors, live: bool) -> RecordedMove:
    notation = None if row.secret and live else row.notation
    author = authors.at(row.id)[row.seat]
    events = authors.credited(row.id, told_events(row, None))
    return RecordedMove(row.seat, notation, events, author.name if author.is_past else None)
