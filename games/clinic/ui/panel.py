"""The panel's steps for set-up and choosing, and which step is shown when."""

from collections.abc import Callable, Mapping
from copy import copy

from msgspec.structs import replace

from engine import Choice, Menu, Step, who
from engine.wording import listed
from games.clinic import pieces
from games.clinic.goals import goal_lines
from games.clinic.moves import Choose, Done
from games.clinic.pieces import Role
from games.clinic.rules import actions, hiring, setup
from games.clinic.rules.building import may_build
from games.clinic.rules.parking import has_room, proposed_places, where_parked
from games.clinic.rules.placement import places_for
from games.clinic.rules.questions import open_questions
from games.clinic.state import ACTIONS, ACTIONS_IN_A_ROUND, Clinic, Task, View
from games.clinic.ui.build_panel import build_step, parking_step, proposal_notes
from games.clinic.ui.intake_panel import QUEUE, admit_step, hire_step
from games.clinic.ui.module_panel import question_step, with_extras
from games.clinic.ui.move_panel import business_step, move_step
from games.clinic.ui.outlook import obstacle, standing_line
from games.clinic.ui.pages import page_of, without_page
from games.clinic.ui.prompts import PROMPTS
from games.clinic.ui.summary import (
    CLINICS,
    TOWN,
    clinic_subject,
    numbered,
    planned_marks,
    tracks_line,
)
from games.clinic.ui.warnings import bill_warning

PARK = "park"
NO_MONEY = "no money"
NO_PARKING = "nowhere to park"
_ACTION_LABELS: dict[str, str] = {Task.BUILD: "Build", Task.HIRE: "Hire staff", Task.ADMIT: "Admit patients"}


def _layout_detail(view: View, name: str) -> str:
    ready = view.box.layouts.get(name)
    if ready is None:
        return "Place each piece yourself"
    return f"{ready.about} (hub {ready.psychiatry}, treatment {ready.treatment}, supply {ready.supply})"


def _layout(view: View, seat: int, path: str) -> Step:
    """Show the first layout on the plot, and list the others."""
    first, *others = setup.layouts(view, view.clinics[seat])
    choices = tuple(Choice(move.name.title(), str(move), _layout_detail(view, move.name)) for move in others)
    places = setup.ready_made_places(view.box, first.name) if first.name in view.box.layouts else {}
    return Step(
        "Choose a layout",
        menus=(Menu("Other layouts", choices),) if choices else (),
        finish=(Choice("Start with this", str(first)),),
        subjects=(clinic_subject(seat),),
        marks=planned_marks(places.items()),
    )


def _has_a_paying_garden_site(view: View, clinic: Clinic) -> bool:
    sites = places_for(view.plot, clinic, pieces.GARDEN)
    return any(clinic.modules.get(space) == pieces.TREATMENT for site in sites for space in view.plot.adjacent[site])


def _bonus_use(view: View, clinic: Clinic, tile: str) -> str:
    if tile == pieces.GARDEN and not _has_a_paying_garden_site(view, clinic):
        return "raises no fee yet"
    uses = {
        Role.NURSE: "helps cure other colours",
        Role.ORDERLY: "cuts upkeep",
        pieces.LOT: f"holds {view.box.numbers.lot_cars.value} cars",
        pieces.ENTRANCE: "admits more patients",
        pieces.GARDEN: "raises fees",
    }
    return uses.get(tile, "")


def _bonus(view: View, seat: int, path: str) -> Step:
    clinic = view.clinics[seat]
    if clinic.done:
        return build_step(view, seat, path)
    choices = []
    for move in setup.bonuses(view, clinic):
        label = setup.bonus_words(view, move.tile).capitalize()
        if use := _bonus_use(view, clinic, move.tile):
            label += f": {use}"
        choices.append(Choice(label, str(move)))
    return Step(
        "Take a bonus", menus=(Menu("Bonus tiles", tuple(choices), buttons=True),), subjects=(clinic_subject(seat),)
    )


def action_choices(taken: tuple[str, ...]) -> tuple[Choice, ...]:
    return tuple(_action_choice(move.action) for move in actions.choices(taken))


def _action_choice(action: str) -> Choice:
    return Choice(_ACTION_LABELS[action], str(Choose(action)))


def why_wasted(view: View, clinic: Clinic, action: str) -> str:
    """Say why an action could bring nothing, or return "" if it could."""
    if action != Task.ADMIT and not clinic.money:
        return NO_MONEY
    if action == Task.BUILD:
        building = copy(clinic)
        building.task, building.done = Task.BUILD, ()
        return "" if may_build(view, building) else "nothing affordable fits"
    if not has_room(view, clinic):
        return NO_PARKING
    if action == Task.HIRE:
        hirer = copy(clinic)
        hirer.done = ()
        return "" if hiring.hires(view, hirer) else "nobody to take"
    return ""


