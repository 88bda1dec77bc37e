"""The moves and checkpoints of games that are over. They are compressed as they were stored, so no rules are needed."""

import asyncio
import sqlite3
import zlib
from collections.abc import Iterator
from typing import NamedTuple, TypeVar

import msgspec

from storage.database import Transaction
from storage.files.formats import Damaged

T = TypeVar("T")

Columns = dict[str, list[object]]
"""This maps each column of `moves` to its values, oldest move first. Like values compress best side by side."""
UNARCHIVED_CHECKPOINTS = "SELECT state FROM checkpoints WHERE table_id = ? ORDER BY number"
DAMAGED_GAMES = "damaged_games"


class _Holder(NamedTuple):
    seat: int
    user_id: int | None
    last_move: int | None


def _pack(values: Columns | list[bytes]) -> bytes:
    return zlib.compress(msgspec.msgpack.encode(values))


def _unpack(shape: type[T], packed: bytes, table_id: int) -> T:
    try:
        return msgspec.msgpack.decode(zlib.decompress(packed), type=shape)
    except (zlib.error, msgspec.DecodeError) as error:
        raise Damaged(f"The archive of table #{table_id} is damaged: {error}.") from error


async def archive(tx: Transaction, table_id: int) -> None:
    """Move the table's moves and checkpoints into its archive. A game that never began has none."""
    states = await tx.column(bytes, UNARCHIVED_CHECKPOINTS, table_id)
    if not states:
        return
    rows = await tx.run("SELECT * FROM moves WHERE table_id = ? ORDER BY checkpoint, id", table_id)
    packed_moves, packed_states = await asyncio.to_thread(lambda: (_pack(_columns_of(rows)), _pack(states)))
    await tx.run("INSERT INTO archives VALUES (?, ?, ?)", table_id, packed_moves, packed_states)
    await tx.run("DELETE FROM moves WHERE table_id = ?", table_id)
    await tx.run("DELETE FROM checkpoints WHERE table_id = ?", table_id)


def _columns_of(rows: list[sqlite3.Row]) -> Columns:
    names = rows[0].keys() if rows else []
    return {name: [row[index] for row in rows] for index, name in enumerate(names)}


async def still_to_archive(tx: Transaction, most: int) -> list[int]:
    """Return tables that were over before there were archives."""
    sql = """SELECT id FROM checkpoints JOIN tables ON id = table_id
             WHERE number = 0 AND status IN ('finished', 'ended') LIMIT ?"""
    return await tx.column(int, sql, most)


async def moves(tx: Transaction, table_id: int) -> Columns:
    packed = await tx.value(bytes, "SELECT moves FROM archives WHERE table_id = ?", table_id)
    return {} if packed is None else _unpack(Columns, packed, table_id)


async def checkpoints(tx: Transaction, table_id: int) -> list[bytes]:
    packed = await tx.value(bytes, "SELECT checkpoints FROM archives WHERE table_id = ?", table_id)
    return [] if packed is None else _unpack(list[bytes], packed, table_id)


async def pull_back(tx: Transaction, now: float) -> None:
    """Date no archived move later than now. Call it before the tables' own times are put right."""
    sql = "SELECT id FROM archives JOIN tables ON id = table_id WHERE active_at > ?"
    for table_id in await tx.column(int, sql, now):
        try:
            columns = await moves(tx, table_id)
        except Damaged:
            # Nobody can read its dates, and it must not keep the other tables from being put right.
            continue
        if columns:
            moments = msgspec.convert(columns["played_at"], list[float])
            columns["played_at"] = [min(moment, now) for moment in moments]
            await tx.run("UPDATE archives SET moves = ? WHERE table_id = ?", _pack(columns), table_id)


def moves_by(connection: sqlite3.Connection, user_id: int) -> Iterator[tuple[str, dict[str, object]]]:
    """Yield the person's archived moves, and the games whose moves cannot be read, each with its kind of data."""
    sql = """SELECT table_id, moves FROM archives WHERE table_id IN (
                 SELECT table_id FROM seats WHERE user_id = ?1
                 UNION SELECT table_id FROM past_players WHERE user_id = ?1
             ) ORDER BY table_id"""
    for table_id, packed in connection.execute(sql, (user_id,)):
        try:
            columns = _unpack(Columns, packed, table_id)
        except Damaged:
            yield DAMAGED_GAMES, {"table_id": table_id}
            continue
        holders = _holders(connection, table_id)
        move_ids = msgspec.convert(columns.get("id", []), list[int])
        seats = msgspec.convert(columns.get("seat", []), list[int])
        for index, move_id in enumerate(move_ids):
            if _author(holders, seats[index], move_id) == user_id:
                yield "moves", {name: columns[name][index] for name in ("table_id", "notation", "played_at", "source")}


def _holders(connection: sqlite3.Connection, table_id: int) -> list[_Holder]:
    """Return the past players in the order in which they went, and then the present ones, who have no last move."""
    past = "SELECT seat, user_id, last_move FROM past_players WHERE table_id = ? ORDER BY id"
    present = "SELECT seat, user_id, NULL FROM seats WHERE table_id = ?"
    return [_Holder(*row) for sql in (past, present) for row in connection.execute(sql, (table_id,))]


def _author(holders: list[_Holder], seat: int, move_id: int) -> int | None:
    for held_seat, user_id, last_move in holders:
        if held_seat == seat and (last_move is None or move_id <= last_move):
            return user_id
    return None
