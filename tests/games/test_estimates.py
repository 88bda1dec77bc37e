"""Every game's estimate of a move, which a review rests on."""

from random import Random

import pytest

from games import CATALOG
from tables.review.judging import judge
from tables.review.retracing import OwnMove
from tables.searching.move_labels import move_in_words


def solo_game_at(key, is_there):
    game = CATALOG[key]
    state = game.start(1, seed=3)
    while not is_there(state):
        game.apply(state, 0, game.parse(state, 0, game.decide(game.view(state, 0), "easy", 0).move))
    return game, state


def cost_of(game, state, notation):
    return judge(game.key, None, OwnMove(0, game.dump_view(game.view(state, 0)), notation), "").cost


def test_saying_done_before_any_worker_is_placed_costs_points():
    game, state = solo_game_at("dice-hospital", lambda state: state.round == 2 and state.phase == "activation")
    assert cost_of(game, state, "done") > 1


def test_money_kept_at_the_end_of_clinic_costs_the_popularity_that_it_would_buy():
    game, state = solo_game_at("clinic", lambda state: state.last_round and state.clinics[0].task == "business")
    while leaving := [move for move in game.moves(state, 0) if not str(move).startswith("buy")]:
        game.apply(state, 0, leaving[0])
    most = max(int(str(move).split()[1]) for move in game.moves(state, 0))
    assert cost_of(game, state, "buy 0") == most > 0


def test_passing_a_whole_round_costs_more_than_passing_a_minute():
    game, state = solo_game_at("rush-md", lambda state: state.patients)
    assert cost_of(game, state, "pass round") > cost_of(game, state, "pass") > 0


@pytest.mark.parametrize("key", CATALOG)
def test_any_legal_move_can_be_estimated_and_put_in_words_without_changing_the_view(key):
    game, random = CATALOG[key], Random(1)
    state = game.start(2, seed=1)
    for turn in range(60):
        if not game.waiting_on(state):
            break
        seat = game.waiting_on(state)[0]
        move, view = random.choice(game.moves(state, seat)), game.view(state, seat)
        if turn % 10 == 9:
            saved = game.dump_view(view)
            assert game.estimate(view, move, 5) == game.estimate(view, move, 5)
            assert move_in_words(game, view, str(move))
            assert game.dump_view(view) == saved
        game.apply(state, seat, move)
