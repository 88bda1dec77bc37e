"""One table, loaded for one transaction. Afterwards it can still be read, as a snapshot."""

from collections.abc import Iterable
from copy import copy
from functools import cached_property
from typing import NamedTuple

import msgspec

from engine import AnyGame, Components, Event
from engine.game import AnyState, AnyView
from games import CATALOG
from render.names import told_apart
from render.orders import Marks, Order, all_pictures, order_of
from render.picture import Picture, Player
from storage import outbox, table_rows, timers
from storage.club.invitations import InvitationRow
from storage.database import Transaction
from storage.log import MoveRow
from storage.outbox import PostRow
from storage.table_rows import Pause, SeatRow, Status, TableRow
from storage.timers import TimerKind, TimerRow
from tables.posts import Notice, Post, encode_post, is_aside
from tables.refusals import NotStarted, Refused
from tables.seat import Seat
from tables.workers import Workers

NO_HOST = 0
"""A table that the club opened has this for its host, so its players decide everything by vote."""


class Person(NamedTuple):
    id: int
    name: str
    handle: str = ""


class Outline(NamedTuple):
    """This is what a list of tables would say of one. No move changes it, except the last of a game."""

    status: Status
    pause: Pause
    host_id: int
    guild_id: int | None
    channel_id: int
    lobby_message_id: int | None
    needs_thread: bool
    hints: bool
    pace: float
    private: bool
    users: tuple[int | None, ...]
    computers: tuple[str, ...]
    """This and `users` have an entry for each seat."""


class _SeatsView(NamedTuple):
    state: AnyState
    seat: int | None
    view: AnyView


def find_game(key: str) -> AnyGame:
    if key not in CATALOG:
        raise Refused(f"This bot does not have the game “{key}”.")
    return CATALOG[key]


def game_title_of(row: TableRow) -> str:
    return CATALOG[row.game].title if row.game in CATALOG else row.game


def title_of(row: TableRow) -> str:
    return f"{game_title_of(row)} #{row.id}"


