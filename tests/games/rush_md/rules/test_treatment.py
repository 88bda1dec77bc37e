import pytest

from engine import IllegalMove
from games.rush_md.rules.evaluation import evaluate, settle
from games.rush_md.rules.forecast import outlook
from tests.games.playing import EVERY_EXAM, decisions
from tests.games.rush_md.hospital import GAME, Hospital


def test_each_kind_of_drug_in_one_action_uses_one_syringe():
    whole = Hospital("regular/shots", stock=5).play("treat 1")
    single = Hospital("regular/shots", stock=5).play("give 1 green; give 1 green; give 1 yellow; give 1 iv; done")
    apart = Hospital("regular/shots", stock=5).play("give 1 green; done; give 1 green; done")
    assert [(one.state.stores["syringe"], one.left) for one in (whole, single, apart)] == [(3, 3), (3, 3), (3, 2)]


def test_an_outpatient_is_treated_by_either_and_a_ward_by_a_nurse_once_it_has_a_bed():
    hospital = Hospital("regular/cold", "hospitalized/bare", stock=5)
    assert {"treat #1", "treat #1 doctor"} <= set(hospital.legal())
    assert "treat #2" not in hospital.legal()
    assert [move for move in hospital.play("hospitalize 2 b").legal() if "treat #2" in move] == ["treat #2"]
    assert hospital[2].bed == "B1"


def test_surgery_takes_a_doctor_for_organs_and_a_nurse_for_the_rest_and_never_counts_from_the_bedside():
    hospital = Hospital("hospitalized/stabbed@A1", stock=5).play("bank heart; organs A1; administer A1; treat A1")
    assert hospital.evaluate().state.reputation == 3
    wrong = Hospital("hospitalized/stabbed@A1", stock=5).play("bank heart; organs 1; give 1 white blood iv").evaluate()
    assert (wrong.state.reputation, wrong.lost) == (0, 2 + 1)


def test_fetch_and_give_stocks_what_is_short_and_names_its_cost():
    hospital = Hospital("regular/shots")
    hospital.state.stores |= {"iv": 1, "yellow": 1}
    step = GAME.choices(GAME.view(hospital.state, 0), "fetch #1 3")
    assert [fact.split(": ")[-1] for fact in step.facts[:2]] == ["stores 5 green drugs", "stores 3 syringes"]
    hospital.play(step.finish[0].move)
    assert (hospital.left, hospital.state.stores["green"], hospital.evaluate().state.reputation) == (1, 3, 2)


def test_a_fetch_that_cannot_be_paid_for_plays_no_part_of_itself():
    hospital = Hospital("regular/shots")
    with pytest.raises(IllegalMove, match="5 placements, and you have 4"):
        hospital.play("fetch 1")
    assert not any(hospital.state.stores.values())


def test_each_surplus_item_costs_one_and_keeps_the_patient_a_round_without_an_error():
    hospital = Hospital("regular/cold", stock=5).play("give 1 3 white blue").evaluate()
    assert (hospital.lost, hospital[1].condition, hospital[1].given) == (2, 0, ("white", "white"))
    assert (hospital.evaluate().state.reputation, hospital.lost) == (1, 2)


def test_errors_cost_one_then_two_then_eight_and_a_waiting_patient_counts():
    hospital = Hospital("hospitalized/both")
    assert [hospital.evaluate().lost for _ in range(3)] == [1, 3, 11]
    assert not hospital.state.patients


def test_at_zero_the_game_is_lost_at_once():
    hospital = Hospital("regular/cold", "regular/cold", stock=5).play("treat 2")
    hospital.state.points = 1
    result = GAME.result(hospital.evaluate().state)
    assert (result.scores, result.winners, "ran out" in result.remark) == ([0], [], True)


