"""A ranking card is as clear as the panel of the turn that it stands for."""

from tables.play.scripts import view_for_card
from tests.games.clinic.site import GAME, Site


def test_a_wish_to_hire_says_what_it_would_earn_and_cost_and_the_best_has_a_button():
    site = Site("hire", people="DW@B1 PY@psychiatry")
    step = site.plan_step("1-1-hire")
    # With a nurse, a white doctor cures a yellow patient, whose fee is $12.
    assert site.wishes("1-1-hire")["hire nurse done"].detail == "You'd cure 1, earn $12. Wage $1"
    assert (step.facts, step.menus[0].title) == (site.step().facts, "Earns most")


def test_a_wish_to_hire_warns_of_the_bill():
    # A white doctor's wage and the upkeep come to $4.
    assert Site("hire", people="DW@B1", money=1).plan_step("1-1-hire").warnings == ("Earn $3 for wages and upkeep.",)


def test_a_wish_to_admit_says_who_would_be_cured_and_why_not():
    wishes = Site("admit", people="DW@B1").book("WW", "R", "").wishes("1-1-admit")
    assert wishes["admit psychiatry white done"].detail == "You'd cure 1, earn $8"
    assert wishes["admit psychiatry white psychiatry white done"].detail == (
        "You'd cure 1, earn $8. Too few staff or beds for all"
    )
    assert wishes["admit psychiatry white cardiology red done"].detail == (
        "You'd cure 1, earn $8. ⚠️ Red dies unless cured. ⚠️ No working cardiology room"
    )


def test_the_next_choice_warns_of_a_wasted_action_and_greys_it():
    step = Site("admit", people="DW@B1", money=0).plan_step("1-2-choice")
    assert step.warnings == ("Build and Hire would be wasted: no money.",)
    assert [choice.move for menu in step.menus if menu.quiet for choice in menu.choices] == [
        "choose build",
        "choose hire",
    ]


def test_the_next_choice_counts_the_money_that_a_wish_will_spend():
    view = GAME.view(Site("hire", people="DW@B1", money=2).state, 1)
    plan = GAME.plans(view)[-1]
    assert GAME.plan_step(view, plan).warnings == ()
    later, takes_a_wish = view_for_card(GAME, view, plan, {(1, "1-1-hire"): ["hire nurse done"]})
    assert takes_a_wish
    assert GAME.plan_step(later, plan).warnings == ("Build and Hire would be wasted: no money.",)


def test_next_rounds_choice_is_not_called_wasted_before_the_fees_are_in():
    site = Site("move", people="DW@B1 PW@psychiatry", money=0)
    assert site.plan_step("2-1-choice").warnings == ()
