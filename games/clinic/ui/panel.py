"""The panel's steps for set-up, choosing, hiring and admitting."""

from collections.abc import Callable

from msgspec.structs import replace

from engine import Choice, Menu, Step, who
from engine.wording import count, listed
from games.clinic.goals import goal_lines
from games.clinic.moves import Admit, Done, Shift, Swap
from games.clinic.pieces import LEVELS, OUTPATIENT, RED, Person, Role
from games.clinic.rules import actions, admitting, hiring, setup
from games.clinic.rules.business import wage
from games.clinic.rules.care import fee
from games.clinic.rules.parking import has_room, new_cars, parking_note, proposed_places, where_parked
from games.clinic.rules.questions import open_questions
from games.clinic.rules.rooms import room_services, spaces_with
from games.clinic.state import ACTIONS, Clinic, Task, View
from games.clinic.ui.build_panel import build_step, parking_step
from games.clinic.ui.module_panel import question_step, with_extras
from games.clinic.ui.move_panel import business_step, move_step
from games.clinic.ui.summary import BOOK, SUPPLY_BOARD, book_lines, floors_of, people_words, tracks_line
from games.clinic.ui.warnings import bill_warning

_DONE = (Choice("Done", str(Done())),)
_PARK = "park"


def _staff_and_patients(clinic: Clinic) -> list[str]:
    staff = people_words(person for person in clinic.people if person.role is not Role.PATIENT)
    patients = people_words(clinic.everyone(Role.PATIENT))
    return [f"Staff: {staff or 'none'}", f"Patients: {patients or 'none'}"]


def people_lines(clinic: Clinic) -> list[str]:
    return [tracks_line(clinic), *_staff_and_patients(clinic)]


def _layout_detail(view: View, name: str) -> str:
    ready = view.box.layouts.get(name)
    if ready is None:
        return "Place each piece yourself"
    return f"{ready.about} (hub {ready.psychiatry}, treatment {ready.treatment}, supply {ready.supply})"


def _layout(view: View, seat: int, path: str) -> Step:
    layouts = setup.layouts(view, view.clinics[seat])
    choices = tuple(Choice(move.name.title(), str(move), _layout_detail(view, move.name)) for move in layouts)
    return Step(
        "Choose a layout",
        menus=(Menu("Layouts", choices, buttons=True),),
        subjects=floors_of(seat),
        hint="You start with a psychiatry hub, a treatment room, a supply room, an entrance and a white doctor.",
    )


def bonus_choices(view: View, seat: int) -> tuple[Choice, ...]:
    moves = setup.bonuses(view, view.clinics[seat])
    return tuple(Choice(setup.bonus_words(view, move.tile).capitalize(), str(move)) for move in moves)


def _bonus(view: View, seat: int, path: str) -> Step:
    if view.clinics[seat].done:
        return build_step(view, seat, path)
    menu = Menu("Bonus tiles", bonus_choices(view, seat), buttons=True)
    return Step("Take a bonus tile", menus=(menu,), subjects=floors_of(seat), hint="New staff bring a car.")


def action_choices(taken: tuple[str, ...]) -> tuple[Choice, ...]:
    return tuple(Choice(move.action.title(), str(move)) for move in actions.choices(taken))


def _choose(view: View, seat: int, path: str) -> Step:
    clinic = view.clinics[seat]
    facts = people_lines(clinic)
    if clinic.actions:
        facts.append(f"So far this round: {listed(action.title() for action in clinic.actions)}")
    hint = "Each can be chosen twice a round."
    if view.seats > 1:
        hint += " Your choice is secret until all have chosen."
    return Step(
        "Choose an action",
        facts=tuple(facts),
        menus=(Menu("Actions", action_choices(clinic.actions), buttons=True),),
        warnings=bill_warning(view, clinic),
        subjects=(BOOK,),
        hint=hint,
    )


def _parking_warning(view: View, clinic: Clinic) -> tuple[str, ...]:
    if has_room(view, clinic):
        return ()
    return ("Everyone brings a car, and you have nowhere to park one.",)


def _use_of(view: View, person: Person) -> str:
    if person.role is Role.DOCTOR:
        return f"Treats {LEVELS[person.level]} patients alone"
    if person.role is Role.NURSE:
        return "Bridges one level between doctor and patient"
    return f"Takes up to ${view.box.business.orderly_saving.value} off upkeep"


def _hire(view: View, seat: int, path: str) -> Step:
    clinic = view.clinics[seat]
    candidates = hiring.candidates(view)
    choices = []
    for move in hiring.hires(view, clinic):
        person, price = candidates[move.who]
        detail = f"{_use_of(view, person)}. Wage ${wage(view, person)}"
        choices.append(Choice(f"{person.label.capitalize()} · ${price}", str(move), detail))
    return Step(
        "Hire",
        facts=tuple(people_lines(clinic)),
        menus=(Menu("Whom to hire", tuple(choices)),) if choices else (),
        warnings=_parking_warning(view, clinic) + bill_warning(view, clinic),
        finish=_DONE,
        subjects=(BOOK,),
        hint="One doctor, and one nurse or orderly.",
    )


