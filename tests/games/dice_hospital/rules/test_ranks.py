from itertools import product

import pytest

from engine import BadSetup, Components
from engine.round_reports import Rank
from games.dice_hospital.rules.ranks import medals, solo_rank
from games.dice_hospital.state import Phase
from tests.games.dice_hospital.ward import GAME

VARIANTS = ("opening-crisis", "epidemic", "superbug", "harder-fatalities", "harder-reports")
SCORES = {"junior-doctor": 10, "registrar": 40, "consultant": 50, "medical-director": 60}


def round_numbers(**changes):
    data = GAME.components.data()
    for rank, score in SCORES.items():
        data["ranks"][rank]["score"] = score
    data["rank_changes"] = changes
    return Components.of(data)


def change(points, *variants):
    return {"variants": variants, "points": dict.fromkeys(SCORES, points), "standing": "H"}


def solo(components, *variants):
    return GAME.start(1, dict.fromkeys(variants, "on"), 0, components)


@pytest.mark.parametrize(
    ("points", "rank", "medal", "above"),
    [
        (-9, "Student", "", Rank("Junior Doctor", 10)),
        (39, "Junior Doctor", "Junior Doctor", Rank("Registrar", 40)),
        (40, "Registrar", "Registrar", Rank("Consultant", 50)),
        (99, "Medical Director", "Medical Director", None),
    ],
)
def test_a_solo_score_earns_the_highest_rank_that_it_reaches(points, rank, medal, above):
    state = solo(round_numbers())
    state.phase, state.columns = Phase.OVER, ()
    state.hospitals[0].discharge_points, state.hospitals[0].blood_bags = points, 0
    result = GAME.result(state)
    assert (result.remark, result.medal, result.next_medal) == (f"Rank: {rank}.", medal, above)
    assert tuple(medal.name for medal in result.medals) == GAME.medals


def test_a_game_between_players_has_no_medals():
    state = GAME.start(2)
    state.phase = Phase.OVER
    assert GAME.result(state).medals == ()


@pytest.mark.parametrize("variant", VARIANTS)
def test_each_variant_moves_the_ranks_by_its_own_change(variant):
    components = round_numbers(**{name: change(-number, name) for number, name in enumerate(VARIANTS, 1)})
    assert medals(solo(components, variant))[0].score == 10 - (VARIANTS.index(variant) + 1)


def test_a_change_for_two_variants_needs_both_and_can_take_a_rank_below_zero():
    components = round_numbers(bug=change(-5, "superbug"), both=change(-20, "superbug", "epidemic"))
    assert medals(solo(components, "epidemic"))[0].score == 10
    both = solo(components, "superbug", "epidemic")
    assert [medal.score for medal in medals(both)] == [-15, 15, 25, 35]
    assert [solo_rank(both, points) for points in (-16, -15, 5)] == ["Student", "Junior Doctor", "Junior Doctor"]


def test_a_change_to_an_unknown_rank_is_refused():
    with pytest.raises(BadSetup, match="there is no rank surgeon"):
        solo(round_numbers(bug=change(1, "superbug") | {"points": {"surgeon": 1}}))


def test_the_shipped_ranks_keep_their_order_with_any_variants():
    for switches in product(("on", "off"), repeat=len(VARIANTS)):
        table = medals(GAME.start(1, dict(zip(VARIANTS, switches, strict=True))))
        assert tuple(medal.name for medal in table) == GAME.medals
        assert len({medal.score for medal in table}) == len(table)
