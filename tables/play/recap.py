"""What has happened since a player's last visit, in a few short lines."""

from itertools import takewhile
from typing import NamedTuple

from engine import Event, who
from engine.events import named
from storage import log
from storage.log import MoveRow
from tables.durations import VISIT_LASTS
from tables.play.after_move import NOTE_OPENINGS
from tables.play.authors import authors_of
from tables.play.log import told_events
from tables.seat import Seat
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
    played_for: list[str]
    """These lines tell what plans and preferences played."""

    def lines(self, after_move: bool = False) -> list[str]:
        """Return what touched the player, then what a plan played for them, and then the latest on each of the rest.

        After a move, one line is left for confirming it.
        """
        most = MOST_LINES - 1 if after_move else MOST_LINES
        events = [event for event in self.events if not event.heading]
        own = [self._worded(event) for event in events if event.seat == self.seat]
        naming = [self._worded(event) for event in events if self._only_names_player(event)]
        rest = [event for event in events if event.seat != self.seat and who(self.seat) not in event.text]
        newest_first = [self._worded(event) for event in _latest_of_each_seat(rest)]

        room_for_plans = max(most - 1, 1) if own else most
        played_for = _defaults_joined(self.played_for[-room_for_plans:])
        touching = _first_that_fit([*own, *naming], played_for, most, _WORDS_ON_THE_PLAYER)
        lines = [*touching, *played_for]
        latest = _first_that_fit(newest_first, lines, most, _WORDS_ON_OTHERS)
        has_other_news = after_move or bool(lines)
        if has_other_news and _words([*lines, *latest]) > _WORDS_ON_OTHERS:
            return lines
        return [*lines, *reversed(latest)]

    def _only_names_player(self, event: Event) -> bool:
        return event.seat != self.seat and who(self.seat) in event.text

    def _worded(self, event: Event) -> str:
        text = named(event.text, self.table.short_names)
        if event.seat is None:
            return text
        if event.seat == self.seat:
            # Events are in the third person, so "You" cannot go before one.
            return text[:1].upper() + text[1:]
        return f"{self.table.short_names[event.seat]}: {text}"


def _defaults_joined(lines: list[str]) -> list[str]:
    """Tell a run of defaults, such as one for each car, in one line."""
    opening = NOTE_OPENINGS["default"]
    joined: list[str] = []
    for line in lines:
        if joined and joined[-1].startswith(opening) and line.startswith(opening):
            joined[-1] += ";" + line.removeprefix(opening)
        else:
            joined.append(line)
    return joined


def _latest_of_each_seat(events: list[Event]) -> list[Event]:
    """Return them newest first. What is about no seat counts as one more."""
    latest: dict[int | None, Event] = {}
    for event in reversed(events):
        latest.setdefault(event.seat, event)
    return list(latest.values())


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
    return Recap(table, seat, _consequences(events, seat), table.seats[seat].played_for.splitlines())


async def recap_for_visit(table: Table, seat: int | None) -> Recap | None:
    """Note the player's visit, and read what has happened since the one before. A spectator has no recap."""
    if seat is None:
        return None
    player = table.seats[seat]
    moves = await log.since_last_by_hand(table.tx, table.id, seat, _MOST_MOVES_READ)
    _note_visit(player, moves, table.now)
    news = _news_among(moves, player)

    authors = await authors_of(table)
    events = []
    for move in news:
        if authors.at(move.id)[seat].is_past:
            told = told_events(move, reader=None)
        elif move.seat == seat and move.source != "computer":
            told = _consequences(told_events(move, seat), seat)
        else:
            told = told_events(move, seat)
        events += authors.credited(move.id, told)
    return Recap(table, seat, events, _played_for(player, news))


def _note_visit(player: Seat, moves: list[MoveRow], now: float) -> None:
    """Change nothing unless a move has been played since the player last looked, so that old news stays till then."""
    last_looked = player.row.visited_at
    if not moves or moves[-1].played_at <= last_looked:
        return
    if now - last_looked >= VISIT_LASTS:
        player.start_recap_at(last_looked)
    player.note_visit(now)


def _news_among(moves: list[MoveRow], player: Seat) -> list[MoveRow]:
    """Return the moves since the last visit. The player saw their own as they made it, so it yields on a later one."""
    news = [move for move in moves if move.played_at > player.row.recap_since]
    if len(news) < 2:
        return news
    first = news[0]
    is_own = first.seat == player.number and not first.source
    if is_own and player.row.visited_at - first.played_at >= VISIT_LASTS:
        return news[1:]
    return news


def _played_for(player: Seat, news: list[MoveRow]) -> list[str]:
    """Return the seat's latest lines on automatic moves, one for each such move in the news."""
    automatic = [move for move in news if move.seat == player.number and move.source in NOTE_OPENINGS]
    if not automatic:
        return []
    return player.played_for.splitlines()[-len(automatic) :]
