import asyncio
import multiprocessing
import time
from functools import partial

import pytest

from storage.votes import GiveSeatToComputer
from tables.computers import computer_turns
from tables.computers.hints import think_of_hint
from tables.people.privacy import forget
from tables.play.undo import undo
from tables.refusals import Refused
from tables.seats import ending, lending, lobby, opening, pausing, replacing, seating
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
    while await computer_turns.play_a_move(parlour.host, parlour.id):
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
    thinking = asyncio.create_task(computer_turns.play_a_move(parlour.host, parlour.id))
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
    thinking = asyncio.create_task(computer_turns.play_a_move(parlour.host, parlour.id))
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


async def test_a_double_click_removes_one_computer(parlour):
    await parlour.open(4)
    async with parlour.at() as table:
        for level in ("easy", "hard"):
            lobby.add_computer(table, 100, level)
        lobby.remove_computer(table, 100, 1, seated=3)
        with pytest.raises(Refused, match="just changed"):
            lobby.remove_computer(table, 100, 1, seated=3)
        assert table.names == ["Red", "Computer 2 (hard)"]


async def test_one_who_lent_a_seat_cannot_block_the_filling_of_another_but_has_a_say_in_ending(parlour):
    await begin(parlour, people=3, levels=())
    async with parlour.at() as table:
        await lending.lend(table, 100, "easy")
        await seating.leave(table, 102)
        assert await replacing.agree(table, GiveSeatToComputer(2, "easy"), person(1)) == ""
        assert not (await ending.vote_to_end(table, 101)).carried


async def test_a_host_who_leaves_hands_over_to_someone_who_is_playing(parlour):
    await begin(parlour, people=3, levels=())
    async with parlour.at() as table:
        await lending.lend(table, 101, "easy")
        await seating.leave(table, 100)
        assert table.row.host_id == 102


async def test_a_forgotten_lender_does_not_come_to_the_rematch_as_a_computer(parlour):
    await begin(parlour, people=2)
    async with parlour.at() as table:
        await lending.lend(table, 101, "hard")
        await ending.end(table, 100, moderator=False)
    await forget(parlour.host, 101)
    async with parlour.host.session() as session:
        again = await opening.rematch(session, await session.table(parlour.id), 100)
    assert again.names == ["Red", "Computer 2 (easy)"]


async def test_a_game_against_computers_is_deleted_with_its_player_even_in_mid_thought(parlour, monkeypatch, caplog):
    async def think_until_forgotten(job):
        await forget(parlour.host, 100)
        return job()

    await begin(parlour, levels=("hard",))
    async with parlour.at() as table:
        await replacing.agree(table, GiveSeatToComputer(1, "easy"), person(0))
    await parlour.play(0, "pass")
    monkeypatch.setattr(parlour.host.thinkers, "run", think_until_forgotten)
    assert not await computer_turns.play_a_move(parlour.host, parlour.id)
    assert ((await parlour.everything())["tables"], caplog.text) == ([], "")


@pytest.mark.parametrize("meanwhile", ["pause", "undo", "end"])
async def test_a_thought_is_dropped_if_the_table_stops_or_steps_back_meanwhile(parlour, monkeypatch, meanwhile):
    async def think_slowly(job):
        async with parlour.at() as table:
            deeds = {"pause": pausing.pause, "end": ending.end, "undo": lambda table, user, _: undo(table, user)}
            await deeds[meanwhile](table, 100, False)
        return job()

    await begin(parlour)
    await parlour.play(0, "pass")
    monkeypatch.setattr(parlour.host.thinkers, "run", think_slowly)
    assert await let_them_play(parlour) == 1
    assert (await parlour.look()).state.medics[1].placements == 4


async def test_a_hint_does_not_wait_behind_computer_players(parlour):
    await begin(parlour)
    thoughts = [asyncio.create_task(parlour.host.thinkers.run(partial(time.sleep, 0.5))) for _ in range(30)]
    table = await parlour.look()
    hint = await think_of_hint(parlour.host, table, 0)
    assert table.game.parse(table.state, 0, hint.move) in table.game.moves(table.state, 0)
    assert not any(thought.done() for thought in thoughts[-1:])
    for thought in thoughts:
        thought.cancel()