def prospects(view: View, clinic: Clinic, service: str, level: int) -> str:
    """Say what a patient would pay, and what could go wrong."""
    rooms = [room for room, served in room_services(view, clinic).items() if served == service]
    fees = sorted({fee(view, clinic, room, level) for room in rooms + spaces_with(clinic, OUTPATIENT)})
    if not fees:
        notes = [f"Fee ${view.box.business.fees.value[level]}", f"⚠️ You have no {service} room"]
    elif len(fees) == 1:
        notes = [f"Fee ${fees[0]}"]
    else:
        notes = [f"Fee ${fees[0]} to ${fees[-1]}"]
    if level == RED and not view.last_round:
        notes.append("⚠️ Dies unless cured this round")
    return ". ".join(notes)


def _admit_choice(view: View, clinic: Clinic, move: Admit) -> Choice:
    level = admitting.rows(view)[move.service][0]
    return Choice(f"{LEVELS[level].title()}, {move.service}", str(move), prospects(view, clinic, move.service, level))


def _swap_choice(view: View, move: Swap) -> Choice:
    row = admitting.rows(view)[move.service]
    label = f"{LEVELS[row[move.place]].title()} ahead of {LEVELS[row[move.place - 1]]}"
    return Choice(label, str(move), f"{move.service.title()}, places {move.place} and {move.place + 1}")


def _shift_choice(view: View, move: Shift) -> Choice:
    colour = LEVELS[admitting.rows(view)[move.service][move.place - 1]]
    return Choice(f"{colour.title()}, {move.service} place {move.place}", str(move), f"To the back of {move.to}")


def _admit(view: View, seat: int, path: str) -> Step:
    clinic = view.clinics[seat]
    legal = admitting.moves(view, clinic)
    menus = (
        Menu("Admit a patient", tuple(_admit_choice(view, clinic, move) for move in legal if isinstance(move, Admit))),
        Menu("Swap two in a row", tuple(_swap_choice(view, move) for move in legal if isinstance(move, Swap))),
        Menu("Move to another row", tuple(_shift_choice(view, move) for move in legal if isinstance(move, Shift))),
    )
    points = count(admitting.queue_points(view, clinic), "queue point")
    return Step(
        "Admit patients",
        facts=(f"{points} left.", *_staff_and_patients(clinic), *book_lines(view)),
        menus=tuple(menu for menu in menus if menu.choices),
        warnings=_parking_warning(view, clinic),
        finish=_DONE,
        subjects=(BOOK,),
        hint="Admitting, swapping and moving each take a point.",
    )


def _watching(view: View) -> Step:
    if not view.waiting:
        return Step("The game is over", subjects=(BOOK, SUPPLY_BOARD))
    prompt = f"Waiting for {listed(map(who, view.waiting))}"
    if view.seat is None:
        return Step(prompt, subjects=(BOOK, SUPPLY_BOARD))
    clinic = view.clinics[view.seat]
    facts = people_lines(clinic)
    action = view.choice or clinic.task
    if action in ACTIONS:
        facts.insert(0, f"You chose {action.title()}.")
    return Step(prompt, tuple(facts), subjects=floors_of(view.seat, clinic.modules))


_STEPS: dict[Task, Callable[[View, int, str], Step]] = {
    Task.LAYOUT: _layout,
    Task.BONUS: _bonus,
    Task.CHOOSE: _choose,
    Task.BUILD: build_step,
    Task.HIRE: _hire,
    Task.ADMIT: _admit,
    Task.MOVE: move_step,
    Task.CARE: move_step,
    Task.BUSINESS: business_step,
}


def _proposed_place(view: View, clinic: Clinic, place: str, number: str) -> str:
    if note := parking_note(view, clinic, place, new_cars(clinic)):
        return f"{where_parked(clinic, place)} ({number}, {note})"
    return f"{where_parked(clinic, place)} ({number})"


def _with_cars(view: View, seat: int, step: Step) -> Step:
    """Add the parking proposal, so that one click accepts it and ends the action."""
    clinic = view.clinics[seat]
    places = proposed_places(view, clinic)
    marks = tuple((place, str(number)) for number, place in enumerate(places, 1))
    proposal = listed(_proposed_place(view, clinic, place, number) for place, number in marks)
    return replace(
        step,
        facts=(*step.facts, f"🚗 Park {proposal}"),
        finish=(Choice("Park there, and done", str(Done())), Choice("Park elsewhere", opens=_PARK)),
        subjects=step.subjects if step.menus else floors_of(seat),
        marks=marks,
    )


def _step(view: View, seat: int, path: str) -> Step:
    clinic = view.clinics[seat]
    if clinic.asks:
        return question_step(view, seat, open_questions(view, seat)[0])
    if clinic.to_park and (path == _PARK or clinic.task not in (Task.HIRE, Task.ADMIT)):
        return parking_step(view, seat, path)
    make_step = build_step if clinic.free_pieces else _STEPS[clinic.task]
    step = make_step(view, seat, path)
    if clinic.to_park:
        step = _with_cars(view, seat, step)
    return with_extras(view, seat, path, step)


def choices(view: View, path: str) -> Step:
    seat = view.seat
    step = _step(view, seat, path) if seat is not None and seat in view.waiting else _watching(view)
    return replace(step, facts=(*goal_lines(view), *step.facts))