def test_a_patient_is_worth_all_its_cards_and_the_bed_comes_free_only_at_evaluation():
    hospital = Hospital("hospitalized/fall@A1", stock=5).stack("x-ray/plain").play("x-ray 1").solve().play("treat 1")
    assert hospital.state.free_beds(["A1"]) == []
    assert (hospital.evaluate().state.reputation, hospital.state.discharged, hospital.state.patients) == (2 + 2, 1, {})


@pytest.mark.parametrize(("cured", "lost"), [(False, 1 + 1 + 1), (True, 1 + 1)])
def test_an_epidemic_gives_one_error_to_all_in_its_ward_who_are_not_ready(cured, lost):
    """#1 lacks an item and has one error, not two. #2 is ready. #3 is overtreated, so not ready."""
    hospital = Hospital("hospitalized/plague", "hospitalized/bare@A2", "hospitalized/bare@A3", stock=5)
    hospital.stack("epidemic/pox").play("hospitalize 1 A; treat 2; give 3 blue white").fresh_minute()
    hospital.play("treat 4" if cured else "donate").evaluate()
    assert (hospital.lost, hospital.state.reputation, bool(hospital.state.epidemics)) == (lost, 2, not cured)


@pytest.mark.parametrize(("treated", "reputation"), [("treat 1", 1), ("treat 1; treat 2", 2 + 3)])
def test_a_research_task_gives_three_if_the_rounds_discharges_meet_it(treated, reputation):
    hospital = Hospital("regular/cold", "regular/cold", stock=5, research=True)
    hospital.state.research = "research/pair"
    assert hospital.play(treated).evaluate().state.reputation == reputation


@pytest.mark.parametrize(("reputation", "discharged", "won"), [(40, 6, True), (39, 9, False), (60, 5, False)])
def test_the_team_needs_both_parts_of_its_objective(reputation, discharged, won):
    hospital = Hospital()
    hospital.state.round, hospital.state.earned, hospital.state.discharged = 4, {"all": reputation}, discharged
    assert GAME.result(hospital.evaluate().state).winners == [0] * won


def test_the_report_explains_every_point():
    hospital = Hospital("regular/cold", "regular/shots", "regular/cold", stock=5).play(
        "treat 1; give 3 blue white white"
    )
    assert hospital.evaluate().told.split("Evaluation of round 1\n")[1].splitlines()[:4] == [
        "#2 Shots now Serious: lacked 2 green, yellow, IV (−1 MP)",
        "#3 Cold overtreated, and stays: surplus blue (−1 MP)",
        "#1 Cold discharged (+1 Reputation)",
        "The team has 1 Reputation and 13 MP.",
    ]


def test_the_panel_leads_with_who_will_die():
    hospital = Hospital("regular/cold", "icu/drip", icu=True)
    step = GAME.choices(GAME.view(hospital.state, 0))
    assert step.facts == ("If evaluated now: −9 MP. 💀 #2 would die.",)
    drip, cold = step.menus[1].choices
    assert drip.detail.startswith("💀 Would die, −8 MP. Needs an ICU bed, stabilizing (PIDs)")
    assert (cold.label, cold.detail) == ("#1 Cold", "🔻 Would turn Serious, −1 MP. Needs 2 white")


def test_the_panels_forecast_is_what_the_evaluation_then_costs():
    """But for scans, whose cards are face down."""
    compared = 0
    for state, _, _ in decisions(GAME, 3, EVERY_EXAM, seed=1):
        if state.deciding is not None:
            continue
        state = GAME.copy(state)
        forecast, state.points = sum(outlook(state, one).cost for one in state.patients.values()), 999
        evaluate(state, 0)
        while state.deciding is not None:
            settle(state, 0, GAME.moves(state, 0)[-1])
        assert forecast == -sum(one.points for one in state.report if one.rule != "wrong scan")
        compared += bool(forecast)
    assert compared > 100


def test_a_waiting_mother_is_told_her_needs_in_their_order():
    hospital = Hospital("maternity-hospitalized/mother", maternity=True)
    with pytest.raises(IllegalMove, match="needs a bed, Labor Monitoring, Delivery"):
        hospital.play("labor 1")
