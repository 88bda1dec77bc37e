"""Seats that changed hands under release 0.1.0 come through the migration that keeps authors."""

import sqlite3
from contextlib import closing

from storage import people
from storage.database import Database
from tables.notify.timers import fire_due
from tables.play.log import history, read_log
from tables.posts import Notice, SeatOffer
from tests.releases.kept import RELEASES, database_in
from tests.tables.parlour import Parlour


async def opened_after(tmp_path, change):
    path = database_in(tmp_path, RELEASES[0])
    with closing(sqlite3.connect(path)) as released, released:
        released.execute(f"UPDATE seats SET {change} WHERE table_id = 1 AND seat = 1")
    parlour = Parlour(await Database.open(path))
    parlour.id = 1
    return parlour


async def test_moves_whose_author_is_unknown_are_not_the_newcomers(tmp_path):
    parlour = await opened_after(tmp_path, "user_id = 7, name = 'Gold', replaced = 1")
    try:
        async with parlour.at() as table:
            entries = history(await read_log(table), 7)
    finally:
        await parlour.host.database.close()
    assert {entry.names[1] for entry in entries if entry.names} == {"Player 2"}
    assert entries[-1].events[0].text == "Gold took over seat 2 from Player 2."
    [database] = tmp_path.glob("*.sqlite3")
    assert {kind for kind, _ in people.everything_about(database, 7)} == {"seats"}


async def test_a_table_that_already_waits_on_an_open_seat_gets_its_reminder(tmp_path):
    parlour = await opened_after(tmp_path, "user_id = NULL, name = 'Open seat 2', waiting_since = 1")
    try:
        table = await parlour.look()
        parlour.now = table.row.active_at + table.row.pace
        await fire_due(parlour.host)
        notices = [post for post in await parlour.posts() if isinstance(post, Notice)]
    finally:
        await parlour.host.database.close()
    assert (notices[-1].offer, notices[-1].notify) == (SeatOffer(1), table.users)
