"""A table's votes."""

from typing import NamedTuple

from storage import votes
from tables.table import Table

VOTE_LASTS = 7 * 86400


class Tally(NamedTuple):
    votes: int
    needed: int
    new: bool

    @property
    def carried(self) -> bool:
        return self.votes >= self.needed


async def vote(table: Table, motion: str, user_id: int) -> Tally:
    """A motion needs more than half of the players."""
    table.own_seat(user_id)
    before = set(await votes.voters(table.tx, table.id, motion, table.now - VOTE_LASTS))
    players = {seat.user_id for seat in table.seats if seat.user_id}
    tally = Tally(len((before | {user_id}) & players), len(players) // 2 + 1, user_id not in before)
    if tally.carried:
        await votes.clear(table.tx, table.id, motion)
    else:
        await votes.cast(table.tx, table.id, motion, user_id, table.now)
    return tally
