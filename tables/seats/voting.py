"""Counting a table's votes."""

from typing import NamedTuple

from storage import votes
from storage.votes import EndGame, Motion, Vote
from tables.durations import VOTE_LASTS
from tables.table import Table
from tables.waiting import is_long_silent


class Tally(NamedTuple):
    cast: dict[int, Vote]
    """This has every vote that stands, by user. A newcomer's acceptance is among them."""
    votes: int
    """This many of the votes are players'."""
    needed: int
    new: bool = False
    """The vote that was just cast is not a repeat."""

    @property
    def carried(self) -> bool:
        return self.votes >= self.needed

    @property
    def is_first_vote(self) -> bool:
        return self.new and len(self.cast) == 1


async def vote(table: Table, motion: Motion, user_id: int, *, name: str = "", handle: str = "") -> Tally:
    """Cast a vote and count them all."""
    earlier = await votes.cast_since(table.tx, table.id, motion, table.now - VOTE_LASTS)
    # An organiser who also plays has given their word already, and a plain vote must not take its place.
    if not any(cast.user_id == user_id and cast.by_organiser for cast in earlier):
        await votes.cast(table.tx, table.id, motion, Vote(user_id=user_id, cast_at=table.now, name=name, handle=handle))
    tally = await count_votes(table, motion)
    return tally._replace(new=all(cast.user_id != user_id for cast in earlier))


async def count_votes(table: Table, motion: Motion) -> Tally:
    """Count the votes that stand. A motion needs more than half of the players who count."""
    standing = await votes.cast_since(table.tx, table.id, motion, table.now - VOTE_LASTS)
    cast = {earlier.user_id: earlier for earlier in standing}
    in_favour = set(cast) & set(table.users)
    # A seat is lent so that the game goes on, so its lender has a say in ending it.
    electorate = in_favour | await _players_awaited(table, count_lenders=isinstance(motion, EndGame))
    return Tally(cast, votes=len(in_favour), needed=len(electorate) // 2 + 1)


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
