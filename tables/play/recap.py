"""What has happened since a player last made a move by hand, in a few short lines."""

from itertools import takewhile
from typing import NamedTuple

from engine import Event, who
from engine.events import named
from storage import log
from tables.play.authors import authors_of
from tables.play.log import told_events
from tables.table import Table

MOST_LINES = 3
_MOST_MOVES_READ = 80
_WORDS_ON_THE_PLAYER = 24
"""No further line on the player is added once the recap would have more words than this."""
_WORDS_ON_OTHERS = 12
"""The same holds for lines on others, which the thread has told."""


class Recap(NamedTuple):
    table: Table
    seat: int
    events: list[Event]
    """The player may see these, and has not been told of them in another way."""

    def lines(self, most: int = MOST_LINES) -> list[str]:
        """Return what touched the player, then what a plan played for them, and then the latest of the rest."""
        events = [event for event in self.events if not event.heading]
        own = [self._worded(event) for event in events if event.seat == self.seat]
        naming = [self._worded(event) for event in events if self._only_names_player(event)]
        rest = [self._worded(event) for event in events if event.seat != self.seat and who(self.seat) not in event.text]

        played_for = self.table.seats[self.seat].played_for.splitlines()
        room_for_plans = max(most - 1, 1) if own else most
        played_for = played_for[-room_for_plans:]
        touching = _first_that_fit([*own, *naming], played_for, most, _WORDS_ON_THE_PLAYER)
        lines = [*touching, *played_for]
        if _words(lines) >= _WORDS_ON_OTHERS:
            return lines
        latest = _first_that_fit(rest[::-1], lines, most, _WORDS_ON_OTHERS)
        return [*lines, *reversed(latest)]

    def _only_names_player(self, event: Event) -> bool:
        return event.seat != self.seat and who(self.seat) in event.text

    def _worded(self, event: Event) -> str:
        text = named(event.text, self.table.names)
        if event.seat is None:
            return text
        if event.seat == self.seat:
            return f"You: {text}"
        return f"{self.table.names[event.seat]}: {text}"


def _first_that_fit(candidates: list[str], beside: list[str], most_lines: int, most_words: int) -> list[str]:
    """Return the first candidates that fit beside the other lines. One is taken however long, if there is a line."""
    taken: list[str] = []
    for line in candidates:
        together = [*beside, *taken, line]
        if len(together) > most_lines:
            break
        if taken and _words(together) > most_words:
            break
        taken.append(line)
    return taken


def _words(lines: list[str]) -> int:
    return sum(len(line.split()) for line in lines)


def _consequences(events: list[Event], seat: int) -> list[Event]:
    """Return the events of the seat's own move, less what the move itself did. After a heading, the game acts."""
    own_doing = list(takewhile(lambda event: not event.heading, events))
    of_others = [event for event in own_doing if event.seat not in (seat, None)]
    return of_others + events[len(own_doing) :]


def recap_of_move(table: Table, seat: int | None, events: list[Event]) -> Recap | None:
    """Return what followed from the move that a player has just made. This needs no query."""
    if seat is None:
        return None
    return Recap(table, seat, _consequences(events, seat))


async def read_recap(table: Table, seat: int | None) -> Recap | None:
    """Read what followed from the seat's last move by hand, and all since. A spectator has no recap."""
    if seat is None:
        return None
    authors = await authors_of(table)
    events = []
    for move in await log.since_last_by_hand(table.tx, table.id, seat, _MOST_MOVES_READ):
        if authors.at(move.id)[seat].is_past:
            told = told_events(move, reader=None)
        elif move.seat == seat and move.source != "computer":
            told = _consequences(told_events(move, seat), seat)
        else:
            told = told_events(move, seat)
        events += authors.credited(move.id, told)
    return Recap(table, seat, events)
