"""A table's votes."""

from typing import NamedTuple

from storage import votes
from storage.votes import VoteRow
from tables.durations import VOTE_LASTS
from tables.notify.reminders import long_silent
from tables.table import Person, Table


class Tally(NamedTuple):
    cast: dict[int, VoteRow]
    votes: int
    needed: int
    new: bool

    @property
    def carried(self) -> bool:
        return self.votes >= self.needed


async def vote(table: Table, motion: str, voter: Person, *, await_lenders: bool = False) -> Tally:
    """A motion needs more than half of the players. One who is long silent does not count, unless they vote.

    Nor, as a rule, does one who has lent their seat: they never fall silent, and could block a table for good.
    """
    cast = {row.user_id: row for row in await votes.standing(table.tx, table.id, motion, table.now - VOTE_LASTS)}
    new = voter.id not in cast
    cast[voter.id] = VoteRow(
        table_id=table.id, motion=motion, user_id=voter.id, cast_at=table.now, name=voter.name, handle=voter.handle
    )
    await votes.cast(table.tx, cast[voter.id])
    present = [
        seat for seat in table.seats if (await_lenders or not seat.computer) and not await long_silent(table, seat)
    ]
    players = {seat.user_id for seat in table.seats if seat.user_id and (seat.user_id in cast or seat in present)}
    return Tally(cast, len(players & set(cast)), len(players) // 2 + 1, new)
