"""How much the database file grows for each finished game of four players, indexes and all."""

import asyncio
import time
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

from bench.verdict import Verdict, verdict_on
from engine import AnyGame
from games import CATALOG
from storage import log
from storage.database import Database
from tables.club.following import follow
from tables.computers.thinking import thinking_seed
from tables.host import Host
from tables.notify import delivery
from tables.play import turns
from tables.seats import lobby, opening
from tables.seats.places import Place
from tables.table import Person

TARGET = 60_000
SEATS = 4
SIDE_BY_SIDE = 3
"""So many games are played at once, so that their rows share pages as they do on a real host."""
BATCHES = 3
"""The first is not counted. It stores the components, and makes the room that live games go on reusing."""
LEVEL = "easy"
_PEOPLE = [Person(10**18 + seat, f"Player number {seat + 1}", f"player_{seat + 1}") for seat in range(SEATS)]


class Size(NamedTuple):
    of_file: float
    in_use: float
    """This leaves out the free pages, whose number depends on the largest batch so far."""


async def _start(host: Host, key: str, options: dict[str, str], channel_id: int) -> int:
    async with host.session() as session:
        place = Place(10**18, channel_id, parent_id=10**18, message_id=channel_id)
        table = await opening.open_table(session, _PEOPLE[0], place, key, SEATS, options)
        for person in _PEOPLE[1:]:
            lobby.join(table, person)
        with patch.object(lobby, "secret_seed", return_value=table.id):
            await lobby.start(table, _PEOPLE[0].id)
    return table.id


async def _play_move(host: Host, table_id: int, notes: dict[tuple[int, int], str]) -> bool:
    """Make one move as a person does, and deliver its posts. Return whether the game goes on."""
    async with host.at(table_id) as table:
        seat = table.waiting[0]
        seed = thinking_seed(table.row.seed, seat, table.seats[seat].revision)
        decision = table.game.decide(table.view(seat), LEVEL, seed, notes.get((table_id, seat), ""))
        notes[table_id, seat] = decision.notes
        await turns.play(table, _PEOPLE[seat].id, decision.move)
    while outgoing := await delivery.next_post(host, table_id):
        await delivery.delivered(host, outgoing, message_id=10**18)
    return table.row.live


async def _play_batch(host: Host, key: str, options: dict[str, str], channel_ids: Iterator[int]) -> int:
    """Play games to their ends, a move of each in turn. Return how many moves their logs hold."""
    table_ids = [await _start(host, key, options, next(channel_ids)) for _ in range(SIDE_BY_SIDE)]
    notes: dict[tuple[int, int], str] = {}
    live = table_ids
    while live:
        live = [table_id for table_id in live if await _play_move(host, table_id, notes)]
    async with host.session() as session:
        return sum([len((await log.whole(session.tx, table_id)).values) for table_id in table_ids])


async def _size(database: Database) -> Size:
    await database.scrub()
    of_file = database.path.stat().st_size
    async with database.transaction() as tx:
        free = await tx.number("PRAGMA freelist_count") * await tx.number("PRAGMA page_size")
    return Size(of_file, of_file - free)


async def _growth(key: str, options: dict[str, str], folder: Path) -> tuple[Size, float]:
    """Return the bytes and the moves of a finished game."""
    database = await Database.open(folder / "wardrounds.sqlite3")
    host = Host(database, time.time, follower=follow)
    channel_ids = count(10**18 + 1)
    try:
        await _play_batch(host, key, options, channel_ids)
        before = await _size(database)
        moves = sum([await _play_batch(host, key, options, channel_ids) for _ in range(BATCHES - 1)])
        games = SIDE_BY_SIDE * (BATCHES - 1)
        after = await _size(database)
        return Size((after.of_file - before.of_file) / games, (after.in_use - before.in_use) / games), moves / games
    finally:
        host.stop_workers()
        await database.close()


def _every_switch(game: AnyGame) -> dict[str, str]:
    return {option.name: "on" for option in game.options if "on" in option.values and option.applies(SEATS)}


def run() -> Verdict:
    misses = []
    for game in CATALOG.values():
        for setup, options in {"default options": {}, "every switch on": _every_switch(game)}.items():
            with TemporaryDirectory() as folder:
                size, moves = asyncio.run(_growth(game.key, options, Path(folder)))
            figure = (
                f"{game.title}, {setup}: {size.of_file / 1000:.1f} KB of file and {size.in_use / 1000:.1f} KB in use"
            )
            print(f"{figure} for a finished game of {moves:.0f} moves", flush=True)
            if max(size) >= TARGET:
                misses.append(figure)
    return verdict_on(misses, f"a finished game of each title takes under {TARGET // 1000} KB")
