"""What a click asks of SQLite. These are counts, which no other load on the machine can change."""

import pytest

from storage.trips import Connection


@pytest.fixture
async def clicks(club, monkeypatch):
    """Return the trips to SQLite's thread for each of a game's first clicks, with the posts that follow it."""
    monkeypatch.setattr("tables.seats.lobby.secret_seed", lambda: 1)
    await club.begin(1)
    person = club.people[0]
    panel = await club.slash(person, "play")
    clicks, run, commit = [], Connection.execute_together, Connection.commit_with

    async def noted(connection, statements, leads=()):
        answers = await run(connection, statements, leads)
        clicks[-1].append(list(answers))
        return answers

    async def noted_commit(connection, writes, on_written):
        await commit(connection, writes, on_written)
        clicks[-1].append(writes)

    with monkeypatch.context() as patch:
        patch.setattr(Connection, "commit_with", noted_commit)
        patch.setattr(Connection, "execute_together", noted)
        for _ in range(6):
            clicks.append([])
            panel = await club.use_a_control(person, panel)
    return clicks


def stores(trips, table):
    return any(sql.startswith(f"INSERT INTO {table} ") for trip in trips for sql, _ in trip)


async def test_a_move_in_the_middle_of_a_turn_takes_two_trips(clicks):
    # One checks in and reads all that the move needs, and one commits.
    assert {len(trips) for trips in clicks if stores(trips, "moves") and not stores(trips, "posts")} == {2}


async def test_a_move_and_its_post_read_no_whole_table(club, clicks):
    assert any(stores(trips, "posts") for trips in clicks)
    statements = [statement for trips in clicks for trip in trips for statement in trip]
    async with club.bot.host.database.transaction() as tx:
        plans = [row for sql, values in statements for row in await tx.run(f"EXPLAIN QUERY PLAN {sql}", *values)]
    reads = {row["detail"] for row in plans if row["detail"].startswith(("SCAN", "SEARCH"))}
    assert len(reads) > 10
    assert [read for read in reads if read.startswith("SCAN") and "CONSTANT ROW" not in read] == []
