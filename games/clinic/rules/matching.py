"""The assignment problem: the cheapest way to give each row of a table of costs a column of its own."""

from collections.abc import Sequence

IMPOSSIBLE = 10**9
_UNREACHED = 4 * IMPOSSIBLE
_NOBODY = -1


def cheapest(costs: Sequence[Sequence[int]]) -> list[int] | None:
    """Return a column for each row, or None if every way needs an `IMPOSSIBLE` cost."""
    if not costs:
        return []
    if len(costs) > len(costs[0]):
        return None
    matching = _Matching(costs)
    for row in range(len(costs)):
        matching.add(row)
    columns = [matching.owner.index(row) for row in range(len(costs))]
    if any(costs[row][column] >= IMPOSSIBLE for row, column in enumerate(columns)):
        return None
    return columns


class _Matching:
    """The Hungarian algorithm, which adds one row at a time by its shortest augmenting path."""

    def __init__(self, costs: Sequence[Sequence[int]]) -> None:
        self.costs = costs
        self.width = len(costs[0])
        self.row_potential = [0] * len(costs)
        # One spare column, after the real ones, holds the row that is being added.
        self.column_potential = [0] * (self.width + 1)
        self.owner = [_NOBODY] * (self.width + 1)

    def add(self, row: int) -> None:
        spare = self.width
        self.owner[spare] = row
        column, came_from = self._path_to_a_free_column()
        # Each row on the path moves one column along it.
        while column != spare:
            previous = came_from[column]
            self.owner[column] = self.owner[previous]
            column = previous

    def _path_to_a_free_column(self) -> tuple[int, list[int]]:
        """Return the free column that is cheapest to reach from the spare one, and each column's predecessor."""
        column = self.width
        came_from = [column] * self.width
        slack = [_UNREACHED] * self.width
        unvisited = list(range(self.width))
        visited = []
        while self.owner[column] != _NOBODY:
            visited.append(column)
            row = self.owner[column]
            costs, potential = self.costs[row], self.row_potential[row]
            for other in unvisited:
                reduced_cost = costs[other] - potential - self.column_potential[other]
                if reduced_cost < slack[other]:
                    slack[other] = reduced_cost
                    came_from[other] = column

            column = min(unvisited, key=slack.__getitem__)
            least_slack = slack[column]
            for other in visited:
                self.row_potential[self.owner[other]] += least_slack
                self.column_potential[other] -= least_slack
            for other in unvisited:
                slack[other] -= least_slack
            unvisited.remove(column)
        return column, came_from
