import pytest

from engine.players import EASY, HARD, LEVELS
from games.dice_hospital.state import Phase, Placement
from tables.computers.simulation import play_out
from tests.games.dice_hospital.ward import GAME, Ward

at_both_levels = pytest.mark.parametrize("level", LEVELS)
EVERYTHING = {option.name: "on" for option in GAME.options if "on" in option.values}


def last_round(beds, seats=1, **more):
    ward = Ward(beds, seats=seats, **more)
    ward.state.round = 8
    return ward


def decide(ward, level, notes=""):
    return GAME.decide(GAME.view(ward.state, 0), level, 0, notes)


def play_shift(ward, level, notes="", remember=True):
    """Play up to and including Done, and return the decisions."""
    made = []
    while not made or not made[-1].move.startswith("done"):
        made.append(decide(ward, level, notes))
        ward.play(made[-1].move)
        notes = made[-1].notes if remember else ""
    return made


@at_both_levels
def test_three_nurses_send_three_sixes_home_for_five_points_and_five_for_the_empty_beds(level):
    ward = last_round("R6 Y6 G6")
    made = play_shift(ward, level)
    assert ward.mine.points == 5 + 5
    assert made[-1].why.startswith("Ending the shift now discharges 3 patients for 5 points and earns 5 for empty beds")
    assert made[0].why.endswith("because they score more together.")


@at_both_levels
@pytest.mark.parametrize(("options", "beds"), [({}, "R1 Y4 Y4 G4 G4"), ({"superbug": "on"}, "R2 Y4 Y4 G4 G4")])
def test_a_patient_who_would_die_of_neglect_is_treated(level, options, beds):
    ward = Ward(beds, seats=1, options=options | {"harder-fatalities": "on"})
    made = play_shift(ward, level)
    assert ward.mine.fatalities == 0
    assert sum("safe from dying" in decision.why for decision in made) == 1


@at_both_levels
def test_a_blood_bag_is_spent_to_empty_the_beds_and_kept_when_it_would_gain_nothing(level):
    ward = last_round("R6 Y6 G5", blood_bags=1)
    play_shift(ward, level)
    assert (ward.mine.points, ward.mine.blood_bags) == (5 + 5, 0)
    ward = last_round("R2 Y2 G2", blood_bags=1)
    play_shift(ward, level)
    assert ward.mine.blood_bags == 1


@at_both_levels
def test_a_guardian_spares_the_patient_who_would_die(level):
    placed = tuple(Placement("nurse", department) for department in ("oncology", "pharmacy", "clinic"))
    ward = Ward("R1 R4", administrator="red-guardian", placed=placed)
    assert decide(ward, level).move == "done spare R1"


@at_both_levels
def test_of_two_reports_that_want_the_same_dice_the_dearer_is_filed(level):
    ward = last_round("R6 R6 Y6").reports("chest-pains festival", "marathon heatwave")
    assert play_shift(ward, level)[-1].move == "done file B1"


@pytest.mark.parametrize("remember", [True, False])
def test_hard_changes_a_colour_to_use_a_department(remember):
    """Five steps are needed. Three nurses and a bag give four, unless the yellow 4 turns red for the theatre."""
    ward = last_round("Y4 Y6 G6", has="operating-theatre", blood_bags=1)
    play_shift(ward, HARD, remember=remember)
    assert ward.mine.points == 5 + 5


def test_hard_discharges_the_colours_that_a_report_asks_for():
    """Only the Pharmacy and the Clinic can take a green 6."""
    ward = last_round("R6 R6 Y6 Y6 G6 G6").reports("hay-fever")
    play_shift(ward, HARD)
    assert ward.state.columns[0].filed == 1


@pytest.mark.parametrize(("administrator", "beds"), [("green-champion", "R6 Y6 G6 G6"), ("all-rounder", "R6 R6 Y6 G6")])
def test_hard_earns_its_administrators_point(administrator, beds):
    ward = last_round(beds, seats=2, administrator=administrator)
    play_shift(ward, HARD)
    assert ward.play("done", 1).mine.administrator_points == 1


def test_hard_trades_a_card_that_it_cannot_use_for_a_blood_bag():
    ward = last_round("R6 Y6 G6", phase=Phase.IMPROVEMENT).offer("crash-centre")
    assert decide(ward, HARD).move == "take crash-centre give crash-centre"


@at_both_levels
def test_a_hint_promises_the_blood_bag_only_when_no_rival_can_go_lower(level):
    ward = Ward(phase=Phase.INTAKE).ambulances("R2 R2 Y2", "R5 Y5 G5", "R5 Y5 G5")
    assert "blood" not in decide(ward, level).why
    ward.state.first = 1
    ward.state.queue = (0,)
    ward.state.hospitals[1].ambulance = 3
    assert decide(ward, level).why.startswith("Ambulance 2 brings R5 Y5 G5 and earns the blood bag")


def test_a_plan_is_dropped_when_a_person_plays_something_else():
    ward = last_round("R6 Y6 G6")
    notes = decide(ward, HARD).notes
    play_shift(ward.play("nurse clinic G6"), HARD, notes)
    assert ward.mine.points == 5 + 5


def test_notes_that_are_unreadable_or_name_an_illegal_move_are_ignored():
    ward = last_round("R6 Y6 G6")
    fresh = decide(ward, HARD)
    for notes in ("?", "[]", '{"moves": 1}', fresh.notes.replace(fresh.move, "nurse imaging R3")):
        assert decide(ward, HARD, notes) == fresh


@at_both_levels
def test_a_bonus_that_a_person_left_waiting_is_used(level):
    ward = last_round("R5", has="surgeon").play("surgeon clinic R5")
    assert decide(ward, level).move == "bonus R6t"


@pytest.mark.parametrize("options", [{}, EVERYTHING], ids=["plain", "every option"])
def test_hard_outscores_easy_and_easy_outscores_random(options):
    hard, easy, random = play_out(GAME, 3, options, seed=1, policies=[HARD, EASY, "random"]).scores
    assert hard > easy > random
