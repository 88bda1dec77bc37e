"""A panel can be read at a glance: it offers what a player means, and says what each choice does."""

import pytest

from engine.notation import LONGEST_NOTATION
from games.clinic.rules.rooms import triage_works
from games.clinic.ui.pages import MOST_CHOICES
from render import ARTISTS
from render.picture import Player
from tests.games.clinic.site import GAME, Site
from tests.games.playing import decisions

EVERY_MODULE = {option.name: "on" for option in GAME.options if "on" in option.values}


def first_button(step):
    return [*(choice for menu in step.menus if menu.buttons for choice in menu.choices), *step.finish][0]


def test_a_cardiology_room_is_offered_whole_and_shown_before_it_is_bought():
    site = Site("build")
    # A floor of a building has one hub, so both pieces go upstairs, at $3 each.
    assert site.offered()["room cardiology"].label == "A working cardiology room · $6"
    step = site.step("room cardiology")
    pictures = ARTISTS["clinic"](GAME.view(site.state, 0), [Player("Ann"), Player("Ben")], dict(step.marks))
    (shown,) = [picture for picture in pictures if picture.subject in step.subjects]
    assert "treatment room, working" in shown.alt
    assert (site.mine.money, len(site.mine.modules)) == (15, 3)
    site.play(step.finish[0].move)
    assert (site.mine.money, len(site.mine.modules), site.waiting) == (9, 5, [1])


def test_a_project_finishes_a_room_that_does_not_work_and_brings_what_a_module_asks_for():
    assert Site("build", more="treatment C1").step("room psychiatry").finish[0].move == "build supply D1"
    step = Site("build", more="power-supply A1/1", options={"generator": "on"}).step("room psychiatry")
    assert step.finish[0].move.startswith("build treatment B2 power")


def test_the_operating_room_and_a_working_triage_are_projects():
    site = Site("build")
    assert site.offered()["best operating"].label == "An operating room · $2"
    assert site.offered()["best triage"].label.endswith("$3")
    assert triage_works(site.play(site.step("best triage").finish[0].move).mine)


def test_build_it_ends_the_action_only_when_no_component_is_left():
    site = Site("build")
    assert [(choice.label, choice.move) for choice in site.step("room cardiology").finish] == [
        ("Build it", "build cardiology A1/1 treatment A2/1 done"),
        ("Also add a supply room", "build cardiology A1/1 treatment A2/1"),
    ]
    going_on, finishing = site.step("room psychiatry").finish
    assert (going_on.label, finishing.move) == ("Build and go on", f"{going_on.move} done")


def test_a_whole_build_is_all_or_nothing():
    Site("build", money=5).refuses("build cardiology A1/1 treatment A2/1", r"costs \$3, and you have \$2")
    Site("build").refuses("build garden C1 garden C2 garden C3", "2 components")


@pytest.mark.parametrize("path", ["show", "show treatment", "show tower B2", "show treatment Z9", "room x", "~~~"])
def test_a_path_that_names_no_project_gives_the_first_step(path):
    assert Site("build").step(path).prompt == "Build"


def test_hiring_and_admitting_say_what_the_round_would_then_earn():
    hiring = Site("hire", people="DW@B1 PY@psychiatry")
    assert hiring.offered()["hire nurse"].detail == "You'd cure 1, earn $12. Wage $1"
    admitting = Site("admit", people="DW@B1 DY@B1").book("WY", "W", "")
    assert first_button(admitting.step()).detail == "You'd cure 2, earn $20. Ends the action"
    assert admitting.offered()["admit cardiology"].detail == "Fee $8. ⚠️ No working cardiology room"


def test_of_two_doctors_of_one_colour_only_the_cheaper_is_offered_with_a_helper():
    site = Site("hire")
    site.state.university = (1, 1, None)
    assert [move for move in site.offered() if move.endswith("nurse done")] == ["hire 2 nurse done"]


def test_choosing_names_the_doctors_colours():
    assert Site("choose", people="DW@B1 DW@B1 DO@B1").step().facts[0] == "$15, doctors (white ×2, orange), no patients."


def test_admit_counts_scarce_parking_and_warns_only_while_it_stops_somebody():
    site = Site("admit").book("WW", "", "")
    site.mine.cars = tuple(street for street in site.state.plot.borders if street != "D3s")
    assert site.step().facts[0] == "2 queue points left, but parking for 1."
    assert site.play("admit psychiatry").step().warnings == ("No parking for anyone more: build a lot.",)


def test_move_says_why_a_patient_is_left():
    facts = Site("move", people="DW@B1 PO@psychiatry").step().facts
    assert facts[1] == "Uncured orange patient: needs an orange doctor or 2 more nurses."


def test_the_first_button_is_not_a_wasted_action_or_the_last_dollar():
    penniless = Site("choose", people="DW@B1", money=0).step()
    assert first_button(penniless).move == "choose admit"
    assert penniless.warnings == ("Build and Hire would be wasted: no money.",)
    assert first_button(Site("build").step()).opens == "room psychiatry"
    settling = Site("business", people="DW@B1", money=5)
    settling.mine.fees = 20
    # The bill is $4, so $21 is in hand, and $6 of it is more than the starting money.
    assert first_button(settling.step()).label == "Buy 2, keep $15"


def test_a_long_list_is_dealt_over_pages_and_loses_nothing():
    site = Site("business", people="DW@B1")
    site.mine.fees = 244
    first, second = site.offered(), site.offered("~")
    assert max(len(first), len(second)) < MOST_CHOICES
    assert {*first, *second, site.step().finish[0].move} == {"~", *(f"buy {amount}" for amount in range(81))}


@pytest.mark.parametrize("options", [{}, EVERY_MODULE], ids=["base", "modules"])
def test_every_step_has_a_picture_and_an_explanation(options):
    for state, seat, _ in decisions(GAME, 1, options, seed=3):
        view = GAME.view(state, seat)
        first = GAME.choices(view)
        opened = [choice.opens for menu in first.menus for choice in menu.choices[:2] if choice.opens]
        for path in ["", *opened]:
            step = GAME.choices(view, path)
            assert step.subjects
            assert GAME.explain(view, path)[0].kind == "Step"
            assert all(len(choice.move) <= LONGEST_NOTATION for choice in step.finish)
