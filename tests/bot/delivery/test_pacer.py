import asyncio
from random import Random

import pytest

from bot.delivery.pacing.pacer import BACKLOG, BURST, OVERDUE_RATE, PATIENCE, RATE, Pacer
from bot.delivery.pacing.request_limit import RequestLimit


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


def run_on_a_made_up_clock(main):
    """Run the coroutine in a loop whose clock jumps to the next timer, and return its result."""
    with asyncio.Runner() as runner:
        loop, now = runner.get_loop(), [0.0]

        def jump(seconds):
            now[0] += seconds
            return []

        loop.time, loop._selector.select = lambda: now[0], jump
        return runner.run(main)


@pytest.mark.parametrize(("a_second", "seconds_each"), [(12, 1), (RATE, 0.1), (1, 60)])
def test_reminders_leave_while_turn_posts_never_stop_and_turn_posts_keep_most_of_the_rate(a_second, seconds_each):
    async def main():
        pacer, clock, waits = Pacer(), asyncio.get_running_loop().time, {True: [], False: []}

        async def post(table, urgent):
            asked = clock()
            async with pacer.permit(table, urgent):
                waits[urgent].append(clock() - asked)
                await asyncio.sleep(seconds_each)

        async with asyncio.TaskGroup() as posts:
            for number in range(40 * a_second):
                posts.create_task(post(number, True))
                if number == 10 * a_second:
                    for reminder in range(100):
                        posts.create_task(post(-1 - reminder, False))
                await asyncio.sleep(1 / a_second)
        return waits

    waits = run_on_a_made_up_clock(main())
    assert max(waits[False]) < PATIENCE + 100 / OVERDUE_RATE + 3
    assert max(waits[True]) <= 100 / RATE


@pytest.mark.parametrize("requests_each", [1, 2, 4])
def test_no_second_holds_fifty_requests_however_many_a_post_takes(requests_each):
    async def main():
        pacer, clock, sent, under_way = Pacer(), asyncio.get_running_loop().time, [], []

        async def post(table):
            async with pacer.permit(table, urgent=True):
                began = clock()
                for _ in range(requests_each):
                    await pacer.requests.take()
                    sent.append(clock())
                    await asyncio.sleep(0.1)
                    pacer.requests.finish()
                under_way.append(clock() - began)

        await asyncio.gather(*map(post, range(400)))
        return sent, under_way

    sent, under_way = run_on_a_made_up_clock(main())
    assert min(fiftieth - first for first, fiftieth in zip(sent, sent[49:], strict=False)) > 1
    assert len(sent) / sent[-1] > 38
    assert max(under_way) < 2


@pytest.mark.parametrize("slowest", [0.3, 2])
def test_no_second_holds_fifty_arrivals_however_long_each_request_is_on_its_way(slowest):
    async def main():
        limit, clock, arrived, random = RequestLimit(), asyncio.get_running_loop().time, [], Random(1)

        async def request():
            await limit.take()
            await asyncio.sleep(random.uniform(0, slowest))
            arrived.append(clock())
            limit.finish()

        await asyncio.gather(*(request() for _ in range(400)))
        return arrived

    arrived = run_on_a_made_up_clock(main())
    assert min(fiftieth - first for first, fiftieth in zip(arrived, arrived[49:], strict=False)) >= 1
