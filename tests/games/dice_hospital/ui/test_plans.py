from tables.play.auto_moves import asked_now
from tests.games.dice_hospital.ward import GAME, Phase, Ward

FULL = "R1 R1 Y2 Y3 Y4 Y5 G2 G3 G4 G5 G6 R6"
LOADS = ("R2 Y2 G2", "R3 Y3 G3", "R4 Y4 G4", "R5 Y5 G5", "Y5 Y5 G5")


def draft(beds="", first=1):
    """With the first player in seat 1, seat 0 picks last."""
    ward = Ward(beds, seats=4, phase=Phase.INTAKE).ambulances(*LOADS)
    ward.state.first = first
    ward.state.queue = ward.state.turn_order()
    return ward


def plans(ward, seat=0):
    return {plan.key: plan for plan in GAME.plans(GAME.view(ward.state, seat))}


def test_a_player_ranks_one_ambulance_more_than_the_picks_before_theirs():
    ward = draft()
    assert [plans(ward, seat)["1-ambulance"].wishes_wanted for seat in (2, 3, 0)] == [2, 3, 4]
    ward.play("ambulance 3", seat=1)
    assert plans(ward)["1-ambulance"].wishes_wanted == 3


def test_the_ambulance_taken_limits_how_many_cards_can_go_first():
    ward = draft().play("ambulance 2", seat=1).play("ambulance 1", seat=2).play("ambulance 5", seat=3)
    assert [plans(ward, seat)["1-improvement"].most_wishes for seat in (2, 1, 3, 0)] == [1, 2, 4, 4]


def test_a_ranked_ambulance_says_what_the_real_pick_says():
    ward = draft(FULL, first=0)
    plan = plans(ward)["1-ambulance"]
    assert plan.choices == ward.step().menus[0].choices
    assert "You are 3 beds short, so 3 of your patients will die. Each death costs 2 points." in plan.facts


def test_no_card_is_said_to_fit_nobody_before_the_new_patients_are_known():
    ward = draft().offer(" ".join(list(GAME.open_box().tiles)[:3]))
    assert not any("fits nobody" in choice.detail for choice in plans(ward)["1-improvement"].choices)


def test_a_bed_is_asked_between_the_ambulance_and_the_card_and_only_of_a_player_who_will_be_short():
    def asked(beds):
        return [plan.key for plan in asked_now(GAME, draft(beds).state, 0, answered=()).plans]

    assert asked("R1 R1 Y2 Y3 Y4 Y5 G2 G3 G4 G5") == ["1-ambulance", "1-bed", "1-improvement"]
    assert asked("R1 R1 Y2 Y3 Y4 Y5 G2 G3 G4") == ["1-ambulance", "1-improvement"]
    assert asked("R1 " * 12) == ["1-ambulance", "1-improvement"]


def test_a_bed_is_worth_no_ping_of_its_own():
    asked = asked_now(GAME, draft(FULL).state, 0, answered={(0, "1-ambulance"), (0, "1-improvement")})
    assert [plan.key for plan in asked.plans] == ["1-bed"]
    assert not asked.is_worth_a_ping


def test_a_wish_for_alike_patients_says_how_many_it_may_cost():
    plan = plans(draft(FULL))["1-bed"]
    assert [choice.label for choice in plan.choices[:2]] == ["R1 dies, up to 2", "Y2 dies"]
    assert plan.wishes_wanted == 3
