"""The motions that a table votes on, and who has voted for each."""

from typing import NamedTuple

from msgspec import Struct

from storage.database import Transaction


class EndGame(Struct, frozen=True, tag_field="kind", tag="end"):
    """A motion to end the game with no result."""


class GiveSeat(Struct, frozen=True, tag_field="kind", tag="seat"):
    """A motion to give a seat to a newcomer."""

    seat: int
    newcomer_id: int


class GiveSeatToComputer(Struct, frozen=True, tag_field="kind", tag="computer"):
    """A motion to give a seat to a computer player for good."""

    seat: int
    level: str


Motion = EndGame | GiveSeat | GiveSeatToComputer


class Vote(Struct, kw_only=True):
    user_id: int
    cast_at: float
    name: str
    """Only a newcomer's name and handle are kept, because someone else's click may be what seats them."""
    handle: str


class _MotionColumns(NamedTuple):
    kind: str
    seat: int = 0
    newcomer_id: int = 0
    level: str = ""


_FOR_THE_MOTION = "table_id = ? AND kind = ? AND seat = ? AND newcomer_id = ? AND level = ?"


def _columns(motion: Motion) -> _MotionColumns:
    match motion:
        case EndGame():
            return _MotionColumns("end")
        case GiveSeat():
            return _MotionColumns("seat", motion.seat, newcomer_id=motion.newcomer_id)
        case GiveSeatToComputer():
            return _MotionColumns("computer", motion.seat, level=motion.level)


async def cast(tx: Transaction, table_id: int, motion: Motion, vote: Vote) -> None:
    sql = """INSERT OR REPLACE INTO votes (table_id, kind, seat, newcomer_id, level, user_id, cast_at, name, handle)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"""
    await tx.run(sql, table_id, *_columns(motion), vote.user_id, vote.cast_at, vote.name, vote.handle)


async def cast_since(tx: Transaction, table_id: int, motion: Motion, since: float) -> list[Vote]:
    sql = f"SELECT user_id, cast_at, name, handle FROM votes WHERE {_FOR_THE_MOTION} AND cast_at > ?"
    return await tx.all(Vote, sql, table_id, *_columns(motion), since)


async def clear_motion(tx: Transaction, table_id: int, motion: Motion) -> None:
    await tx.run(f"DELETE FROM votes WHERE {_FOR_THE_MOTION}", table_id, *_columns(motion))


async def clear(tx: Transaction, table_id: int) -> None:
    await tx.run("DELETE FROM votes WHERE table_id = ?", table_id)
