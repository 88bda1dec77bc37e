from tables.durations import DAY, HOUR
from tables.notify import timers
from tables.posts import Reminder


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
    remind = timers.remind
    monkeypatch.setattr(timers, "remind", lambda table, seat: 1 / 0 if table.id == 1 else remind(table, seat))
    parlour.now += DAY
    assert await timers.fire_due(parlour.host) == parlour.now + HOUR
    assert [type(post) for post in await parlour.posts()] == [Reminder]
    assert len(faults.take()) == 1
