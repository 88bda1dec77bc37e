import pytest

from engine.players import LEVELS
from tests.games.rush_md.hospital import GAME, Hospital


def decide(hospital, level, seed=0):
    return GAME.decide(GAME.view(hospital.state, 0), level, seed)


@pytest.mark.parametrize("level", LEVELS)
def test_a_patient_whom_another_has_marked_is_left_alone_and_so_is_the_stock_for_them(level):
    hospital = Hospital("regular/cold", "regular/cold", seats=2, stock=2).play("mark 1", 1).play("pass round", 1)
    hospital.state.minute, hospital.state.medics[0].placements = 4, 2
    moves = []
    for _ in range(2):
        moves.append(decide(hospital, level).move)
        hospital.play(moves[-1])
    assert [move.removesuffix(" doctor") for move in moves] == ["store white", "treat #2"]


@pytest.mark.parametrize("level", LEVELS)
def test_the_last_placement_goes_to_the_patient_who_would_die(level):
    hospital = Hospital("regular/cold", "icu/arrest@ICU1", icu=True, stock=5)
    hospital.state.minute, hospital.state.medics[0].placements = 5, 1
    decision = decide(hospital, level)
    assert (decision.move, "would die at evaluation, for 8 MP" in decision.why) == ("stabilize #2", True)


def test_one_answer_in_ten_is_wrong():
    hospital = Hospital("hospitalized/fall@A1").play("x-ray 1")
    answers = [decide(hospital, "hard", seed).move for seed in range(1000)]
    assert 870 < max(map(answers.count, set(answers))) < 930
