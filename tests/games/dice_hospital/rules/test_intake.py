import pytest

from games.dice_hospital.patients import in_notation
from games.dice_hospital.rules import ambulances, rounds
from games.dice_hospital.state import Phase
from tests.games.dice_hospital.ward import GAME, Ward, dice
from tests.games.playing import decisions

LOADS = ("R2 R2 R2", "Y3 Y3 Y3", "G4 G4 G4", "R5 Y5 G5")
FULL = "R1 R1 R2 R3 R4 R5 Y1 Y2 Y3 Y4 Y5"


def intake(beds="", seats=3, **more):
    return Ward(beds, seats=seats, phase=Phase.INTAKE, **more).ambulances(*LOADS[: seats + 1])


def rolled(*loads):
    ward = Ward(seats=len(loads) - 1, phase=Phase.LOADING).ambulances(*loads)
    ward.state.loaded = 0
    ambulances.skip_settled(ward.state)
    rounds.advance(ward.state)
    return ward


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_one_ambulance_more_than_players_holds_three_dice_from_two_to_five_lowest_first(seats):
    seen = set()
    for state, _, _ in decisions(GAME, seats, {}, 0):
        if state.phase is Phase.INTAKE and not any(hospital.ambulance for hospital in state.hospitals):
            values = [patient.value for load in state.ambulances for patient in load]
            assert [len(load) for load in state.ambulances] == [3] * (seats + 1)
            assert values == sorted(values)
            seen |= set(values)
    assert seen == {2, 3, 4, 5}


def test_the_player_on_the_first_players_right_arranges_ties():
    ward = rolled("R2 R2 R3", "Y3 G3 R4", "R4 R4 R4", "R5 Y5 G5")
    assert ward.waiting == [2]
    assert ward.moves(seat=2) == ["load 1 R2 R2 R3", "load 1 R2 R2 Y3", "load 1 R2 R2 G3"]
    ward.refuses("load 1 R2 R2 R4", "lowest values left", seat=2)
    ward.refuses("load 2 Y3 G3 R4", "ambulance 1 is next", seat=2)
    ward.play("load 1 R2 R2 G3", 2)
    assert list(map(in_notation, ward.state.ambulances)) == ["R2 R2 G3", "R3 Y3 R4", "R4 R4 R4", "R5 Y5 G5"]
    assert ward.waiting == [0]


def test_nobody_is_asked_about_ties_that_change_no_ambulances_colours():
    assert rolled("R2 Y2 G3", "G3 G3 R4", "R5 Y5 G5").state.phase is Phase.INTAKE


def test_ambulances_are_taken_in_turn_and_the_first_player_may_not_take_the_first():
    ward = intake()
    ward.refuses("ambulance 1", "first player may not take ambulance 1. You may take 2, 3 or 4")
    ward.refuses("ambulance 5", "no ambulance 5")
    ward.refuses("ambulance 2", "not your turn", seat=1)
    assert ward.play("ambulance 3").beds == "G4 G4 G4"
    ward.refuses("ambulance 3", "is taken", seat=1)
    assert ward.moves(seat=1) == ["ambulance 1", "ambulance 2", "ambulance 4"]


def test_the_lowest_ambulance_taken_earns_the_blood_bag_and_the_marker_and_the_rest_go_back():
    ward = intake()
    reds = ward.state.bag.counts["red"]
    ward.play("ambulance 4").play("ambulance 3", 1).play("ambulance 2", 2)
    assert [hospital.blood_bags for hospital in ward.state.hospitals] == [0, 0, 1]
    assert (ward.state.first, ward.state.queue, ward.state.bag.counts["red"]) == (2, (2, 1, 0), reds + 3)


def test_when_beds_are_short_the_owner_chooses_old_patients_to_die_straight_after_the_pick():
    ward = intake(FULL).play("ambulance 3")
    assert ward.waiting == [0]
    ward.refuses("evict G4", "Newcomers are always admitted")
    ward.refuses("ambulance 2", "2 beds short")
    ward.play("evict R1; evict Y5")
    assert (ward.beds, ward.mine.fatalities, ward.waiting) == ("R1 R2 R3 R4 R5 Y1 Y2 Y3 Y4 G4 G4 G4", 2, [1])


def test_twelve_beds_hold_twelve():
    ward = intake("R1 " * 9).play("ambulance 3")
    assert (len(ward.mine.beds), ward.mine.fatalities) == (12, 0)


def test_giving_up_a_bed_plays_itself_when_all_are_alike():
    ward = intake("R1 " * 12).play("ambulance 3")
    assert (ward.mine.fatalities, ward.waiting) == (3, [1])


def test_no_bed_is_given_up_before_the_pick():
    intake(FULL).refuses("evict R1", "only after your pick")


def test_the_epidemic_patient_is_a_newcomer_too():
    ward = intake("R1 " * 9, arriving=tuple(dice("Y2"))).play("ambulance 3")
    assert (ward.beds, ward.mine.fatalities) == ("R1 " * 8 + "Y2 G4 G4 G4", 1)


@pytest.mark.parametrize(("in_bag", "extra"), [(30, [1, 1, 1]), (14, [0, 1, 1]), (12, [0, 0, 0])])
def test_the_epidemic_gives_each_player_a_die_in_turn_order_while_the_bag_lasts(in_bag, extra):
    state = Ward(seats=3, options={"epidemic": "on"}).state
    state.bag.counts = {"red": in_bag, "yellow": 0, "green": 0}
    state.first = 1
    ambulances.roll(state)
    assert [len(hospital.arriving) for hospital in state.hospitals] == extra


@pytest.mark.parametrize(("way", "move"), [("sorted", "load 1 R2 R2 R3"), ("mixed", "load 1 R2 R2 Y3")])
def test_a_standing_preference_loads_tied_dice(way, move):
    view = GAME.view(rolled("R2 R2 R3", "Y3 G3 R4", "R5 Y5 G5").state, 1)
    assert str(GAME.by_habit(view, {"ties": way})) == move


@pytest.mark.parametrize(("way", "move"), [("sickest", "evict R1"), ("healthiest", "evict Y5")])
def test_a_standing_preference_gives_up_a_bed(way, move):
    assert str(GAME.by_habit(GAME.view(intake(FULL).play("ambulance 3").state, 0), {"beds": way})) == move
