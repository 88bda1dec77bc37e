"""One seat at a table. Its row is frozen, so the methods here are the only way to change it."""

from typing import Self

from msgspec.structs import replace

from storage.table_rows import SeatRow

_AUTO_MOVES_KEPT = 20


class Seat:
    """A seat's revision only grows. A control carries it, and is stale once the seat has a later one."""

    __slots__ = ("_row",)

    def __init__(self, row: SeatRow) -> None:
        self._row = row

    @classmethod
    def new(cls, table_id: int, number: int, user_id: int | None = None, name: str = "", handle: str = "") -> Self:
        return cls(SeatRow(table_id=table_id, seat=number, user_id=user_id, name=name, handle=handle))

    def _change(self, **columns: object) -> None:
        self._row = replace(self._row, **columns)

    @property
    def row(self) -> SeatRow:
        return self._row

    @property
    def number(self) -> int:
        """Seats are numbered from 0, and shown to players from 1."""
        return self._row.seat

    # Who sits here.

    @property
    def user_id(self) -> int | None:
        return self._row.user_id

    @property
    def name(self) -> str:
        return self._row.name

    @property
    def short_name(self) -> str:
        """Return the name, without a computer's level."""
        if self.belongs_to_computer:
            return self.name.removesuffix(f" ({self.computer})")
        return self.name

    @property
    def handle(self) -> str:
        return self._row.handle

    @property
    def computer(self) -> str:
        """Return the level of the computer that plays here, or "" if none does."""
        return self._row.computer

    @property
    def player_id(self) -> int | None:
        """Return the person who makes this seat's moves. A lent seat has a user, but no player."""
        if self.computer:
            return None
        return self.user_id

    @property
    def belongs_to_computer(self) -> bool:
        """Return whether a computer has the seat as its own, and not on loan."""
        return bool(self.computer) and not self.user_id

    @property
    def is_open(self) -> bool:
        return not self.user_id and not self.computer

    def renumber(self, number: int) -> None:
        self._change(seat=number)
        if self.computer:
            self.give_to_computer(self.computer)

    def vacate(self) -> None:
        """Leave the seat open. If the game was waiting on it, it still is."""
        self._change(user_id=None, name=f"Open seat {self.number + 1}", handle="", computer="", notes="")
        # The seat's invitations stay, so that a newcomer is shown what is still to be ranked.
        self._change(played_for="", pinged_for="", nudged_at=None, heard_at=None)
        self._forget_visits()
        self.restart_pings()

    def give_to_newcomer(self, user_id: int, name: str, handle: str) -> None:
        self._change(user_id=user_id, name=name, handle=handle, replaced=True)

    def give_to_computer(self, level: str) -> None:
        self._change(computer=level, name=f"Computer {self.number + 1} ({level})", handle="")

    def lend(self, level: str) -> None:
        self._change(computer=level, notes="", pinged_for="")
        self.raise_revision()

    def take_back(self) -> None:
        self._change(computer="", notes="")

    def anonymise(self) -> None:
        self._change(user_id=None, name=f"Player {self.number + 1}", handle="", played_for="")
        self._forget_visits()
        # A lent seat with no user would pass for a computer's own.
        self.take_back()

    # The revision, and being waited on.

    @property
    def revision(self) -> int:
        return self._row.revision

    @property
    def waiting_since(self) -> float | None:
        return self._row.waiting_since

    @property
    def silent_since(self) -> float | None:
        """Return when the wait began or, if that is later, when the player was last heard from in it."""
        if self._row.waiting_since is None:
            return None
        return max(self._row.waiting_since, self._row.heard_at or 0)

    @property
    def is_waited_on(self) -> bool:
        return self._row.waiting_since is not None

    def raise_revision(self) -> None:
        """Make the seat's controls stale, along with any ping that is still on its way."""
        self._change(revision=self.revision + 1)

    def raise_revision_to(self, least: int) -> None:
        self._change(revision=max(self.revision, least))

    def start_waiting(self, now: float) -> None:
        self._change(waiting_since=now, heard_at=None)
        self.restart_pings()

    def stop_waiting(self) -> None:
        self._change(waiting_since=None, heard_at=None)
        self.restart_pings()

    def count_wait_from(self, moment: float) -> None:
        """Spare a player who has just sat down the time that the seat was waited on before."""
        if self.is_waited_on:
            self._change(waiting_since=moment)

    def discount_pause(self, seconds: float, now: float) -> None:
        """Take a pause off the time that the seat has been waited on, because it was not the player's silence."""
        if self._row.waiting_since is not None:
            self._change(waiting_since=min(now, self._row.waiting_since + seconds))
        if self._row.heard_at is not None:
            self._change(heard_at=min(now, self._row.heard_at + seconds))

    # Pings.

    @property
    def pings_sent(self) -> int:
        """Return how many pings and reminders have arrived in this wait."""
        return self._row.calls

    def note_ping(self, now: float) -> None:
        self._change(calls=self.pings_sent + 1, called_at=now, snoozed_until=None)

    def note_early_reminder(self, now: float) -> None:
        """Another table's reminder has named this one, so its gap begins again without growing."""
        self._change(called_at=now, snoozed_until=None)

    def note_presence(self, now: float) -> None:
        """The player has just seen that it is their turn, which stands for the first ping of a new run."""
        self._change(heard_at=now, calls=0)
        self.note_ping(now)

    def note_nudge(self, now: float) -> None:
        self._change(nudged_at=now)

    def snooze(self, until: float) -> None:
        self._change(calls=max(self.pings_sent, 1), snoozed_until=until)

    def restart_pings(self) -> None:
        """Forget the pings so far, and outdate any that is on its way."""
        self._change(calls=0, snoozed_until=None)
        self.raise_revision()

    # Visits.

    def note_visit(self, now: float) -> None:
        self._change(visited_at=now)

    def start_recap_at(self, moment: float) -> None:
        self._change(recap_since=moment)

    def _forget_visits(self) -> None:
        self._change(visited_at=0, recap_since=0)

    # Plans and preferences.

    @property
    def played_for(self) -> str:
        """Return a line for each move that a plan or a preference has made since the player's own last move."""
        return self._row.played_for

    def note_auto_move(self, line: str) -> None:
        lines = [*self.played_for.splitlines(), line]
        self._change(played_for="\n".join(lines[-_AUTO_MOVES_KEPT:]))

    def forget_auto_moves(self) -> None:
        self._change(played_for="")

    @property
    def invitations(self) -> list[str]:
        """Return the keys of the plans that the player has been invited to make."""
        return self._row.invited.split()

    def note_invitations(self, plan_keys: list[str], now: float) -> None:
        any_new = not set(plan_keys) <= set(self.invitations)
        if any_new and self.pinged_for not in plan_keys:
            self._change(invited_at=now)
        self._change(invited=" ".join(plan_keys))

    def forget_invitations(self) -> None:
        self._change(invited="")

    @property
    def pinged_for(self) -> str:
        """Return the key of the plan that the player was pinged to rank and has not answered, or ""."""
        return self._row.pinged_for

    def note_ranking_ping(self, plan_key: str) -> None:
        self._change(pinged_for=plan_key)

    def forget_ranking_ping(self) -> None:
        self._change(pinged_for="")

    # The result and its caveats.

    @property
    def score(self) -> int | None:
        return self._row.score

    def set_result(self, score: int, won: bool) -> None:
        self._change(score=score, won=won)

    def note_computer_move(self, notes: str) -> None:
        self._change(notes=notes, assisted=True)

    def note_hint(self) -> None:
        self._change(hinted=True)

    def note_replacement(self) -> None:
        self._change(replaced=True)
