"""The shape of a season: how many rounds it has, how large its tables are, and who plays in the final."""

from collections.abc import Sequence

from msgspec import Struct

from engine.game import AnyGame

FEWEST_ENTRANTS = 3
MOST_ENTRANTS = 64
LARGEST_SHORT_SEASON = 16
SHORT_ROUNDS = 3
LONG_ROUNDS = 4
MOST_FINALISTS = 4

Lineup = tuple[int, ...]
"""The entrants at one table, in seat order. The first of them goes first."""


class Format(Struct, frozen=True):
    """What a season needs to know of its game."""

    seats: range
    team: bool = False
    """The game is co-operative."""
    medals: tuple[str, ...] = ()
    """A team can earn these, lowest first."""


def format_of(game: AnyGame) -> Format:
    return Format(game.seats, game.cooperative, game.medals)


def rounds_for(entrants: int) -> int:
    """Return the number of rounds before the final. A large field needs one more to sort it."""
    return SHORT_ROUNDS if entrants <= LARGEST_SHORT_SEASON else LONG_ROUNDS


def table_sizes(entrants: int, seats: range) -> list[int]:
    """Split the entrants among the fewest tables, as evenly as can be, largest first."""
    if entrants < 2:
        raise ValueError(f"A round needs two players, and has {entrants}.")
    tables = -(-entrants // seats[-1])
    smaller, spare = divmod(entrants, tables)
    if smaller < max(2, seats[0]):
        raise ValueError(f"{entrants} players cannot all sit at tables of {max(2, seats[0])} to {seats[-1]}.")
    return [smaller + 1] * spare + [smaller] * (tables - spare)


def final_tables(best_first: Sequence[int], form: Format) -> list[Lineup]:
    """Seat the final from those who are still in the season, of whom there must be two.

    Rivals share one table, where the leader goes first. A co-operative final is between two teams of equal size.
    """
    if len(best_first) < 2:
        raise ValueError(f"A final needs two players, and has {len(best_first)}.")
    if not form.team:
        finalists = min(len(best_first) // 2, MOST_FINALISTS, form.seats[-1])
        return [tuple(best_first[: max(finalists, 2, form.seats[0])])]
    if len(best_first) < MOST_FINALISTS:
        return [(best_first[0],), (best_first[1],)]
    first, second, third, fourth = best_first[:MOST_FINALISTS]
    return [(first, fourth), (second, third)]
