import asyncio

from bot.delivery.pacer import BACKLOG, BURST, RATE, Pacer


async def test_turn_posts_pass_waiting_reminders_and_no_second_holds_fifty():
    pacer, order = Pacer(), []

    async def post(table, urgent):
        async with pacer.permit(table, urgent):
            order.append(table)

    reminders = [asyncio.create_task(post(table, False)) for table in range(BURST + 4)]
    await asyncio.gather(*reminders[:BURST])
    pacer.hurry(BURST + 3)
    await asyncio.gather(post(99, True), *reminders)
    assert order[BURST:] == [BURST + 3, 99, BURST, BURST + 1, BURST + 2]
    assert RATE + BURST < 50


async def test_reminders_wait_out_a_backlog_of_turn_posts_and_turn_posts_do_not():
    pacer, begun, drawn = Pacer(), asyncio.Queue(), asyncio.Event()

    async def post(table, urgent):
        async with pacer.permit(table, urgent):
            begun.put_nowait(table)
            await drawn.wait()

    async with asyncio.timeout(30), asyncio.TaskGroup() as posts:
        for table in (*range(BACKLOG), 98, 99):
            posts.create_task(post(table, table < BACKLOG))
        assert [await begun.get() for _ in range(BACKLOG)] == list(range(BACKLOG))
        await asyncio.sleep(3 / RATE)
        assert begun.empty()
        pacer.hurry(99)
        assert await begun.get() == 99
        drawn.set()
        assert await begun.get() == 98
