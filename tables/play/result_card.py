"""A finished table's result card, made from its checkpoints."""

import asyncio
from collections.abc import Sequence

from engine.finale import finale_of
from render.picture import Picture
from render.result import result_picture
from storage import log
from storage.table_rows import Status
from tables.host import Host
from tables.table import Table


async def stored_result_card(host: Host, table: Table) -> Picture | None:
    """Return the card of a table whose game was played to its end."""
    if table.row.status is not Status.FINISHED:
        return None
    async with host.session() as session:
        checkpoints = await log.checkpoints(session.tx, table.id)
    if table.row.pruned and table.row.state:
        checkpoints = [table.row.state]
    return await asyncio.to_thread(result_card, table, checkpoints)


def result_card(table: Table, checkpoints: Sequence[bytes]) -> Picture | None:
    """Return the card, if the last checkpoint has a result. It loads every checkpoint, so keep it off the loop."""
    game = table.game
    result = game.result(table.load(checkpoints[-1])) if checkpoints else None
    if result is None:
        return None
    views = (game.view(table.load(checkpoint), None) for checkpoint in checkpoints)
    return result_picture(finale_of(game, views, result), table.players)
