"""A game that is over is compressed, and all that was stored of it reads as before."""

import json
import sqlite3
from contextlib import closing

import pytest

from storage import archives, clock_repair, log, people
from storage.database import Database
from storage.files.formats import Damaged
from storage.votes import GiveSeat
from tables.checkup import check_up
from tables.notify.timers import fire_due
from tables.people.personal_data import data_file_of, summary_of
from tables.play.finishing import close
from tables.play.log import history, read_log
from tables.seats import replacing, seating
from tests.releases.kept import RELEASES, database_in
from tests.tables.parlour import START, Parlour, person


async def all_that_is_read(parlour):
    async with parlour.at() as table:
        tx = table.tx
        read = {
            "rows": (await log.whole(tx, table.id)).rows(),
            "checkpoints": await log.checkpoints(tx, table.id),
            "second checkpoint": await log.checkpoint(tx, table.id, 1),
            "recaps": [await log.since_last_by_hand(tx, table.id, seat, most) for seat in (0, 1) for most in (1, 99)],
            "logs": [history(await read_log(table), user_id) for user_id in (100, 101, 102, None)],
        }
    for user_id in (100, 101, 102):
        rows = people.everything_about(parlour.host.database.path, user_id)
        read[user_id] = [row for kind, row in rows if kind == "moves" and row["table_id"] == parlour.id]
    return read


async def play_some(parlour, moves):
    for _ in range(moves):
        parlour.now += 0.123456
        await parlour.play((await parlour.look()).waiting[0])


async def end(parlour):
    async with parlour.at() as table:
        await close(table)


async def test_an_archived_game_reads_as_before_and_each_move_keeps_its_author(parlour):
    await parlour.begin()
    await play_some(parlour, 8)
    async with parlour.at() as table:
        await seating.leave(table, 101)
    async with parlour.at() as table:
        await replacing.ask_for_seat(table, person(2), 1)
        await replacing.agree(table, GiveSeat(1, 102), person(0))
    await play_some(parlour, 16)
    before = await all_that_is_read(parlour)
    assert all(before.values())

    await end(parlour)
    stored = await parlour.everything()
    assert (stored["moves"], stored["checkpoints"], len(stored["archives"])) == ([], [], 1)
    assert await all_that_is_read(parlour) == before


async def test_a_game_that_ends_before_any_move_has_an_empty_log_and_a_lobby_has_no_archive(parlour):
    await parlour.open()
    await end(parlour)
    await parlour.begin(classic=True)
    await end(parlour)
    async with parlour.at() as table:
        assert (await log.whole(table.tx, table.id)).rows() == []
        assert await log.since_last_by_hand(table.tx, table.id, 0, 9) == []
        assert await log.checkpoints(table.tx, table.id) == [table.row.state]
    assert [row[0] for row in (await parlour.everything())["archives"]] == [parlour.id]
    assert "moves" not in dict(people.everything_about(parlour.host.database.path, 100))


async def test_a_clock_that_was_fast_is_put_right_in_an_archive(parlour):
    await parlour.begin()
    await play_some(parlour, 1)
    parlour.now = START + 9000
    await play_some(parlour, 1)
    await end(parlour)
    async with parlour.at() as table:
        await clock_repair.pull_back(table.tx, leapt_to=START + 9000, now=START + 60)
        times = [row.played_at for row in (await log.whole(table.tx, table.id)).rows()]
    assert (times[0], times[-1]) == (START + 0.123456, START + 60)


async def test_a_damaged_archive_is_named_and_the_check_up_finds_it(parlour):
    await parlour.begin()
    await play_some(parlour, 2)
    await end(parlour)
    async with parlour.at() as table:
        await table.tx.run("UPDATE archives SET moves = substr(moves, 1, 40)")
        with pytest.raises(Damaged, match="archive of table #1"):
            await archives.moves(table.tx, table.id)
    assert any("archive of table #1" in finding.text for finding in [each async for each in check_up(parlour.host)])


async def test_a_damaged_archive_keeps_nobody_from_the_rest_of_their_data_nor_the_clock_from_being_put_right(parlour):
    for _ in range(2):
        await parlour.begin()
        await play_some(parlour, 4)
        await end(parlour)
    async with parlour.at() as table:
        await table.tx.run("UPDATE archives SET moves = substr(moves, 1, 40) WHERE table_id = 1")

    data = json.loads((await data_file_of(parlour.host, 100)).content)
    assert data["damaged_games"] == [{"table_id": 1}]
    assert {move["table_id"] for move in data["moves"]} == {2}
    assert (await summary_of(parlour.host, 100)).counts["damaged_games"] == 1

    async with parlour.at() as table:
        await clock_repair.pull_back(table.tx, leapt_to=parlour.now, now=START - 60)
        assert {row.played_at for row in (await log.whole(table.tx, 2)).rows()} == {START - 60}


async def test_games_that_were_over_under_the_release_are_archived_in_the_background(tmp_path, monkeypatch):
    monkeypatch.setattr("tables.play.finishing._ARCHIVED_AT_A_TIME", 1)
    path = database_in(tmp_path, RELEASES[0])
    with closing(sqlite3.connect(path)) as released:
        released.executescript("UPDATE tables SET status = 'ended' WHERE id < 3; DELETE FROM timers")
    parlour = Parlour(await Database.open(path))
    parlour.id = 1
    try:
        before = await all_that_is_read(parlour)
        parlour.now = 0
        archived = []
        due = await fire_due(parlour.host)
        while due:
            parlour.now = due
            due = await fire_due(parlour.host)
            stored = await parlour.everything()
            archived.append(len(stored["archives"]))
        assert archived == [1, 2, 2]
        assert {row[0] for row in stored["checkpoints"]} == {3}
        assert await all_that_is_read(parlour) == before
    finally:
        await parlour.host.database.close()
