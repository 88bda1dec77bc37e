"""The deals of challenges, and people's tries at them."""

from msgspec import Struct

from storage.database import Transaction

REMAINDER_OF = 1_000_003
"""A deleted try leaves the remainder of its person's id divided by this prime. One id in a million shares it."""


class DealRow(Struct, kw_only=True):
    challenge_id: int
    game: str
    components: str
    """This is the digest of the components that it was dealt with."""
    target: int
    state: bytes
    line: bytes


class TryRow(Struct, kw_only=True):
    user_id: int
    challenge_id: int
    revision: int = 0
    practice: bool = False
    """The first try is over, so nothing that is played now counts."""
    score: int | None = None
    """The first try ended with this score."""
    state: bytes | None = None
    """This is dropped when the challenge closes."""
    checkpoint: bytes | None = None
    """No undo goes back past this state."""
    moves: str = ""
    """These moves, one to a line, were played since the checkpoint."""


async def deal(tx: Transaction, challenge_id: int) -> DealRow | None:
    return await tx.first(DealRow, "SELECT * FROM challenges WHERE challenge_id = ?", challenge_id)


async def add_deal(tx: Transaction, row: DealRow) -> None:
    await tx.insert("challenges", row)


async def try_of(tx: Transaction, user_id: int, challenge_id: int) -> TryRow | None:
    sql = "SELECT * FROM challenge_tries WHERE user_id = ? AND challenge_id = ?"
    return await tx.first(TryRow, sql, user_id, challenge_id)


async def put_try(tx: Transaction, row: TryRow) -> None:
    await tx.insert("challenge_tries", row, replace=True)


async def finished_by(tx: Transaction, user_id: int) -> list[int]:
    """Return the challenges whose first try the person played to the end."""
    return await tx.column(
        int, "SELECT challenge_id FROM challenge_tries WHERE user_id = ? AND score IS NOT NULL", user_id
    )


async def is_spent(tx: Transaction, user_id: int, challenge_id: int) -> bool:
    """Return whether the person began this challenge and then deleted their data."""
    sql = "SELECT 1 FROM spent_tries WHERE challenge_id = ? AND remainder = ?"
    return bool(await tx.value(int, sql, challenge_id, user_id % REMAINDER_OF))


async def erase(tx: Transaction, user_id: int) -> None:
    """Delete a person's tries and their places on boards. A try at an open challenge stays spent."""
    sql = """INSERT OR IGNORE INTO spent_tries
             SELECT challenge_id, user_id % ? FROM challenge_tries WHERE user_id = ? AND state IS NOT NULL"""
    await tx.run(sql, REMAINDER_OF, user_id)
    for table in ("challenge_tries", "challenge_boards"):
        await tx.run(f"DELETE FROM {table} WHERE user_id = ?", user_id)


async def in_play(tx: Transaction) -> list[int]:
    """Return the challenges for which anything is kept that `close` would drop."""
    sql = "SELECT challenge_id FROM challenge_tries WHERE state IS NOT NULL UNION SELECT challenge_id FROM spent_tries"
    return await tx.column(int, sql)


async def close(tx: Transaction, challenge_id: int) -> None:
    """Keep only the scores of a challenge's tries."""
    sql = """UPDATE challenge_tries SET state = NULL, checkpoint = NULL, moves = ''
             WHERE challenge_id = ? AND state IS NOT NULL"""
    await tx.run(sql, challenge_id)
    await tx.run("DELETE FROM spent_tries WHERE challenge_id = ?", challenge_id)
