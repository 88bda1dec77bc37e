"""A crowded clinic's searches run in a worker, and give what they would have given in the bot's own process."""

import pytest

from bench.clinic.fullest import packed
from engine import IllegalMove
from tables.asking import explanation_at, step_at
from tables.play import turns
from tables.play.after_move import pass_turn
from tables.play.autocomplete import suggest_moves
from tables.play.rehearsal import rehearse
from tables.searching.completing import whole_lines


async def clinic_with(parlour, doctors, patients):
    await parlour.begin(4, game="clinic")
    async with parlour.at() as table:
        table.state = packed(2, doctors, nurses=5, patients=patients)
        await pass_turn(table, present=0)
    return await parlour.look()


async def test_a_crowded_clinic_is_searched_outside_the_bots_process(parlour, monkeypatch):
    table = await clinic_with(parlour, doctors=5, patients=8)
    game, view = table.game, table.view(0)
    step, topics, lines = game.choices(view), game.explain(view), whole_lines(game, view, "accept; ", 25)
    [accepted] = rehearse(table, 0, "accept").moves

    monkeypatch.setattr("games.clinic.rules.suggest._Ward", None)
    assert await step_at(table, view) == step
    assert await explanation_at(table, view, "") == topics
    assert await suggest_moves(table, 0, "accept; ", 25) == lines
    [move] = (await turns.rehearse_line(table, 100, "accept", table.seats[0].revision)).moves
    assert (move.events, game.dump(move.state)) == (accepted.events, game.dump(accepted.state))
    with pytest.raises(IllegalMove, match="belongs to another step"):
        await turns.rehearse_line(table, 100, "hire nurse")


async def test_an_ordinary_clinic_needs_no_worker(parlour):
    table = await clinic_with(parlour, doctors=3, patients=4)
    table.searcher = None
    assert await step_at(table, table.view(0)) == table.game.choices(table.view(0))
    assert (await turns.rehearse_line(table, 100, "accept")).moves[0].notation == "accept"
