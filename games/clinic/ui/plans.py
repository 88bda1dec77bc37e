"""What can be decided in advance: the secret choice, a whole Hire and a whole Admit."""

from collections.abc import Mapping
from itertools import combinations_with_replacement, product

from engine import Choice, Habit, Plan
from engine.wording import listed
from games.clinic.moves import Done, Move, Park, WholeAdmit, WholeHire
from games.clinic.pieces import LEVELS
from games.clinic.rules import hiring, parking
from games.clinic.state import ACTIONS_IN_A_ROUND, Phase, Task, View
from games.clinic.ui.panel import action_choices, people_lines, prospects
from games.clinic.ui.summary import BOOK

HABITS = (Habit("parking", "Parking", {"proposed": "Take the proposal"}),)
_NOTHING = Choice("Nobody", str(Done()))


def _hires(view: View, seat: int) -> list[Choice]:
    offers, legal = hiring.candidates(view), [move.who for move in hiring.hires(view, view.clinics[seat])]
    doctors, helpers = [who for who in legal if who.isdigit()], [who for who in legal if not who.isdigit()]
    choices = []
    for pair in product([*doctors, ""], ["", *helpers]):
        hires = tuple(filter(None, pair))
        if hires and (cost := sum(offers[who][1] for who in hires)) <= view.clinics[seat].money:
            names = listed(offers[who][0].label for who in hires)
            choices.append(
                Choice(
                    f"{names.capitalize()} · ${cost}",
                    str(WholeHire(hires)),
                    f"University place {pair[0]}" * bool(pair[0]),
                )
            )
    return choices


def _admissions(view: View, seat: int) -> list[Choice]:
    """One or two patients, straight from the fronts of the rows."""
    rows, choices = dict(zip(view.services, view.book, strict=True)), []
    for services in (one for size in (2, 1) for one in combinations_with_replacement(view.services, size)):
        if all(services.count(service) <= len(rows[service]) for service in services):
            patients = tuple(
                (service, rows[service][services[:n].count(service)]) for n, service in enumerate(services)
            )
            notes = dict.fromkeys(prospects(view, view.clinics[seat], *patient) for patient in patients)
            label = listed(f"{LEVELS[level]} {service}" for service, level in patients).capitalize()
            choices.append(Choice(label, str(WholeAdmit(patients)), "; ".join(notes)))
    return choices


def _next_choice(view: View, seat: int) -> list[Plan]:
    clinic = view.clinics[seat]
    same_round = view.phase in (Phase.CHOOSE, Phase.ACT) and view.action < ACTIONS_IN_A_ROUND
    if not same_round and view.last_round:
        return []
    number, action = (view.round, view.action + 1) if same_round else (view.round + 1, 1)
    taken = (*clinic.actions, view.choice) if same_round else ()
    shown = same_round and view.phase is Phase.ACT
    return [
        Plan(
            f"{number}-{action}-choice",
            f"Round {number}, choice {action}",
            action_choices(taken),
            shown=shown,
            subjects=(BOOK,),
        )
    ]


def plans(view: View) -> list[Plan]:
    if (seat := view.seat) is None or view.seats == 1 or view.phase is Phase.OVER:
        return []
    clinic, found, now = view.clinics[seat], [], f"{view.round}-{view.action}"
    if clinic.task is Task.CHOOSE:
        found.append(
            Plan(
                f"{now}-choice",
                f"Round {view.round}, choice {view.action}",
                action_choices(clinic.actions),
                due=not clinic.asks,
                shown=False,
            )
        )
    if (action := view.choice or clinic.task) in (Task.HIRE, Task.ADMIT) and not clinic.done:
        choices = (*(_hires if action == Task.HIRE else _admissions)(view, seat), _NOTHING)
        facts = (*people_lines(clinic), "Cars are parked as proposed.")
        # Inviting someone to plan before the choices are turned up would tell everyone what they chose.
        acting = view.phase is Phase.ACT
        title = "Your hires" if action == Task.HIRE else "Your admissions"
        found.append(Plan(f"{now}-{action}", title, choices, acting and seat in view.waiting, acting, facts, (BOOK,)))
    return found + _next_choice(view, seat)


def by_habit(view: View, habits: Mapping[str, str]) -> Move | None:
    if view.seat is None or view.seat not in view.waiting or not habits.get("parking"):
        return None
    clinic = view.clinics[view.seat]
    return Park(parking.ranked_places(view, clinic)[0]) if clinic.to_park and not clinic.asks else None
