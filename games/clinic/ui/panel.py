"""The panel's steps for set-up, choosing, hiring and admitting."""

from collections.abc import Callable

from msgspec.structs import replace

from engine import Choice, Menu, Step, who
from engine.wording import count, listed
from games.clinic.moves import Admit, Done, Shift, Swap
from games.clinic.pieces import LEVELS, OUTPATIENT, RED, Role
from games.clinic.rules import actions, admitting, hiring, setup
from games.clinic.rules.business import wage
from games.clinic.rules.parking import has_room, proposed_places, spoken
from games.clinic.rules.questions import open_questions
from games.clinic.rules.rooms import room_services
from games.clinic.seventh_extension.goals import goal_lines
from games.clinic.state import ACTIONS, Clinic, Task, View
from games.clinic.ui.build_panel import build_step, parking_step
from games.clinic.ui.module_panel import question_step, with_extras
from games.clinic.ui.move_panel import business_step, move_step
from games.clinic.ui.summary import BOOK, SUPPLY_BOARD, book_lines, crowd, floors_of, tracks_line
from games.clinic.ui.warnings import bill_warning

_DONE = (Choice("Done", str(Done())),)
_PARK = "park"


def people_lines(clinic: Clinic) -> list[str]:
    staff, patients = [one for one in clinic.people if one.role is not Role.PATIENT], clinic.everyone(Role.PATIENT)
    return [tracks_line(clinic), f"Staff: {crowd(staff) or 'none'}", f"Patients: {crowd(patients) or 'none'}"]


def _layout(view: View, seat: int, path: str) -> Step:
    choices = []
    for move in setup.layouts(view, view.clinics[seat]):
        ready = view.box.layouts.get(move.name)
        places = ready and f"hub {ready.psychiatry}, treatment {ready.treatment}, supply {ready.supply}"
        choices.append(
            Choice(move.name.title(), str(move), f"{ready.about} ({places})" if ready else "Place each piece yourself")
        )
    hint = "You start with a psychiatry hub, a treatment room, a supply room, an entrance and a white doctor."
    return Step(
        "Choose a layout", (), (Menu("Layouts", tuple(choices), buttons=True),), subjects=floors_of(seat, ()), hint=hint
    )


def bonus_choices(view: View, seat: int) -> tuple[Choice, ...]:
    moves = setup.bonuses(view, view.clinics[seat])
    return tuple(Choice(setup.bonus_words(view, move.tile).capitalize(), str(move)) for move in moves)


def _bonus(view: View, seat: int, path: str) -> Step:
    if view.clinics[seat].done:
        return build_step(view, seat, path)
    menu = Menu("Bonus tiles", bonus_choices(view, seat), buttons=True)
    return Step("Take a bonus tile", (), (menu,), subjects=floors_of(seat, ()), hint="New staff bring a car.")


def action_choices(taken: tuple[str, ...]) -> tuple[Choice, ...]:
    return tuple(Choice(move.action.title(), str(move)) for move in actions.choices(taken))


def _choose(view: View, seat: int, path: str) -> Step:
    clinic = view.clinics[seat]
    so_far = [f"So far this round: {listed(action.title() for action in clinic.actions)}"] if clinic.actions else []
    return Step(
        "Choose an action",
        (*people_lines(clinic), *so_far),
        (Menu("Actions", action_choices(clinic.actions), buttons=True),),
        bill_warning(view, clinic),
        subjects=(BOOK,),
        hint="Each can be chosen twice a round." + " Your choice is secret until all have chosen." * (view.seats > 1),
    )


def _no_parking(view: View, clinic: Clinic) -> tuple[str, ...]:
    return () if has_room(view, clinic) else ("Everyone brings a car, and you have nowhere to park one.",)


def _hire(view: View, seat: int, path: str) -> Step:
    clinic, offers, choices = view.clinics[seat], hiring.candidates(view), []
    for move in hiring.hires(view, clinic):
        person, cost = offers[move.who]
        uses = {
            Role.DOCTOR: f"Treats {LEVELS[person.level]} patients alone",
            Role.NURSE: "Bridges one level between doctor and patient",
            Role.ORDERLY: f"Takes ${view.box.business.orderly_saving.value} off upkeep",
        }
        choices.append(
            Choice(
                f"{person.label.capitalize()} · ${cost}", str(move), f"{uses[person.role]}. Wage ${wage(view, person)}"
            )
        )
    return Step(
        "Hire",
        tuple(people_lines(clinic)),
        (Menu("Whom to hire", tuple(choices)),) if choices else (),
        _no_parking(view, clinic) + bill_warning(view, clinic),
        _DONE,
        (BOOK,),
        "One doctor, and one nurse or orderly.",
    )


