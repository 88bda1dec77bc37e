"""Who sat where when a move was made. A seat can change hands, and its moves keep their authors."""

from typing import NamedTuple

from msgspec.structs import replace

from engine import Event, who
from engine.wording import sentence
from render.names import told_apart
from storage import past_players
from storage.past_players import PastPlayerRow
from tables.table import Table


class Holder(NamedTuple):
    user_id: int | None
    name: str
    is_past: bool


class Handover(NamedTuple):
    seat: int
    after_move: int
    """This is the id of the last move before it."""
    event: Event


class Authors:
    """This knows everyone who has held one of a table's seats. It can be sent to a worker process."""

    def __init__(self, table: Table, past: list[PastPlayerRow]) -> None:
        self._open_seats = [seat.number for seat in table.seats if seat.is_open]
        self._past = past
        seated = [(seat.name, seat.handle) for seat in table.seats]
        names = told_apart(seated + [(row.name, row.handle) for row in past])
        self._present = [Holder(seat.user_id, names[seat.number], is_past=False) for seat in table.seats]
        past_names = names[len(table.seats) :]
        self._gone = [Holder(row.user_id, name, is_past=True) for row, name in zip(past, past_names, strict=True)]

    def at(self, move_id: int) -> list[Holder]:
        """Return who held each seat when the move was made."""
        holders = list(self._present)
        for row, holder in zip(reversed(self._past), reversed(self._gone), strict=True):
            if move_id <= row.last_move:
                holders[row.seat] = holder
        return holders

    def credited(self, move_id: int, events: list[Event]) -> list[Event]:
        """Return a move's events with its past players named, so that they do not pass for today's."""
        for seat, holder in enumerate(self.at(move_id)):
            if holder.is_past:
                events = [credited_to(holder.name, seat, event) for event in events]
        return events

    def unnamed(self, move_id: int, events: list[Event]) -> list[Event]:
        """Return a move's events with its past players set apart but not named, because posts hold no names."""
        for seat, holder in enumerate(self.at(move_id)):
            if holder.is_past:
                events = [of_earlier_player(seat, event) for event in events]
        return events

    def handovers(self) -> list[Handover]:
        return [
            Handover(row.seat, row.last_move, Event(self._handover_text(index))) for index, row in enumerate(self._past)
        ]

    def _handover_text(self, index: int) -> str:
        seat = self._past[index].seat
        name = self._gone[index].name
        successors = [
            self._gone[later] for later in range(index + 1, len(self._past)) if self._past[later].seat == seat
        ]
        if seat not in self._open_seats:
            successors.append(self._present[seat])
        if not successors:
            return f"{name} left seat {seat + 1}."
        if successors[0].name == name:
            return f"{name} left seat {seat + 1}, and took it again."
        return sentence(f"{successors[0].name} took over seat {seat + 1} from {name}")


async def authors_of(table: Table) -> Authors:
    return Authors(table, await past_players.of_table(table.tx, table.id))


def credited_to(name: str, seat: int, event: Event) -> Event:
    """Return the event with the name in place of the seat."""
    event = event.reworded(lambda text: text.replace(who(seat), name))
    if event.seat == seat:
        return replace(event.reworded(lambda text: f"{name}: {text}"), seat=None)
    return event


def of_earlier_player(seat: int, event: Event) -> Event:
    return credited_to(f"Seat {seat + 1}'s earlier player", seat, event)
