"""A database and files with the costliest things that one person can have, and a neighbour's ordinary table."""

import json
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from bench.clinic.fullest import packed
from engine import Event
from engine.players import EASY
from storage import log
from storage.database import Database
from storage.log import MoveRow
from storage.solo import goal_entries
from storage.solo.goal_entries import EntryRow
from tables.exports import records
from tables.exports.records import Record, RecordedMove
from tables.exports.stored_games import read_stored_game, record_of
from tables.host import Host, Session
from tables.play import turns
from tables.play.after_move import pass_turn
from tables.seats import lobby, opening
from tables.seats.places import Place
from tables.seats.quota import MOST_TABLES
from tables.solo.goals import entries as goals
from tables.table import Person, Table

GUILD = 1 << 22
HEAVY_USER = 10
NEIGHBOUR = 20
LONG_LOG_THREAD = 101
PACKED_CLINIC_THREAD = 102
NEIGHBOURS_THREAD = 103
_RECORDED_THREAD = 104
_NAMED_THREADS = 4
THREADS = range(LONG_LOG_THREAD, LONG_LOG_THREAD + MOST_TABLES + 1)
"""The heavy user has as many tables as one person may, and the neighbour has one."""
MARKS = 15_000
"""The first release had no limit on marks, so its logs can be longer than any that can be made today."""
_MOVES_RECORDED = 150
_SLOWEST_CLINIC_SEED = 4
"""This is among the slowest for Suggest of the clinics that `./run bench engine` packs."""


class Costliest(NamedTuple):
    database: Path
    neighbours_table: int
    neighbours_move: str
    most_phases: bytes
    """This file has as many phases as the limits allow. It is also stored whole as import 1, as the release did."""
    longest_story: bytes
    """This file has one phase, whose story fills it."""


async def make_costliest(path: Path) -> Costliest:
    host = Host(await Database.open(path), time.time)
    try:
        async with _started(host, LONG_LOG_THREAD, "rush-md", HEAVY_USER, seats=1) as table:
            await _lengthen_log(table)
        async with _started(host, PACKED_CLINIC_THREAD, "clinic", HEAVY_USER, seats=4) as table:
            await _pack_clinic(table)
        async with _started(host, _RECORDED_THREAD, "rush-md", HEAVY_USER, seats=4) as table:
            record = await _play_on(table)
        most_phases = _with_most_phases(record)
        async with host.session() as session:
            await _fill_goals(session)
            await session.tx.run("INSERT INTO imports (user_id, file) VALUES (?, ?)", HEAVY_USER, most_phases)
        for thread in THREADS[_NAMED_THREADS:]:
            async with _started(host, thread, "dice-hospital", HEAVY_USER, seats=2):
                pass
        async with _started(host, NEIGHBOURS_THREAD, "dice-hospital", NEIGHBOUR, seats=2) as table:
            move = str(table.game.moves(table.state, 0)[0])
        async with host.session() as session:
            await session.tx.run("DELETE FROM posts")
    finally:
        await host.database.close()
    return Costliest(path, table.id, move, most_phases, _with_longest_story(record))


@asynccontextmanager
async def _started(host: Host, thread: int, key: str, first_user: int, seats: int) -> AsyncIterator[Table]:
    """Start a game, and yield its table with the session still open."""
    opener, *others = [Person(first_user + seat, f"Player {seat + 1}") for seat in range(seats)]
    options = {} if key == "rush-md" else {"first-player": "1"}
    async with host.session() as session:
        table = await opening.open_table(
            session, opener, Place(GUILD, thread, GUILD, message_id=1), key, seats, options
        )
        for person in others:
            lobby.join(table, person)
        if others:
            await lobby.start(table, opener.id)
        yield table


async def _lengthen_log(table: Table) -> None:
    events = msgspec.json.encode([Event("will look after #1, the patient with a broken arm", seat=0)])
    for _ in range(MARKS):
        mark = MoveRow(
            table_id=table.id,
            checkpoint=0,
            seat=0,
            notation="mark 1",
            secret=False,
            exposed=False,
            told=True,
            played_at=table.now,
            events=events,
        )
        await log.add(table.tx, mark)


async def _pack_clinic(table: Table) -> None:
    table.state = packed(_SLOWEST_CLINIC_SEED, doctors=13, nurses=12, patients=20)
    await pass_turn(table, present=0)


async def _play_on(table: Table) -> Record:
    game = table.game
    notes = ["" for _ in table.seats]
    for turn in range(_MOVES_RECORDED):
        seat = game.waiting_on(table.state)[0]
        decision = game.decide(table.view(seat), EASY, turn, notes[seat])
        notes[seat] = decision.notes
        await turns.play(table, table.users[seat], decision.move)
    return record_of(await read_stored_game(table))


async def _fill_goals(session: Session) -> None:
    game, goal = next(iter(goals.all_goals().values()))
    entry = EntryRow(user_id=HEAVY_USER, game=game, goal=goal.key, met=True, day="2026-01-01", score=9, note="*@" * 150)
    for _ in range(goals.MOST_ENTRIES):
        await goal_entries.add(session.tx, entry)


def _with_most_phases(record: Record) -> bytes:
    """Repeat the last phase's position, and fill what room is left with moves."""
    frame = replace(record.frames[-1], moves=[])
    bare = records.write_file(replace(record, frames=[frame] * records.MOST_FRAMES))
    move = record.frames[1].moves[0]
    written = json.dumps(msgspec.to_builtins(move)).encode()
    by_size = (records.LARGEST_FILE - len(bare)) // len(written)
    by_brackets = (records.MOST_BRACKETS - _brackets(bare)) // _brackets(written)
    frame.moves = [move] * (min(by_size, by_brackets) // records.MOST_FRAMES)
    return records.write_file(replace(record, frames=[frame] * records.MOST_FRAMES))


def _brackets(data: bytes) -> int:
    return data.count(b"[") + data.count(b"{")


def _with_longest_story(record: Record) -> bytes:
    frame = replace(record.frames[-1], moves=[])
    room = records.LARGEST_FILE - len(records.write_file(replace(record, frames=[frame]))) - 100
    frame.moves = [RecordedMove(0, None, [Event("*@" * (room // 2))])]
    return records.write_file(replace(record, frames=[frame]))
