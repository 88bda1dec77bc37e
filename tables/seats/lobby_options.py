"""What a lobby offers its host, and how many seats it has if the host does not say."""

from collections.abc import Collection

from engine import AnyGame, Option
from engine.options import SWITCH
from tables.seats.lobby import fewest_players, set_options
from tables.seats.places import Place
from tables.table import Table


def default_seats(game: AnyGame, place: Place, computers: int) -> int:
    """Return every seat for a game among people in a server, and otherwise just the host's and the computers'."""
    if place.guild_id and not computers:
        return game.seats[-1]
    return 1 + computers


def offered_options(table: Table) -> list[Option]:
    """Return the options that matter with some number of players that this table could start with."""
    capacity = table.row.capacity
    player_counts = range(fewest_players(capacity), capacity + 1)
    return [option for option in table.game.options if any(map(option.applies, player_counts))]


def offered_switches(table: Table) -> list[Option]:
    return [option for option in offered_options(table) if option.values == SWITCH]


def set_switches(table: Table, user_id: int, switched_on: Collection[str]) -> None:
    """Turn the named switches on, and the other offered ones off."""
    values = {option.name: "on" if option.name in switched_on else "off" for option in offered_switches(table)}
    set_options(table, user_id, values)