def action_menus(reasons: Mapping[str, str]) -> tuple[tuple[Menu, ...], tuple[str, ...]]:
    """Return the actions' menus and warnings. One with a reason why it would be wasted comes last, in grey."""
    useful, wasted = [], []
    wasted_by_reason: dict[str, list[str]] = {}
    for action, reason in reasons.items():
        if reason:
            wasted.append(_action_choice(action))
            wasted_by_reason.setdefault(reason, []).append(action.title())
        else:
            useful.append(_action_choice(action))
    warnings = tuple(f"{listed(names)} would be wasted: {reason}." for reason, names in wasted_by_reason.items())
    menus = [Menu("Actions", tuple(useful), buttons=True), Menu("Wasted", tuple(wasted), buttons=True, quiet=True)]
    return tuple(menu for menu in menus if menu.choices), warnings


def _choose(view: View, seat: int, path: str) -> Step:
    clinic = view.clinics[seat]
    reasons = {move.action: why_wasted(view, clinic, move.action) for move in actions.choices(clinic.actions)}
    menus, warnings = action_menus(reasons)
    if view.action == ACTIONS_IN_A_ROUND:
        # Before the last action, Build and Hire give this warning where the money is spent.
        warnings += bill_warning(view, clinic)
    return Step(
        PROMPTS[Task.CHOOSE],
        facts=(standing_line(view, clinic), *next_need(view, clinic)),
        menus=menus,
        warnings=warnings,
        subjects=(TOWN,),
    )


def next_need(view: View, clinic: Clinic) -> list[str]:
    """Say what is lacking for the sickest patient who cannot be cured."""
    patients = sorted(clinic.everyone(Role.PATIENT), key=lambda patient: -patient.level)
    for patient in patients:
        if lack := obstacle(view, clinic, patient):
            return [f"{patient.label.capitalize()}: {lack}."]
    return []


def _watching(view: View) -> Step:
    if not view.waiting:
        return Step("The game is over", subjects=(CLINICS,))
    prompt = f"Waiting for {listed(map(who, view.waiting))}"
    if view.seat is None:
        return Step(prompt, subjects=(CLINICS,))
    clinic = view.clinics[view.seat]
    facts = [tracks_line(clinic)]
    action = view.choice or clinic.task
    if action in ACTIONS:
        facts.insert(0, f"You chose {action.title()}.")
    return Step(prompt, tuple(facts), subjects=(clinic_subject(view.seat),))


_STEPS: dict[Task, Callable[[View, int, str], Step]] = {
    Task.LAYOUT: _layout,
    Task.BONUS: _bonus,
    Task.CHOOSE: _choose,
    Task.BUILD: build_step,
    Task.HIRE: hire_step,
    Task.ADMIT: admit_step,
    Task.MOVE: move_step,
    Task.CARE: move_step,
    Task.BUSINESS: business_step,
}


def _with_cars(view: View, seat: int, step: Step) -> Step:
    """Add the parking proposal, so that one click accepts it and ends the action."""
    clinic = view.clinics[seat]
    places = proposed_places(view, clinic)
    notes = proposal_notes(view, clinic)
    marks = tuple(numbered(places).items())
    if not step.menus:
        # With nothing else to choose, the picture is the plot.
        return replace(
            step,
            prompt="Park the car" if clinic.to_park == 1 else "Park the cars",
            facts=(*step.facts, f"🚗 {notes}") if notes else step.facts,
            finish=(Choice("As numbered", str(Done())), Choice("Elsewhere", opens=PARK)),
            subjects=(clinic_subject(seat),),
            marks=marks,
        )
    fact = f"🚗 Park {where_parked(clinic, places[0])}" if len(places) == 1 else f"🚗 Park {len(places)} cars"
    if notes:
        fact += f" ({notes})"
    finish = (Choice("Park, and done", str(Done())), Choice("Park elsewhere", opens=PARK))
    return replace(step, facts=(*step.facts, fact), finish=finish, marks=marks)


def is_parking(clinic: Clinic, path: str) -> bool:
    return bool(clinic.to_park) and (path == PARK or clinic.task not in (Task.HIRE, Task.ADMIT))


def _step(view: View, seat: int, path: str) -> Step:
    clinic = view.clinics[seat]
    if clinic.asks:
        return question_step(view, seat, open_questions(view, seat)[0])
    if is_parking(clinic, path):
        return parking_step(view, seat, path)
    make_step = build_step if clinic.free_pieces else _STEPS[clinic.task]
    step = make_step(view, seat, path)
    if clinic.to_park and path != QUEUE:
        step = _with_cars(view, seat, step)
    return with_extras(view, seat, path, step)


def prompt(view: View) -> str:
    if view.seat is not None and view.seat in view.waiting:
        clinic = view.clinics[view.seat]
        if clinic.task in PROMPTS and not (clinic.asks or clinic.to_park or clinic.free_pieces):
            return PROMPTS[clinic.task]
    return choices(view, "").prompt


def choices(view: View, path: str) -> Step:
    seat = view.seat
    if seat is not None and seat in view.waiting:
        step = page_of(_step(view, seat, without_page(path)), path)
    else:
        step = _watching(view)
    return replace(step, facts=(*goal_lines(view), *step.facts))
