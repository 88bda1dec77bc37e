"""Which tables are rated."""

from enum import StrEnum

from games import CATALOG
from storage.club import ratings
from storage.table_rows import Status
from tables.seat import Seat
from tables.table import Table


class Unrated(StrEnum):
    """Each of these says why a table is not rated."""

    COMPONENTS = "its components are changed"
    COMPUTER = "a computer has a seat"
    HINTS = "hints are on"
    MOVED = "it has left its server"
    TOO_FEW = "fewer than two of its players are on the ladder"


def has_a_ladder(table: Table) -> bool:
    """Return whether the table is in a server, with several seats at a competitive game."""
    game = CATALOG.get(table.row.game)
    return bool(table.row.guild_id) and table.row.capacity > 1 and game is not None and not game.cooperative


def against_the_rules(table: Table) -> Unrated | None:
    """Return what keeps a table from being rated, whoever plays at it."""
    if has_changed_components(table):
        return Unrated.COMPONENTS
    if any(seat.computer for seat in table.seats):
        return Unrated.COMPUTER
    if table.row.hints:
        return Unrated.HINTS
    return None


def has_changed_components(table: Table) -> bool:
    if table.row.status is Status.LOBBY:
        return table.components not in (None, table.game.components)
    return table.row.corrected


def why_lobby_is_unrated(table: Table) -> Unrated | None:
    reason = against_the_rules(table)
    if reason is None and not table.row.rated:
        return Unrated.TOO_FEW
    return reason


async def seats_on_ladder(table: Table) -> list[Seat]:
    """Return the seats of the people who have not chosen to stay off this server's ladder."""
    assert table.row.guild_id
    seats = []
    for seat in table.seats:
        if seat.user_id:
            player = await ratings.player(table.tx, table.row.guild_id, seat.user_id)
            if player is None or not player.stays_off:
                seats.append(seat)
    return seats


async def would_be_rated(table: Table) -> bool:
    """Return whether the table would be rated if it began now. A host who waits alone is expected to get company."""
    if not has_a_ladder(table) or against_the_rules(table):
        return False
    return len(await seats_on_ladder(table)) >= min(2, len(table.seats))
