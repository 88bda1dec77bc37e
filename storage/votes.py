"""The motions that a table votes on, and who has voted for each."""

from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import astuple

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
    by_organiser: bool = False


class _MotionColumns(NamedTuple):
    kind: str
    seat: int = 0
    newcomer_id: int = 0
    level: str = ""


_OF_A_VOTE = ", ".join(Vote.__struct_fields__)
_FOR_THE_MOTION = "table_id = ? AND kind = ? AND seat = ? AND newcomer_id = ? AND level = ?"


def _columns(motion: Motion) -> _MotionColumns:
    match motion:
        case EndGame():
            return _MotionColumns("end")
        case GiveSeat():
            return _MotionColumns("seat", motion.seat, newcomer_id=motion.newcomer_id)
        case GiveSeatToComputer():
            return _MotionColumns("computer", motion.seat, level=motion.level)


def _motion(columns: _MotionColumns) -> Motion:
    if columns.kind == "seat":
        return GiveSeat(columns.seat, columns.newcomer_id)
    if columns.kind == "computer":
        return GiveSeatToComputer(columns.seat, columns.level)
    return EndGame()


async def cast(tx: Transaction, table_id: int, motion: Motion, vote: Vote) -> None:
    sql = f"""INSERT OR REPLACE INTO votes (table_id, kind, seat, newcomer_id, level, {_OF_A_VOTE})
              VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"""
    await tx.run(sql, table_id, *_columns(motion), *astuple(vote))


async def cast_since(tx: Transaction, table_id: int, motion: Motion, since: float) -> list[Vote]:
    sql = f"SELECT {_OF_A_VOTE} FROM votes WHERE {_FOR_THE_MOTION} AND cast_at > ?"
    return await tx.all(Vote, sql, table_id, *_columns(motion), since)


async def standing(tx: Transaction, table_id: int, since: float) -> list[tuple[Motion, float]]:
    """Return each motion that has had a vote since then, with the time of the first. The newest comes first."""
    sql = """SELECT kind, seat, newcomer_id, level, min(cast_at) AS opened_at FROM votes
             WHERE table_id = ? AND cast_at > ? GROUP BY kind, seat, newcomer_id, level ORDER BY opened_at DESC"""
    rows = await tx.run(sql, table_id, since)
    return [(_motion(_MotionColumns(*columns)), opened_at) for *columns, opened_at in rows]


async def clear_seat(tx: Transaction, table_id: int, seat: int) -> None:
    """Delete every motion about a seat."""
    await tx.run("DELETE FROM votes WHERE table_id = ? AND kind != 'end' AND seat = ?", table_id, seat)


async def clear_person(tx: Transaction, table_id: int, user_id: int) -> None:
    """Delete the person's votes, and every motion to seat them."""
    await tx.run("DELETE FROM votes WHERE table_id = ? AND ? IN (user_id, newcomer_id)", table_id, user_id)


async def clear_newcomer(tx: Transaction, guild_id: int, user_id: int) -> None:
    """Delete every motion in a server to seat the person."""
    sql = "DELETE FROM votes WHERE newcomer_id = ? AND table_id IN (SELECT id FROM tables WHERE guild_id = ?)"
    await tx.run(sql, user_id, guild_id)


async def clear(tx: Transaction, table_id: int) -> None:
    await tx.run("DELETE FROM votes WHERE table_id = ?", table_id)
