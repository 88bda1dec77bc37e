"""The cheapest way to give each of some people a place of their own."""

from collections.abc import Sequence

IMPOSSIBLE = 10**9


def cheapest(costs: Sequence[Sequence[int]]) -> list[int] | None:
    """A column for each row, by shortest augmenting paths. None if every way needs an `IMPOSSIBLE` cost."""
    if not costs:
        return []
    if len(costs) > (width := len(costs[0])):
        return None
    row_price, column_price = [0] * len(costs), [0] * (width + 1)
    owner = [-1] * (width + 1)
    for row in range(len(costs)):
        owner[width], column = row, width
        slack, came_from, unseen = [IMPOSSIBLE * 4] * width, [width] * width, list(range(width))
        seen = []
        while owner[column] >= 0:
            seen.append(column)
            held = owner[column]
            for other in unseen:
                if (reduced := costs[held][other] - row_price[held] - column_price[other]) < slack[other]:
                    slack[other], came_from[other] = reduced, column
            column = min(unseen, key=slack.__getitem__)
            step = slack[column]
            for other in seen:
                row_price[owner[other]] += step
                column_price[other] -= step
            for other in unseen:
                slack[other] -= step
            unseen.remove(column)
        while column != width:
            owner[column], column = owner[came_from[column]], came_from[column]
    chosen = [owner.index(row) for row in range(len(costs))]
    return None if any(costs[row][column] >= IMPOSSIBLE for row, column in enumerate(chosen)) else chosen
