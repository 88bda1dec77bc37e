"""What can be decided in advance: wishes for a coming pick, and standing preferences."""

from collections.abc import Mapping

from engine import Choice, Habit, Plan
from games.dice_hospital.moves import Ambulance, Evict, Load, Move, Reveal
from games.dice_hospital.patients import sickest_first
from games.dice_hospital.rules import ambulances
from games.dice_hospital.state import Phase, View
from games.dice_hospital.ui.panel import KIND_CHOICES, ambulance_choices, offer_choices
from games.dice_hospital.ui.summary import TABLE, beds_line

HABITS = (
    Habit(
        "ties", "Tied dice", {"sorted": "Load red, then yellow, then green", "mixed": "Mix each ambulance's colours"}
    ),
    Habit(
        "beds",
        "No bed",
        {"sickest": "The sickest gives up a bed", "healthiest": "The healthiest gives up a bed"},
    ),
    Habit("third-card", "The third card", {"department": "Always a department", "specialist": "Always a specialist"}),
)


def _ambulance(view: View, seat: int, number: int) -> Plan:
    """Before the dice are loaded it is a wish by number, which still says how sick the patients will be."""
    shown = view.phase is Phase.INTAKE
    last = view.seats + 1
    blind = [
        Choice(f"Ambulance {one}" + {1: " (sickest)", last: " (healthiest)"}.get(one, ""), str(Ambulance(one)))
        for one in range(2 if seat == view.first else 1, last + 1)
    ]
    return Plan(
        f"{number}-ambulance",
        f"Round {number}'s ambulance",
        tuple(ambulance_choices(view, seat) if shown else blind),
        due=shown and seat in view.waiting,
        shown=shown,
        facts=(beds_line(view, view.hospitals[seat]),),
        subjects=(TABLE,) if view.phase is not Phase.ACTIVATION else (),
    )


def _next_round(view: View, seat: int) -> list[Plan]:
    """Once intake is over, the next round's first player is known."""
    if (number := view.round + 1) > view.box.numbers.rounds.value:
        return []
    return [*_third_card(view, seat, number), _ambulance(view, seat, number)]


def _third_card(view: View, seat: int, number: int) -> list[Plan]:
    if view.seats != 2 or seat != view.first:
        return []
    due = view.phase is Phase.OFFER
    return [Plan(f"{number}-third-card", f"Round {number}'s third card", tuple(KIND_CHOICES), due, shown=False)]


def plans(view: View) -> list[Plan]:
    if (seat := view.seat) is None or view.solo or view.phase is Phase.OVER:
        return []
    if view.phase in (Phase.SETUP, Phase.ACTIVATION):
        return _next_round(view, seat)
    found = _third_card(view, seat, view.round) if view.phase is Phase.OFFER else []
    if not view.hospitals[seat].ambulance:
        found.append(_ambulance(view, seat, view.round))
    picking = view.phase is Phase.IMPROVEMENT
    if not picking or seat in view.queue:
        found.append(
            Plan(
                f"{view.round}-improvement",
                f"Round {view.round}'s improvement",
                tuple(offer_choices(view)),
                due=picking and seat in view.waiting,
                shown=picking or view.phase is Phase.INTAKE,
                facts=(beds_line(view, view.hospitals[seat]),),
                subjects=(TABLE,),
            )
        )
    return found


def by_habit(view: View, habits: Mapping[str, str]) -> Move | None:
    if view.seat is None or view.seat not in view.waiting:
        return None
    hospital = view.hospitals[view.seat]
    if view.phase is Phase.OFFER and (kind := habits.get("third-card")):
        return Reveal(kind)
    if view.phase is Phase.LOADING and (way := habits.get("ties")):
        loads = ambulances.loads(view)
        mixed = max(loads, key=lambda load: len({patient.colour for patient in load}))
        return Load(view.loaded + 1, mixed if way == "mixed" else loads[0])
    if view.phase is Phase.INTAKE and hospital.ambulance and (way := habits.get("beds")):
        return Evict(sickest_first(hospital.beds)[0 if way == "sickest" else -1])
    return None
