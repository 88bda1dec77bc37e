from games import CATALOG
from tables.computers.simulation import RANDOM, Simulation, play_out
from tests.games.dice_hospital.ward import GAME, Phase, Ward


def draft(quick=True):
    ward = Ward(seats=4, phase=Phase.INTAKE).ambulances("R2", "R3", "R4", "R5", "Y5")
    return Simulation(GAME, ward.state, [RANDOM] * 4, seed=0, quick=quick)


def test_a_quick_draft_pings_everyone_and_the_classic_way_only_the_next_player():
    assert draft().pinged() == [0, 1, 2, 3]
    assert draft(quick=False).pinged() == [0]


def test_a_visitor_ranks_only_what_is_asked_and_is_not_pinged_again():
    simulation = draft()
    simulation.visit(2)
    assert set(simulation.wishes) == {(2, "1-ambulance"), (2, "1-improvement")}
    assert simulation.pinged() == [0, 1, 3]


def test_a_player_whose_wishes_are_all_gone_is_pinged_again():
    simulation = draft()
    for seat in (1, 2, 3):
        simulation.visit(seat)
    simulation.wishes[1, "1-ambulance"] = ["ambulance 2"]
    GAME.apply(simulation.state, 0, GAME.parse(simulation.state, 0, "ambulance 2"))
    simulation.visit(0)
    assert simulation.pinged() == [1]


def test_a_game_with_nothing_to_plan_is_the_same_either_way():
    game = CATALOG["rush-md"]
    assert play_out(game, 2, {}, seed=0, plan_ahead=True) == play_out(game, 2, {}, seed=0)


def test_one_ranking_gives_up_every_missing_bed():
    ward = Ward("R1 R1 Y2 Y3 Y4 Y5 G2 G3 G4 G5 G6 R6", phase=Phase.INTAKE).ambulances("R2", "R3", "R4 R4 R4")
    ward.state.first = 1
    ward.state.queue = (1, 0)
    simulation = Simulation(GAME, ward.state, [RANDOM] * 2, seed=0, quick=True)
    ward.play("ambulance 2", seat=1)
    simulation.wishes = {(0, "1-ambulance"): ["ambulance 3"], (0, "1-bed"): ["evict G6", "evict R1", "evict Y2"]}
    simulation._follow_plans()
    assert sorted(ward.beds.split()) == sorted(["R4", "R4", "R4", "R6", "Y2", "Y3", "Y4", "Y5", "G2", "G3", "G4", "G5"])
    assert (0, "1-bed") not in simulation.wishes
