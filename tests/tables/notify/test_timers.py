from tables.durations import DAY, HOUR
from tables.notify import timers


async def steps_to_ring(parlour):
    """SQLite's own count of its work, which no other load on the machine can change."""
    steps, connection = [], parlour.host.database._connection
    await connection.set_progress_handler(lambda: steps.append(1), 1)
    await timers.ring_due(parlour.host)
    await connection.set_progress_handler(None, 1)
    return len(steps)


async def test_idle_tables_add_nothing_to_the_schedulers_work(parlour):
    await parlour.begin(1)
    await steps_to_ring(parlour)
    with_one = await steps_to_ring(parlour)
    for _ in range(40):
        await parlour.begin(1)
    assert 0 < await steps_to_ring(parlour) <= with_one
    assert await timers.ring_due(parlour.host) == parlour.now + DAY


async def test_a_timer_that_fails_is_put_off_and_holds_up_no_other(parlour, monkeypatch, faults):
    await parlour.begin(1)
    await parlour.begin(1)
    call = timers.call
    monkeypatch.setattr(timers, "call", lambda table, seat: 1 / 0 if table.id == 1 else call(table, seat))
    parlour.now += DAY
    assert await timers.ring_due(parlour.host) == parlour.now + HOUR
    assert [post.call for post in await parlour.posts()] == [True]
    assert len(faults.take()) == 1
