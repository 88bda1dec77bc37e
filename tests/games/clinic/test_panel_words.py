"""What the base game's panels and refusals say."""

from games.clinic.state import Phase
from tests.games.clinic.site import GAME, Site


def planned(site):
    return [choice.move for choice in GAME.plans(GAME.view(site.state, 0))[0].choices]


def test_refusals_have_the_right_articles():
    Site("admit").book("W", "", "").refuses("admit psychiatry orange done", "is not an orange patient")
    Site("build").refuses("build outpatient A1/1", "A1 is a treatment room")


def test_a_patients_fee_is_the_one_that_the_clinics_rooms_would_earn():
    site = Site("admit", more="treatment B2, garden C2").book("W", "O", "")
    assert site.offered()["admit psychiatry"].detail.startswith("Fee $8 to $11.")
    assert (
        Site("admit", more="outpatient C1")
        .book("W", "O", "")
        .offered()["admit cardiology"]
        .detail.startswith("Fee $10.")
    )


def test_a_plan_offers_nobody_who_has_no_place_to_park_or_to_wait():
    for task, most in (("hire", "hire 1 done"), ("admit", "admit psychiatry white done")):
        site = Site(task).book("WW", "", "")
        site.mine.cars = tuple(street for street in site.state.plot.borders if street != "D3s")
        assert max(len(move.split()) for move in planned(site)) == len(most.split())
    site = Site("admit", people="PW@psychiatry " * 3).book("WW", "", "")
    assert planned(site) == ["admit psychiatry white done", "done"]


def test_the_last_statement_gives_the_final_score():
    site = Site("business", people="DY@B1", seats=1)
    site.state.round, site.mine.fees, site.mine.walked = 6, 20, 4
    finish = site.step().finish[0]
    # $20 less wages of 2 and upkeep of 3 buys 5. The doctor scores 2, and the time costs 1.
    assert (finish.move, finish.detail) == ("buy 5", "Your final score: 6")
    assert (site.play("buy 5").state.phase, GAME.result(site.state).scores) == (Phase.OVER, [6])


def test_the_scoreboard_counts_as_the_end_would_and_gives_a_solo_player_the_target():
    site = Site("build", people="DY@B1 N@B1 PO@psychiatry", seats=1, options=GAME.first_game)
    site.mine.popularity, site.mine.time, site.mine.walked = 10, 4, 3
    board = GAME.scoreboard(GAME.view(site.state, 0))
    # The doctor scores 2 and the nurse 1. The orange patient costs 3, and the time 2.
    assert (board.scores, board.target) == ((8,), 64)
    assert GAME.scoreboard(GAME.view(Site("build").state, None)).target is None


def test_the_bonus_garden_promises_fees_only_where_it_can_stand_beside_a_treatment_room():
    for more, promise in (("", "raises no fee yet"), ("treatment B2", "raises fees")):
        site = Site("bonus", more=more, seats=1)
        site.state.bonus_tiles = ("garden", "money")
        assert site.offered()["bonus garden"].label == f"A garden: {promise}"
