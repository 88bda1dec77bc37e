"""One table, loaded for one transaction. Afterwards it can still be read, as a snapshot."""

from collections.abc import Iterable, Sequence
from copy import copy
from functools import cached_property
from typing import Any, NamedTuple

import msgspec

from engine import AnyGame, Components, Event
from games import CATALOG
from render import ARTISTS
from render.picture import Picture, Player
from storage import outbox, table_rows, timers
from storage.database import Transaction
from storage.outbox import PostRow
from storage.table_rows import Pause, SeatRow, Status, TableRow
from storage.timers import Timer, TimerRow
from tables.posts import Post


class Refused(Exception):
    """The host will not do that. The message says why, in plain text, to whoever asked."""

    def __init__(self, reason: str, channels: Sequence[int] = ()) -> None:
        super().__init__(reason)
        self.channels = channels
        """To be listed after the reason."""


class Person(NamedTuple):
    id: int
    name: str
    handle: str = ""


def find_game(key: str) -> AnyGame:
    if key not in CATALOG:
        raise Refused(f"This bot does not have the game “{key}”.")
    return CATALOG[key]


def title_of(row: TableRow) -> str:
    return f"{CATALOG[row.game].title if row.game in CATALOG else row.game} #{row.id}"


class Table:
    def __init__(
        self, tx: Transaction, row: TableRow, seats: list[SeatRow], components: Components | None, now: float
    ) -> None:
        self.tx, self.row, self.seats, self.components, self.now = tx, row, seats, components, now
        self.id = row.id
        self.posts: list[Post] = []
        """Owed by this transaction."""
        self.next_timer: float | None = None
        """The earliest that this transaction set."""
        self._stored = copy(row), [copy(seat) for seat in seats]

    @property
    def game(self) -> AnyGame:
        return find_game(self.row.game)

    @property
    def title(self) -> str:
        return title_of(self.row)

    @property
    def options(self) -> dict[str, str]:
        return msgspec.json.decode(self.row.options, type=dict[str, str])

    @options.setter
    def options(self, options: dict[str, str]) -> None:
        self.row.options = msgspec.json.encode(options).decode()

    @cached_property
    def state(self) -> Any:
        """Loaded only when needed, so that a table whose rules are broken can still be ended."""
        if self.row.state is None:
            raise Refused("This game has not started." + (" Press Start in its lobby." if self.row.live else ""))
        return self.load(self.row.state)

    def load(self, state: bytes) -> Any:
        return self.game.load(state, self.components)

    def view(self, seat: int | None) -> Any:
        return self.game.view(self.state, seat)

    def pictures(self, view: Any, marks: Iterable[tuple[str, str]] = ()) -> list[Picture]:
        return ARTISTS[self.row.game](view, self.players, dict(marks))

    @property
    def players(self) -> list[Player]:
        return [Player(seat.name, seat.handle) for seat in self.seats]

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def waiting(self) -> list[int]:
        return [seat.seat for seat in self.seats if seat.waiting_since is not None]

    @property
    def people_waited_on(self) -> list[int]:
        return [number for number in self.waiting if not self.seats[number].computer]

    @property
    def computer_due(self) -> int | None:
        """The seat whose computer should move now."""
        due = [number for number in self.waiting if self.seats[number].computer]
        if not due or self.row.pause or (self.people_waited_on and self.game.people_first):
            return None
        return due[0]

    def seat_of(self, user_id: int) -> int | None:
        return next((seat.seat for seat in self.seats if seat.user_id == user_id), None)

    def own_seat(self, user_id: int) -> int:
        if (seat := self.seat_of(user_id)) is None:
            raise Refused("You have no seat at this table, so you can only watch. Try /board or /log.")
        return seat

    def check_live(self) -> None:
        if not self.row.live:
            raise Refused("This game is over. /board and /log still show it, and /game new opens another.")

    def check_playing(self) -> None:
        self.check_live()
        if self.row.status is Status.LOBBY:
            raise Refused("This game has not started. Press Start in its lobby.")

    def check_running(self) -> None:
        self.check_playing()
        if self.row.pause:
            raise Refused(f"This table is paused. {self.pause_advice}")

    @property
    def pause_advice(self) -> str:
        way = "Once that is mended, use /game resume. Or use /game move in another channel."
        return f"{self.row.pause_cause} {way if self.row.cut_off else 'Any player can use /game resume.'}"

    @property
    def awake_until(self) -> float:
        """Now, or when a pause began. A table that fell asleep has gone on waiting."""
        return self.now if self.row.pause in (Pause.NONE, Pause.ASLEEP) else self.row.paused_at

    @property
    def users(self) -> list[int]:
        return [seat.user_id for seat in self.seats if seat.user_id]

    async def set_timer(self, kind: Timer, due: float, user_id: int = 0, note: str = "") -> None:
        await timers.put(self.tx, TimerRow(table_id=self.id, kind=kind, user_id=user_id, due=due, note=note))
        self.next_timer = min(due, self.next_timer or due)

    def say(self, text: str, seat: int | None = None) -> Post:
        self.posts.append(post := Post(events=[Event(text, seat)]))
        return post

    @property
    def changed(self) -> bool:
        return (self.row, self.seats) != self._stored

    async def save(self) -> None:
        await table_rows.update(self.tx, self.row, self._stored[0])
        await table_rows.update_seats(self.tx, self.seats, self._stored[1])
        for post in self.posts:
            await outbox.add(self.tx, PostRow(table_id=self.id, aside=post.aside, body=post.encode()))
