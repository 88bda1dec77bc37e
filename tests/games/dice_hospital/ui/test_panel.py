import pytest

from tests.games.dice_hospital.ward import GAME, Ward
from tests.games.playing import decisions
from tests.games.test_conformance import offered

CROWDED = "R1 R2 R3 R4 Y1 Y2 Y3 Y5 G1 G2 G3 G6"


def check_reach(state, seat):
    clicks = {GAME.parse(state, seat, text): depth for text, depth in offered(GAME, GAME.view(state, seat)).items()}
    assert max(clicks.values()) <= (1 if state.hospitals[seat].bonus else 2)
    return set(clicks)


@pytest.mark.parametrize("seats", [1, 2, 4])
def test_every_move_takes_at_most_two_interactions_and_a_bonus_one(seats):
    for state, seat, _ in decisions(GAME, seats, {"epidemic": "on", "administrators": "off"}, 0):
        assert check_reach(state, seat) == set(GAME.moves(state, seat))


def test_that_holds_in_the_fullest_hospital():
    ward = Ward(CROWDED, has="radiology triage-centre cardiology crash-centre triage-nurse surgeon", blood_bags=2)
    assert check_reach(ward.state, 0) == set(GAME.moves(ward.state, 0))
    assert all(len(menu.choices) <= 25 for menu in ward.step().menus)
    ward.play("triage-nurse clinic G6")
    assert check_reach(ward.state, 0) == set(GAME.moves(ward.state, 0))


def test_each_choice_shows_its_effect():
    nurse, surgeon = Ward("R4", has="operating-theatre surgeon").step().menus
    assert [(choice.label, choice.detail) for choice in nurse.choices] == [
        ("R4 → discharged", "Operating Theatre"),
        ("R4 → 5", "Critical Care Unit"),
        ("R4 → 5", "Imaging"),
    ]
    assert ["bonus" in choice.detail for choice in surgeon.choices] == [False, True, True]


def test_before_done_it_says_who_will_suffer_and_what_the_round_scores():
    step = Ward("R1 R6 R6 G3", administrator="red-champion").play("nurse clinic R6; nurse critical R6").step()
    assert step.warnings == ("Will die: R1 (−2 points)", "Will be neglected: G3 → 2")
    assert "This round scores 4 points (2 discharged, +1 Red Champion)." in step.facts


def test_the_last_player_confirms_a_done_that_would_waste_the_whole_round():
    solo = Ward("R4", seats=1)
    assert [(choice.move, choice.opens) for choice in solo.step().finish] == [("", "done")]
    assert [choice.move for choice in solo.step("done").finish] == ["done"]
    assert [choice.move for choice in Ward("R4").step().finish] == ["done"]


def test_with_a_guardians_choice_open_it_promises_neither_a_death_nor_empty_beds():
    step = Ward("R1 R2 G1", administrator="red-guardian", options={"superbug": "on"}).step()
    assert "This round scores 0 points (0 discharged)." in step.facts
    assert step.warnings == ("Will die: G1 (−2 points)", "Your Guardian spares one of R1 R2: choose with Done.")
    assert [(choice.label, choice.detail) for choice in step.finish] == [
        ("Done, spare R1", "R2 dies"),
        ("Done, spare R2", "R1 dies"),
    ]


def test_the_scoreboard_counts_blood_bags_deaths_and_unfiled_reports():
    rivals = Ward(discharge_points=9, blood_bags=2, fatalities=1)
    assert GAME.scoreboard(GAME.view(rivals.state, 0)).scores == (9 + 2 - 2, 0)
    solo = Ward(seats=1, discharge_points=9).reports("chest-pains pile-up")
    board = GAME.scoreboard(GAME.view(solo.state, 0))
    assert (board.scores, board.remark) == ((9 - 2 - 4,), "unfiled reports count −6")
