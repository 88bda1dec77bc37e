"""Turns of Clinic that are planned step by step. Seat 1 plans, and seat 0 acts before it."""

from random import Random

import pytest

from games.clinic.state import Phase, Task
from tables.play import auto_moves, scripts
from tests.games.clinic.site import GAME, Site

MODULES = [expansion.option.name for expansion in GAME.expansions]


class Planner:
    def __init__(self, site, last_action=False):
        self.site, self.state, self.wishes = site, site.state, {}
        if last_action:
            self.state.action = 3

    def draft(self, key):
        view = GAME.view(self.state, 1)
        plan = next(plan for plan in GAME.plans(view) if plan.key == key)
        return scripts.resume(GAME, view, plan, self.wishes, habits={})

    def wish(self, key, line):
        draft = self.draft(key)
        for step in line.split(";"):
            draft.add(step, habits={})
        assert draft.trial.is_over
        self.wishes.setdefault((1, key), []).append(draft.as_wish())

    def follow(self):
        """Play what seat 1 has planned for this decision, and return its moves."""
        move = auto_moves.find_auto_move(GAME, self.state, 1, self.wishes, habits={})
        if not move.notation:
            return []
        self.site.play(";".join(move.moves), seat=1)
        return list(move.moves)

    def asked(self):
        return [plan.key for plan in auto_moves.asked_now(GAME, self.state, 1, self.wishes).plans]


@pytest.mark.parametrize(("rival", "built"), [("done", "cardiology"), ("build cardiology D1; done", None)])
def test_the_second_wish_is_built_only_if_the_rounds_one_hub_has_gone(rival, built):
    planner = Planner(Site("build"))
    planner.wish("1-1-build", "build cardiology D1; done")
    assert planner.draft("1-1-build").trial.condition == "If the cardiology hub is gone"
    planner.wish("1-1-build", "build garden D3; done")
    planner.site.play(rival)
    planner.follow()
    clinic = planner.state.clinics[1]
    assert (clinic.modules.get("D1"), clinic.gardens) == (built, () if built else ("D3",))
    assert planner.state.phase is Phase.CHOOSE


def test_no_second_wish_is_asked_for_where_the_supply_cannot_run_out():
    planner = Planner(Site("build"))
    planner.state.supply["garden"] = 3
    planner.wish("1-1-build", "build garden D3; done")
    assert planner.draft("1-1-build") is None
    planner.state.supply["garden"] = 2
    assert planner.draft("1-1-build").trial.condition == "If the garden is gone"


def test_a_build_that_ended_by_itself_when_planned_is_confirmed_for_the_last_player():
    planner = Planner(Site("build"))
    planner.wish("1-1-build", "build garden D3; build garden D2")
    planner.site.play("done")
    assert planner.follow() == ["build garden D3", "build garden D2", "done"]


def test_a_player_is_asked_again_when_a_rival_takes_the_last_lamp():
    planner = Planner(Site("build", options={"street-lamps": "on"}))
    planner.state.supply["lamp"] = 1
    first_lamp = "lamp " + next(iter(planner.state.plot.corners))
    planner.wish("1-1-build", f"build lot D3; {first_lamp}; done")
    planner.site.play(f"build lot D3; {first_lamp}; done")
    assert (planner.follow(), planner.state.clinics[1].lots) == ([], ())


@pytest.mark.parametrize(("rival", "still_planned"), [("done", True), ("build cardiology D1; done", False)])
def test_move_is_planned_on_the_first_wish_and_asked_again_after_another(rival, still_planned):
    planner = Planner(Site("build"), last_action=True)
    assert planner.asked() == ["1-3-build", "2-1-choice"]
    planner.wish("1-3-build", "build cardiology D1; done")
    planner.wish("1-3-build", "build garden D3; done")
    assert planner.asked() == ["1-move", "2-1-choice"]
    planner.wish("1-move", "buy 0")
    planner.site.play(rival)
    planner.follow()
    assert planner.follow() == (["buy 0"] if still_planned else [])


def test_a_player_with_no_action_to_make_is_pinged_for_the_next_choice():
    rich, broke = (Site("build", money=money) for money in (15, 0))
    shown = [[plan.key for plan in auto_moves.plans_worth_making(GAME, site.state, 1, ())] for site in (rich, broke)]
    assert shown == [["1-1-build"], ["1-2-choice"]]


def test_a_rounds_first_choice_waits_for_the_question_about_the_bus():
    planner = Planner(Site("build", options={"bus-taxi": "on"}), last_action=True)
    assert planner.asked() == ["1-3-build"]


def test_the_parking_default_leaves_rearranged_cars_to_the_player():
    site = Site("build", people="DW@B1", cars="D3s").play("build lot D1; rearrange")
    assert site.mine.to_park == 1
    assert GAME.by_habit(GAME.view(site.state, 0), {"parking": "proposed"}) is None


@pytest.mark.parametrize(
    "modules", [[], *([module] for module in MODULES if module != "poor-taste"), MODULES], ids=" ".join
)
def test_whatever_the_others_still_do_a_move_planned_after_the_last_action_holds(modules):
    random = Random(1)
    state = GAME.start(2, dict.fromkeys(modules, "on"), seed=3)
    wishes, played = {}, 0
    while state.round < 4:
        for seat, clinic in enumerate(state.clinics):
            key = f"{state.round}-move"
            if (state.phase, state.action, clinic.task) == (Phase.ACT, 3, Task.NONE) and (seat, key) not in wishes:
                view = GAME.view(state, seat)
                plan = next(plan for plan in GAME.plans(view) if plan.key == key)
                wishes[seat, key] = scripts.write_wishes(
                    GAME, view, plan, {}, {}, lambda ahead, seat=seat: str(random.choice(GAME.moves(ahead, seat)))
                )
        seat = GAME.waiting_on(state)[0]
        if state.phase is Phase.MOVE and (seat, f"{state.round}-move") in wishes:
            moves = auto_moves.find_auto_move(GAME, state, seat, wishes, {}).moves
            del wishes[seat, f"{state.round}-move"]
            played += 1
        else:
            moves = [str(random.choice(GAME.moves(state, seat)))]
        for move in moves:
            GAME.apply(state, seat, GAME.parse(state, seat, move))
    assert played
