import pytest

from bench.dice_hospital.promises import check_panel
from games.dice_hospital.moves import Place
from games.dice_hospital.state import Phase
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
    assert check_panel(ward.state, 0)
    assert all(len(menu.choices) <= 25 for menu in ward.step().menus)
    ward.play("triage-nurse clinic G6")
    assert check_reach(ward.state, 0) == set(GAME.moves(ward.state, 0))


def test_a_shortened_menu_still_offers_every_department():
    ward = Ward(CROWDED, has="radiology triage-centre triage-nurse surgeon", blood_bags=2)
    usable = {move.department for move in GAME.moves(ward.state, 0) if isinstance(move, Place)}
    shortened = [menu for menu in ward.step().menus if menu.choices[-1].label == "More…"]
    assert shortened
    for menu in shortened:
        assert {(choice.move or choice.opens).split()[1] for choice in menu.choices[:-1]} == usable


def test_a_worker_with_nowhere_to_work_is_explained():
    ward = Ward("R1").play("nurse critical R1; nurse intensive R2t; nurse imaging R3t")
    assert ward.step().facts == ()
    ward = Ward("R1", has="surgeon").play("nurse critical R1; nurse intensive R2t; nurse imaging R3t")
    assert ward.step().facts == ("No unused department fits a patient.",)


def test_each_choice_shows_its_effect():
    nurse, surgeon, _ = Ward("R4", has="operating-theatre surgeon").step().menus
    assert [(choice.label, choice.detail) for choice in nurse.choices] == [
        ("R4 → discharged · Operating Theatre", "scores 1"),
        ("R4 → 5 · Critical Care Unit", ""),
        ("R4 → 5 · Imaging", ""),
    ]
    assert ["bonus" in choice.detail for choice in surgeon.choices] == [True, True, False]


def test_before_done_it_says_who_will_suffer_and_what_the_round_scores():
    step = Ward("R1 R6 R6 G3", administrator="red-champion").play("nurse clinic R6; nurse critical R6").step()
    assert step.warnings == ("Untreated, will die: R1 (−2 points)", "Untreated, will fall by 1: G3")
    assert "This round: 4 points (2 discharged, +1 Red Champion)." in step.facts


def test_done_asks_again_only_while_a_worker_could_keep_a_patient_from_neglect():
    ward = Ward("R4 G3").play("nurse critical R4")
    early = ward.step().menus[-1]
    assert (ward.step().finish, early.quiet, [choice.opens for choice in early.choices]) == ((), True, ["done"])
    assert ward.step("done").prompt == "Finish with 2 workers unused?"
    assert [choice.move for choice in ward.step("done").finish] == ["done"]
    assert [choice.move for choice in ward.play("nurse pharmacy G3").step().finish] == ["done"]


def test_the_first_choice_saves_a_life_or_else_discharges():
    first = Ward("R3 Y6 G1").step().menus[0].choices[0]
    assert (first.label, first.detail) == ("G1 → 2 · Pharmacy", "saves 1 life")
    assert Ward("R3 Y6 G2").step().menus[0].choices[0].label == "Y6 → discharged · Oncology"


def test_a_department_that_fits_nobody_says_so_and_comes_last():
    offer = Ward("R4 Y4", phase=Phase.IMPROVEMENT).offer("cardiology orthopaedics").step().menus[0]
    assert [(choice.label, "fits nobody" in choice.detail) for choice in offer.choices] == [
        ("Orthopaedics", False),
        ("Cardiology", True),
    ]


def test_a_change_of_colour_names_the_departments_that_it_opens():
    ward = Ward("R4 Y4", has="operating-theatre", blood_bags=1).play("nurse oncology Y4")
    details = {choice.move: choice.detail for choice in ward.step("recolour").menus[0].choices}
    assert details["blood Y5t red"] == "then fits Critical Care Unit and Operating Theatre"
    assert "opens no department" in details["blood R4 yellow"]


def test_the_explanation_follows_the_step_and_the_options():
    ward = Ward("R5", has="surgeon", options={"superbug": "on"}).play("surgeon clinic R5")
    bonus, surgeon, patients, _ = GAME.explain(GAME.view(ward.state, 0))
    assert (bonus.title, surgeon.title) == ("The bonus", "Surgeon")
    assert "fall by 2" in patients.text


def test_with_a_guardians_choice_open_it_promises_neither_a_death_nor_empty_beds():
    step = Ward("R1 R2 G1", administrator="red-guardian", options={"superbug": "on"}).step("done")
    assert step.facts == ()
    assert step.warnings == (
        "Untreated, will die: G1 (−2 points)",
        "Guardian spares one of R1 R2.",
    )
    assert [(choice.label, choice.detail) for choice in step.finish] == [
        ("Done, spare R1", "R2 dies"),
        ("Done, spare R2", "R1 dies"),
    ]


def test_the_scoreboard_counts_blood_bags_deaths_and_unfiled_reports():
    rivals = Ward(discharge_points=9, blood_bags=2, fatalities=1)
    assert GAME.scoreboard(GAME.view(rivals.state, 0)).scores == (9 + 2 - 2, 0)
    two_discharged = Ward("R6 G6").play("nurse critical R6; nurse pharmacy G6")
    assert GAME.scoreboard(GAME.view(two_discharged.state, 0)).scores == (3, 0)
    solo = Ward(seats=1, discharge_points=9).reports("chest-pains pile-up")
    board = GAME.scoreboard(GAME.view(solo.state, 0))
    assert (board.scores, board.remark) == ((9 - 2 - 4,), "includes −6 for unfiled reports")


def test_a_solo_game_opens_by_saying_why_its_score_is_below_zero():
    solo, rivals = (GAME.view(GAME.start(seats, {}, 1), 0) for seats in (1, 2))
    assert GAME.scoreboard(solo).scores[0] < 0
    assert "start below zero" in GAME.choices(solo).facts[0]
    assert "Reports" in [topic.title for topic in GAME.explain(solo)]
    assert GAME.choices(rivals).facts == ()
