"""Trying a line of moves on a copy of the state. This uses no storage, so it can run outside the transaction."""

from functools import partial
from typing import NamedTuple

from tables.searching.trying import AppliedMove, try_line, try_saved
from tables.table import Table


class Rehearsal(NamedTuple):
    stored_state: bytes | None
    seat: int
    moves: list[AppliedMove]

    def holds_for(self, table: Table, seat: int) -> bool:
        return seat == self.seat and table.row.state == self.stored_state


def rehearse(table: Table, seat: int, line: str) -> Rehearsal:
    """Try moves joined by ";", and refuse them all if any is refused. The table is not changed."""
    return Rehearsal(table.row.state, seat, try_line(table.game, table.state, table.names, seat, line))


async def rehearse_in_worker(table: Table, seat: int, line: str) -> Rehearsal:
    game = table.game
    job = partial(try_saved, table.row.game, table.components, game.dump(table.state), table.names, seat, line)
    moves = await table.searcher.run(job)
    return Rehearsal(table.row.state, seat, [move._replace(state=table.load(move.state)) for move in moves])
