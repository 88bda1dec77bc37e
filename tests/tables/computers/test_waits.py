from games import CATALOG
from tables.computers.simulation import Planners, play_out


def test_invitations_and_preferences_save_more_waits_than_plans_alone():
    game = CATALOG["dice-hospital"]
    unplanned = play_out(game, 4, {}, seed=0).waits
    waits = {planners: play_out(game, 4, {}, 0, plan_ahead=True, planners=planners).waits for planners in Planners}
    assert waits[Planners.INVITED] < min(waits[Planners.OFFERED], waits[Planners.SHOWN])
    assert max(waits.values()) < unplanned
