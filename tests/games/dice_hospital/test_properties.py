from random import Random

import pytest
from msgspec.structs import replace

from bench.dice_hospital.promises import check_panel
from games.dice_hospital.moves import Done
from games.dice_hospital.state import Phase
from tests.games.dice_hospital.ward import GAME
from tests.games.playing import decisions

HARSH = {"opening-crisis": "on", "epidemic": "on", "superbug": "on"}
TABLES = [(1, {"harder-reports": "on"}), (2, HARSH), (4, {"epidemic": "on"})]


@pytest.mark.parametrize(("seats", "options"), TABLES)
def test_every_choice_does_what_the_panel_says(seats, options):
    for state, seat, _ in decisions(GAME, seats, options, seed=0):
        assert check_panel(state, seat)


def after(state, turns):
    """Return the position after these moves, but for the order of its placements, or None if one is not legal."""
    state = GAME.copy(state)
    for seat, move in turns:
        if move not in GAME.moves(state, seat):
            return None
        GAME.apply(state, seat, move)
    state.hospitals = [
        replace(hospital, placed=sorted(hospital.placed), discharged=sorted(hospital.discharged), ways=())
        for hospital in state.hospitals
    ]
    return state


@pytest.mark.parametrize(("seats", "options"), TABLES)
def test_two_moves_that_can_be_played_in_either_order_cost_the_same_in_both(seats, options):
    random, compared = Random(0), 0
    for state, seat, move in decisions(GAME, seats, options, seed=1):
        if state.phase not in (Phase.SETUP, Phase.ACTIVATION):
            continue
        other = random.choice(GAME.waiting_on(state))
        turns = [(seat, move), (other, random.choice(GAME.moves(state, other)))]
        if seat == other and any(isinstance(played, Done) for _, played in turns):
            continue
        one_way, other_way = after(state, turns), after(state, turns[::-1])
        # A specialist's bonus is open only to the patients as they stand straight after its department.
        if one_way and other_way and not (seat == other and one_way.hospitals[seat].bonus):
            assert one_way == other_way
            compared += 1
    assert compared >= 5
