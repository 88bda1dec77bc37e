from storage.database import Database
from tables.durations import DAY, HOUR
from tables.notify import roundups, timers
from tables.notify.standalone import posts_owed
from tests.releases.kept import RELEASES, database_in
from tests.tables.parlour import Parlour


async def steps_to_fire(parlour):
    """Return SQLite's own count of its work, which no other load on the machine can change."""
    steps, connection = [], parlour.host.database._connection
    await connection.set_progress_handler(lambda: steps.append(1), 1)
    await timers.fire_due(parlour.host)
    await connection.set_progress_handler(None, 1)
    return len(steps)


async def test_idle_tables_add_nothing_to_the_schedulers_work(parlour):
    await parlour.begin(1)
    await steps_to_fire(parlour)
    with_one = await steps_to_fire(parlour)
    for _ in range(40):
        await parlour.begin(1)
    assert 0 < await steps_to_fire(parlour) <= with_one
    assert await timers.fire_due(parlour.host) == parlour.now + DAY


async def test_a_timer_that_fails_is_put_off_and_holds_up_no_other(parlour, monkeypatch, faults):
    await parlour.begin(1)
    await parlour.begin(1)
    call = timers._call_to_turn
    monkeypatch.setattr(
        timers, "_call_to_turn", lambda session, table, user: 1 / 0 if table.id == 1 else call(session, table, user)
    )
    parlour.now += DAY
    assert await timers.fire_due(parlour.host) == parlour.now + HOUR
    async with parlour.host.session() as session:
        assert await session.tx.column(str, "SELECT kind FROM standalone_posts") == ["reminder"]
    assert len(faults.take()) == 1


async def test_the_releases_timers_bring_each_person_one_reminder_and_then_the_next(tmp_path):
    """It left timers for player 101 at tables 2 and 3, and for player 100 at table 3. Table 1 owes 101 a ping."""
    database = await Database.open(database_in(tmp_path, RELEASES[0]))
    try:
        parlour = Parlour(database)
        parlour.now = 1_800_000_000 + DAY
        await timers.fire_due(parlour.host)
        named = []
        for user_id in (100, 101):
            async with parlour.host.session() as session:
                [owed] = await posts_owed(session, user_id)
                roundup = await roundups.prepare(session, owed)
            named.append([entry.table.id for entry in roundup.waiting if entry.is_due])
            await roundups.delivered(parlour.host, roundup)
        assert named == [[3], [2, 3]]
        assert await timers.fire_due(parlour.host) == parlour.now + 2 * DAY
    finally:
        await database.close()
