"""A game that finishes here goes into the log of each person who played it."""

from storage import people
from storage.solo import plays
from storage.solo.plays import PlayRow
from tables.parsing.zones import local_day
from tables.table import Table


async def log_finished_game(table: Table) -> None:
    for seat in table.seats:
        if not seat.user_id:
            continue
        row = PlayRow(
            user_id=seat.user_id,
            game=table.row.game,
            day=local_day(await people.get(table.tx, seat.user_id), table.now).isoformat(),
            score=seat.row.score,
            won=seat.row.won,
            players=len(table.seats),
            table_id=table.id,
            options=table.row.options,
            corrected=table.row.corrected,
            replaced=seat.row.replaced,
            assisted=any(other.row.assisted for other in table.seats),
            hinted=seat.row.hinted,
            repeated=table.row.repeated,
        )
        await plays.add(table.tx, row)