class Table:
    def __init__(
        self,
        tx: Transaction,
        row: TableRow,
        seats: list[SeatRow],
        components: Components | None,
        now: float,
        searcher: Workers,
    ) -> None:
        self.tx = tx
        self.id = row.id
        self.row = row
        self.seats = [Seat(seat_row) for seat_row in seats]
        self.components = components
        self.now = now
        self.searcher = searcher
        """This worker takes the game's long searches, once the session has ended."""
        self.invitations: list[InvitationRow] = []
        """Only a lobby has these loaded."""
        self.posts: list[Post] = []
        """These are the posts that this transaction adds to the outbox."""
        self.latest_move: MoveRow | None = None
        """This transaction logged this move last."""
        self.next_timer: float | None = None
        """This is when the earliest timer that this transaction set is due."""
        self._stored_row = copy(row)
        self._stored_seats = seats
        self._has_saved_changes = False
        self._latest_view: _SeatsView | None = None

    # The game.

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
    def state(self) -> AnyState:
        """The state is loaded only when needed, so that a table whose rules are broken can still be ended.

        A move replaces it with another, and never changes it in place.
        """
        if self.row.state is not None:
            return self.load(self.row.state)
        if self.row.live:
            raise NotStarted(self.id)
        raise Refused("This game has not started.")

    def load(self, state: bytes) -> AnyState:
        return self.game.load(state, self.components)

    def view(self, seat: int | None) -> AnyView:
        """Return the seat's view, which is shared and must not be changed. One click asks for it several times."""
        latest = self._latest_view
        if latest is None or latest.state is not self.state or latest.seat != seat:
            latest = self._latest_view = _SeatsView(self.state, seat, self.game.view(self.state, seat))
        return latest.view

    def pictures(self, view: AnyView) -> list[Picture]:
        return all_pictures(self.game, self.components, view, self.players)

    def order(self, view: AnyView, subjects: Iterable[str], marks: Marks = ()) -> Order:
        return order_of(self.game, self.components, view, self.players, marks, subjects)

    # The seats.

    @property
    def players(self) -> list[Player]:
        return [Player(name, seat.handle) for name, seat in zip(self.names, self.seats, strict=True)]

    @property
    def names(self) -> list[str]:
        """Return the name to show for each seat. Players of the same name have their handles added."""
        return told_apart([(seat.name, seat.handle) for seat in self.seats])

    @property
    def short_names(self) -> list[str]:
        """Return the names for a panel, where every word counts."""
        return told_apart([(seat.short_name, seat.handle) for seat in self.seats])

    @property
    def users(self) -> list[int]:
        return [seat.user_id for seat in self.seats if seat.user_id]

    @property
    def waiting(self) -> list[int]:
        return [seat.number for seat in self.seats if seat.is_waited_on]

    @property
    def people_waited_on(self) -> list[int]:
        return [seat.number for seat in self.seats if seat.is_waited_on and not seat.computer]

    @property
    def computer_due(self) -> int | None:
        """Return the seat whose computer should move now."""
        computers = [seat.number for seat in self.seats if seat.is_waited_on and seat.computer]
        if not computers or self.row.pause:
            return None
        if self.people_waited_on and self.game.people_first:
            return None
        return computers[0]

    @property
    def plays_quick(self) -> bool:
        """Return whether the quick draft applies. Someone who plays alone or with computers keeps nobody waiting."""
        people = [seat for seat in self.seats if not seat.computer]
        return self.row.quick and len(people) > 1

    def seat_of(self, user_id: int) -> int | None:
        for seat in self.seats:
            if seat.user_id == user_id:
                return seat.number
        return None

    def invitation_of(self, user_id: int) -> InvitationRow | None:
        for invitation in self.invitations:
            if invitation.guest_id == user_id:
                return invitation
        return None

    def own_seat(self, user_id: int) -> int:
        """Return the user's seat, and refuse a spectator."""
        seat = self.seat_of(user_id)
        if seat is None:
            raise Refused("You have no seat at this table, so you can only watch. Try /board or /log.")
        return seat

    @property
    def places(self) -> list[int]:
        """Return each seat's place in a finished game: winners first, then by score. Ties share, as in 1, 2, 2, 4."""
        merits = [(seat.row.won, seat.score or 0) for seat in self.seats]
        return [1 + sum(other > merit for other in merits) for merit in merits]

    # The table's status.

    @property
    def outline(self) -> Outline:
        row = self.row
        return Outline(
            row.status,
            row.pause,
            row.host_id,
            row.guild_id,
            row.channel_id,
            row.lobby_message_id,
            row.needs_thread,
            row.hints,
            row.pace,
            row.private,
            users=tuple(seat.user_id for seat in self.seats),
            computers=tuple(seat.computer for seat in self.seats),
        )

    def check_live(self) -> None:
        """Refuse unless the table is in its lobby or its game is under way."""
        if self.row.pruned:
            raise Refused("This game is over. /board still shows it, and /game new opens another.")
        if not self.row.live:
            raise Refused("This game is over. /board and /log still show it, and /game new opens another.")

    def check_playing(self) -> None:
        """Refuse unless the game is under way. It may be paused."""
        self.check_live()
        if self.row.status is Status.LOBBY:
            raise NotStarted(self.id)

    def check_running(self) -> None:
        """Refuse unless the game is under way and not paused."""
        self.check_playing()
        if self.row.pause:
            raise Refused(f"This table is paused. {self.pause_advice}")

    @property
    def pause_advice(self) -> str:
        if self.row.cut_off:
            advice = "Once that is mended, use /game resume. Or use /game move in another channel."
        else:
            advice = "Any player can use /game resume."
        return f"{self.row.pause_cause} {advice}"

    @property
    def waited_until(self) -> float:
        """Return the time up to which waiting counts. A pause stops that clock, but falling asleep does not."""
        if self.row.pause in (Pause.NONE, Pause.ASLEEP):
            return self.now
        return self.row.paused_at

    # What the transaction stores.

    def say(self, text: str, seat: int | None = None) -> None:
        """Owe the thread one line of news. If it is about a seat, that seat's name goes before it."""
        self.posts.append(Notice(Event(text, seat)))

    async def set_timer(self, kind: TimerKind, due: float, user_id: int = 0, note: str = "") -> None:
        await timers.put(self.tx, TimerRow(table_id=self.id, kind=kind, user_id=user_id, due=due, note=note))
        if self.next_timer is None or due < self.next_timer:
            self.next_timer = due

    @property
    def _seat_rows(self) -> list[SeatRow]:
        return [seat.row for seat in self.seats]

    @property
    def _has_unsaved_changes(self) -> bool:
        return self.row != self._stored_row or self._seat_rows != self._stored_seats

    @property
    def changed(self) -> bool:
        return self._has_saved_changes or self._has_unsaved_changes

    async def save_rows(self) -> None:
        """Write the table's own row and its seats, so that queries in this transaction see them."""
        if not self._has_unsaved_changes:
            return
        self._has_saved_changes = True
        await table_rows.update(self.tx, self.row, self._stored_row)
        await table_rows.update_seats(self.tx, self._seat_rows, self._stored_seats)
        self._stored_row = copy(self.row)
        self._stored_seats = self._seat_rows

    async def save_posts(self) -> None:
        for post in self.posts:
            row = PostRow(
                table_id=self.id, kind=post.kind, aside=is_aside(post), body=encode_post(post), owed_at=self.now
            )
            await outbox.add(self.tx, row)
