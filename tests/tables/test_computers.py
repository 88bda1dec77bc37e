import asyncio
import multiprocessing

import pytest

from tables import computers, lending, lobby
from tables.table import Refused
from tests.tables.parlour import person


async def begin(parlour, game="rush-md", people=1, levels=("easy",), **options):
    await parlour.open(people + len(levels), game, **options)
    async with parlour.at() as table:
        for seat in range(1, people):
            lobby.join(table, person(seat))
        for level in levels:
            lobby.add_computer(table, 100, level)
        await lobby.start(table, 100)
    await parlour.posts()


async def let_them_play(parlour):
    moves = 0
    while await computers.play_a_move(parlour.host, parlour.id):
        moves += 1
    return moves


async def test_a_teammate_moves_after_the_people_and_its_turn_is_one_post(parlour):
    await begin(parlour, people=2)
    await parlour.play(0, "pass")
    assert await let_them_play(parlour) == 0
    await parlour.play(1, "pass")
    await parlour.posts()
    assert await let_them_play(parlour) >= 4
    (post,) = await parlour.posts()
    assert ({event.seat for event in post.events} - {None}, sorted(post.pings)) == ({2}, [0, 1])


async def test_a_worker_that_dies_loses_no_turn_and_other_tables_go_on_meanwhile(parlour):
    await begin(parlour)
    await parlour.play(0, "pass")
    thinking = asyncio.create_task(computers.play_a_move(parlour.host, parlour.id))
    while not multiprocessing.active_children():  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    await parlour.play(0, "resume; pass")
    assert not thinking.done()
    for child in multiprocessing.active_children():
        child.kill()
    assert await thinking
    assert (await parlour.look()).state.medics[1].placements == 3


async def test_a_move_thought_of_before_the_seat_was_taken_back_is_not_played(parlour):
    await begin(parlour, people=2, levels=())
    async with parlour.at() as table:
        await lending.lend(table, 101, "hard")
    with pytest.raises(Refused, match="lent"):
        await parlour.play(1, "pass")
    await parlour.play(0, "pass")
    thinking = asyncio.create_task(computers.play_a_move(parlour.host, parlour.id))
    await asyncio.sleep(0.02)
    async with parlour.at() as table:
        lending.take_back(table, 101)
    await thinking
    assert (await parlour.look()).state.medics[1].placements == 4


async def test_only_the_host_seats_computers_and_a_double_click_seats_one(parlour):
    await parlour.open(3)
    async with parlour.at() as table:
        with pytest.raises(Refused, match="Only the host"):
            lobby.add_computer(table, 101, "easy")
        for _ in range(2):
            lobby.add_computer(table, 100, "hard", 1)
        lobby.join(table, person(1))
        assert table.names == ["Red", "Computer 2 (hard)", "Blue"]
        lobby.leave(table, 100)
        assert (table.names, table.row.host_id) == (["Computer 1 (hard)", "Blue"], 101)
