"""Which tables are stalled, for how long, and on whom they wait."""

from typing import NamedTuple

from storage import votes
from storage.votes import GiveSeat
from tables.club.organising.access import Organiser, running_rows
from tables.durations import SILENT_AFTER, STALLED_AT_THE_SOONEST, VOTE_LASTS
from tables.host import Session
from tables.seat import Seat
from tables.seats.voting import count_votes
from tables.table import Person, Table
from tables.waiting import person_at

_PACES_TO_STALL = 2
"""By then the first reminder has gone unanswered for as long as the ping did."""


class Wait(NamedTuple):
    seat: Seat
    seconds: float
    """The seat has been silent for this long, not counting pauses."""
    away_until: float | None


class Standing(NamedTuple):
    """This is how a game under way stands, as far as an organiser may know."""

    table: Table
    waits: list[Wait]
    """The longest comes first."""

    @property
    def is_stalled(self) -> bool:
        if self.table.row.pause:
            return True
        return any(wait.seat.is_open or wait.seconds >= stalls_after(self.table) for wait in self.waits)

    @property
    def still_for(self) -> float:
        """Return how long the table has been held up: the longest wait, and any pause on top of it."""
        longest = self.waits[0].seconds if self.waits else 0
        return longest + self.table.now - self.table.waited_until


class Candidate(NamedTuple):
    """A candidate has asked for a seat."""

    seat: int
    person: Person


def stalls_after(table: Table) -> float:
    return min(max(_PACES_TO_STALL * table.row.pace, STALLED_AT_THE_SOONEST), SILENT_AFTER)


def silent_for(table: Table, seat: Seat) -> float:
    if seat.silent_since is None:
        return 0
    return max(0, table.waited_until - seat.silent_since)


def may_be_given(table: Table, seat: Seat) -> bool:
    """Return whether an organiser may give the seat away. Nobody who is keeping up loses theirs."""
    if not seat.user_id:
        return True
    return not seat.computer and silent_for(table, seat) >= stalls_after(table)


async def standing_of(table: Table) -> Standing:
    waits = []
    # A computer may be waited on only because the people go first.
    for number in table.people_waited_on or table.waiting:
        seat = table.seats[number]
        away_until = (await person_at(table, seat)).away_until
        waits.append(Wait(seat, silent_for(table, seat), away_until if away_until > table.now else None))
    return Standing(table, sorted(waits, key=lambda wait: -wait.seconds))


async def standings(session: Session, organiser: Organiser) -> list[Standing]:
    """Return every game under way that the organiser reaches: the stalled first, and then by the longest wait."""
    found = [await standing_of(await session.table_for(row)) for row in await running_rows(session, organiser)]
    return sorted(found, key=lambda standing: (not standing.is_stalled, -standing.still_for, standing.table.id))


async def askers(table: Table) -> list[Candidate]:
    """Return those who have asked for a seat that an organiser may give."""
    found = []
    for motion, _ in await votes.standing(table.tx, table.id, table.now - VOTE_LASTS):
        if isinstance(motion, GiveSeat) and may_be_given(table, table.seats[motion.seat]):
            asked = (await count_votes(table, motion)).cast.get(motion.newcomer_id)
            if asked:
                found.append(Candidate(motion.seat, Person(asked.user_id, asked.name, asked.handle)))
    return found
