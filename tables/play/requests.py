"""What a table asks of a person now: their turn, picks to rank, or nothing."""

import logging
from collections.abc import Iterable
from typing import NamedTuple

from engine import Plan
from engine.events import named
from storage import people, plans, table_rows
from storage.database import Transaction
from storage.table_rows import Status
from tables.play.auto_moves import Asked, asked_now, habits_in_force
from tables.seat import Seat
from tables.table import Table

log = logging.getLogger(__name__)


class Request(NamedTuple):
    table: Table
    seat: Seat
    since: float
    plan: Plan | None = None
    """These picks are to be ranked. With none, it is the person's turn."""

    @property
    def is_turn(self) -> bool:
        return self.plan is None

    @property
    def words(self) -> str:
        """Say what is to be decided, which may take a player's name but no secret. It needs no transaction."""
        return self.words_naming(self.table.short_names)

    def words_naming(self, names: list[str]) -> str:
        """Say what is to be decided, with these names for the seats."""
        if self.plan is None:
            return _turn_words(self.table, self.seat, names)
        return ranking_words(self.plan)


def expect_wishes(table: Table, seats: Iterable[int]) -> None:
    """Have the table's plans, and the settings and preferences of these seats' players, read with the next query."""
    plans.expect(table.tx, table.id)
    for number in seats:
        if user_id := table.seats[number].player_id:
            people.expect(table.tx, user_id)
            people.expect_habits(table.tx, user_id, table.row.game)


def expect_requests(tx: Transaction, user_id: int) -> None:
    """Have all that `request_of` needs of the person's live tables read with the next query."""
    table_rows.expect_live_for(tx, user_id)
    plans.expect_where_invited(tx, user_id)
    people.expect_habits_where_invited(tx, user_id)


async def request_of(table: Table, user_id: int) -> Request | None:
    """Return what the table asks of the person, if it is worth their coming."""
    number = table.seat_of(user_id)
    if number is None or not _can_be_asked(table, table.seats[number]):
        return None
    seat = table.seats[number]
    if seat.waiting_since is not None:
        return Request(table, seat, seat.waiting_since)
    # A seat is invited as soon as it has picks to rank, so most tables need not load their state.
    if not seat.invitations:
        return None
    try:
        asked = await asked_ahead(table, seat)
    except Exception:
        log.exception("Table %s: could not say what is to be ranked", table.id)
        return None
    if not asked.is_worth_a_ping:
        return None
    first_shown = next(plan for plan in asked.plans if plan.shown)
    return Request(table, seat, seat.row.invited_at, first_shown)


def ranking_words(plan: Plan) -> str:
    return f"Rank picks · {plan.title}"


async def ranks_ahead(table: Table, seat: Seat) -> bool:
    """Return whether the seat's player takes part in a quick draft."""
    if not table.plays_quick or not seat.player_id:
        return False
    person = await people.get(table.tx, seat.player_id)
    return not person.ask_in_turn


async def asked_ahead(table: Table, seat: Seat) -> Asked:
    """Return the plans that the seat's player is asked to rank, apart from any turn."""
    expect_wishes(table, [seat.number])
    if not _can_be_asked(table, seat) or not await ranks_ahead(table, seat):
        return Asked(turn=False, plans=[])
    answered = await plans.of_table(table.tx, table.id)
    habits = await habits_of(table, seat)
    return asked_now(table.game, table.state, seat.number, answered, habits)._replace(turn=False)


async def habits_of(table: Table, seat: Seat) -> dict[str, str]:
    """Return the standing preferences and defaults that answer for the seat's player."""
    if not seat.player_id:
        return {}
    chosen = await people.habits(table.tx, seat.player_id, table.game.key)
    return habits_in_force(table.game, chosen, table.plays_quick)


def _can_be_asked(table: Table, seat: Seat) -> bool:
    return table.row.status is Status.PLAYING and not table.row.pause and bool(seat.player_id)


def _turn_words(table: Table, seat: Seat, names: list[str]) -> str:
    """One table whose rules are broken must not spoil a list of tables."""
    try:
        return named(table.game.prompt(table.view(seat.number)), names)
    except Exception:
        log.exception("Table %s: could not say what is to be decided", table.id)
        return "Your turn"