def prospects(view: View, clinic: Clinic, service: str, level: int) -> str:
    served = service in room_services(view, clinic).values() or OUTPATIENT in clinic.modules.values()
    notes = [f"Fee ${view.box.business.fees.value[level]}", "" if served else f"⚠️ You have no {service} room"]
    notes.append("⚠️ Dies unless cured this round" if level == RED and not view.last_round else "")
    return ". ".join(filter(None, notes))


def _admit(view: View, seat: int, path: str) -> Step:
    clinic, rows = view.clinics[seat], dict(zip(view.services, view.book, strict=True))
    admits, swaps, shifts = [], [], []
    for move in admitting.moves(view, clinic):
        if isinstance(move, Admit):
            level = rows[move.service][0]
            admits.append(
                Choice(
                    f"{LEVELS[level].title()}, {move.service}", str(move), prospects(view, clinic, move.service, level)
                )
            )
        elif isinstance(move, Swap):
            front, back = (LEVELS[level] for level in rows[move.service][move.place - 1 : move.place + 1])
            swaps.append(
                Choice(
                    f"{back.title()} ahead of {front}",
                    str(move),
                    f"{move.service.title()}, places {move.place} and {move.place + 1}",
                )
            )
        elif isinstance(move, Shift):
            colour = LEVELS[rows[move.service][move.place - 1]]
            shifts.append(
                Choice(f"{colour.title()}, {move.service} place {move.place}", str(move), f"To the back of {move.to}")
            )
    menus = {"Admit a patient": admits, "Swap two in a row": swaps, "Move to another row": shifts}
    return Step(
        "Admit patients",
        (
            f"{count(admitting.queue_points(view, clinic), 'queue point')} left.",
            *people_lines(clinic)[1:],
            *book_lines(view),
        ),
        tuple(Menu(title, tuple(choices)) for title, choices in menus.items() if choices),
        _no_parking(view, clinic),
        _DONE,
        (BOOK,),
        "Admitting, swapping and moving each take a point.",
    )


def _watching(view: View) -> Step:
    prompt = f"Waiting for {listed(map(who, view.waiting))}" if view.waiting else "The game is over"
    if view.seat is None or not view.waiting:
        return Step(prompt, subjects=(BOOK, SUPPLY_BOARD))
    clinic = view.clinics[view.seat]
    chosen = [f"You chose {(view.choice or clinic.task).title()}."] if view.choice or clinic.task in ACTIONS else []
    return Step(prompt, (*chosen, *people_lines(clinic)), subjects=floors_of(view.seat, clinic.modules))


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


def _with_cars(view: View, seat: int, step: Step) -> Step:
    """One click accepts the parking and ends the action."""
    clinic = view.clinics[seat]
    places = proposed_places(view, clinic)
    proposal = f"🚗 Park {listed(f'{spoken(clinic, place)} ({number})' for number, place in enumerate(places, 1))}"
    return replace(
        step,
        facts=(*step.facts, proposal),
        finish=(Choice("Park there, and done", str(Done())), Choice("Park elsewhere", opens=_PARK)),
        subjects=step.subjects if step.menus else floors_of(seat, ()),
        marks=tuple((place, str(number)) for number, place in enumerate(places, 1)),
    )


def _step(view: View, seat: int, path: str) -> Step:
    clinic = view.clinics[seat]
    if clinic.asks:
        return question_step(view, seat, open_questions(view, seat)[0])
    if clinic.to_park and (path == _PARK or clinic.task not in (Task.HIRE, Task.ADMIT)):
        return parking_step(view, seat, path)
    step = (build_step if clinic.free_pieces else _STEPS[clinic.task])(view, seat, path)
    return with_extras(view, seat, path, _with_cars(view, seat, step) if clinic.to_park else step)


def choices(view: View, path: str) -> Step:
    step = _step(view, view.seat, path) if view.seat is not None and view.seat in view.waiting else _watching(view)
    return replace(step, facts=(*goal_lines(view), *step.facts))
