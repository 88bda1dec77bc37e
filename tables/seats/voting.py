"""Counting a table's votes."""

from typing import NamedTuple

from storage import votes
from storage.votes import Motion, Vote
from tables.durations import VOTE_LASTS
from tables.table import Table
from tables.waiting import is_long_silent


class Tally(NamedTuple):
    cast: dict[int, Vote]
    """This has every vote that stands, by user. A newcomer's acceptance is among them."""
    votes: int
    """This many of the votes are players'."""
    needed: int
    new: bool
    """The vote that was just cast is not a repeat."""

    @property
    def carried(self) -> bool:
        return self.votes >= self.needed

    @property
    def is_first_vote(self) -> bool:
        return self.new and len(self.cast) == 1


async def vote(
    table: Table, motion: Motion, user_id: int, *, name: str = "", handle: str = "", count_lenders: bool = False
) -> Tally:
    """Cast a vote and count them all. A motion needs more than half of the players who count."""
    standing = await votes.cast_since(table.tx, table.id, motion, table.now - VOTE_LASTS)
    cast = {earlier.user_id: earlier for earlier in standing}
    new = user_id not in cast
    cast[user_id] = Vote(user_id=user_id, cast_at=table.now, name=name, handle=handle)
    await votes.cast(table.tx, table.id, motion, cast[user_id])

    in_favour = set(cast) & set(table.users)
    electorate = in_favour | await _players_awaited(table, count_lenders)
    return Tally(cast, votes=len(in_favour), needed=len(electorate) // 2 + 1, new=new)


async def _players_awaited(table: Table, count_lenders: bool) -> set[int]:
    """Return the players who count even if they do not vote.

    Someone who is long silent does not. Nor, as a rule, does a lender, who never falls silent and could block for good.
    """
    awaited = set()
    for seat in table.seats:
        user_id = seat.user_id if count_lenders else seat.player_id
        if user_id and not await is_long_silent(table, seat):
            awaited.add(user_id)
    return awaited
