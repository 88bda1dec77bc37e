import asyncio
import pickle
from functools import partial

import pytest

from engine import Decision
from storage import log
from tables.exports.stored_games import read_stored_game
from tables.review.judging import Judgement, costliest
from tables.review.retracing import OwnMove, is_own, retrace
from tables.workers import Workers


async def stored_game(parlour):
    async with parlour.at() as table:
        return pickle.loads(pickle.dumps(await read_stored_game(table)))


@pytest.mark.parametrize(
    ("game", "until"), [("dice-hospital", "2-activation"), ("clinic", "1-move"), ("rush-md", "1-2")]
)
async def test_each_of_my_moves_is_retraced_with_my_own_view(parlour, game, until):
    await parlour.begin(2, until, game)
    stored, table = await stored_game(parlour), await parlour.look()
    retraced = retrace(stored, 101)
    mine = [row.notation for row in stored.log.moves.rows() if row.seat == 1]
    assert [move.notation for move in retraced.own_moves] == mine != []
    assert {table.game.load_view(move.view).seat for move in retraced.own_moves} == {1}
    assert retraced.left_out == 0
    assert retrace(stored, 999).own_moves == []


async def test_a_phase_that_todays_rules_play_differently_is_left_out_and_the_rest_are_kept(parlour):
    await parlour.begin(1, "2-activation")
    rows = (await stored_game(parlour)).log.moves.rows()
    async with parlour.at() as table:
        await log.remove(table.tx, rows[-1].id)
        rows[-1].notation = "a move of earlier rules"
        await log.add(table.tx, rows[-1])
    retraced = retrace(await stored_game(parlour), 100)
    in_that_phase = sum(row.checkpoint == rows[-1].checkpoint for row in rows)
    assert (retraced.left_out, len(retraced.own_moves)) == (in_that_phase, len(rows) - in_that_phase)


async def test_my_plans_are_my_moves_and_those_of_a_computer_in_my_seat_are_not(parlour):
    await parlour.begin(1, "1-activation")
    moves, authors = (await stored_game(parlour)).log
    row = moves.rows()[0]
    for source, own in (("", True), ("plan", True), ("computer", False)):
        row.source = source
        assert is_own(row, authors, 100) is own


def test_the_three_costliest_are_shown_and_none_that_cost_under_a_point():
    def shown(*costs):
        judgements = [Judgement(OwnMove(0, b"", ""), Decision("", ""), cost) for cost in costs]
        return [judgement.cost for judgement in costliest(judgements)]

    assert shown(2, None, 9, 1, -12, 4) == [9, 4, 2]
    assert shown(0.9, 0, 1) == [1]


async def test_a_reviews_jobs_wait_for_all_other_work_and_go_one_at_a_time(monkeypatch):
    started, gate = [], asyncio.Event()

    async def run_once(self, work):
        started.append(work())
        await gate.wait()
        gate.clear()

    async def settle():
        for _ in range(10):
            await asyncio.sleep(0)

    monkeypatch.setattr(Workers, "_run_once", run_once)
    workers = Workers(2, 0)
    jobs = [asyncio.create_task(workers.run(lambda: "turn"))]
    jobs += [asyncio.create_task(workers.run_when_idle(partial(str, number))) for number in (1, 2)]
    for expected in (["turn"], ["turn", "1"], ["turn", "1", "2"]):
        await settle()
        assert started == expected
        gate.set()
    await asyncio.gather(*jobs)
