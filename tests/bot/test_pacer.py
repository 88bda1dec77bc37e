import asyncio

from bot.pacer import BURST, RATE, Pacer


async def test_turn_posts_pass_waiting_reminders_and_no_second_holds_fifty():
    pacer, order = Pacer(), []

    async def post(table, urgent):
        await pacer.turn(table, urgent)
        order.append(table)

    reminders = [asyncio.create_task(post(table, False)) for table in range(BURST + 4)]
    await asyncio.gather(*reminders[:BURST])
    pacer.hurry(BURST + 3)
    await asyncio.gather(post(99, True), *reminders)
    assert order[BURST:] == [BURST + 3, 99, BURST, BURST + 1, BURST + 2]
    assert RATE + BURST < 50
