"""Food Truck: staff queue for lunch while patients get worse."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from engine import Event, Option
from engine.wording import count
from games.clinic.box import Box, open_box
from games.clinic.hooks import Expansion, Lines, Offer, Question
from games.clinic.pieces import RED, Person, Role
from games.clinic.rules import parking
from games.clinic.rules.care import lose_patient
from games.clinic.state import Clinic, Position, State, Task

TRUCK, _WORSEN = "truck", "worsen"
MOST_GROUPS = 4


class Lunch(NamedTuple):
    time: int
    worsen: int
    popularity: int


def lunch(eaters: int, trucks: int, box: Box | None = None) -> Lunch:
    """Count along a whole row of groups before going down. Those beyond the table eat indoors."""
    n = (box or open_box()).extension
    rows = zip(n.lunch_times.value, n.lunch_worsens.value, n.lunch_popularity.value, strict=True)
    queue = [(time, worsen, lost) for time, worsens, lost in rows for worsen in worsens * min(trucks, MOST_GROUPS)][
        :eaters
    ]
    return Lunch(queue[-1][0] if queue else 0, sum(one[1] for one in queue), sum(one[2] for one in queue))


def trucks(clinic: Clinic) -> int:
    return list(clinic.vehicles.values()).count(TRUCK)


def _todays(position: Position, clinic: Clinic) -> Lunch:
    return lunch(sum(person.role is not Role.PATIENT for person in clinic.people), trucks(clinic), position.box)


def _park(position: Position, seat: int, street: str, price: int | None) -> list[Event]:
    clinic = position.clinics[seat]
    clinic.vehicles, clinic.news = clinic.vehicles | {street: TRUCK}, (*clinic.news, street)
    if price is None:
        return [Event(f"parked the food truck {parking.spoken(clinic, street)}", seat)]
    clinic.pay(price)
    clinic.done += (TRUCK,)
    position.supply[TRUCK] -= 1
    return [Event(f"bought a food truck for ${price}, {parking.spoken(clinic, street)}", seat, rule="truck bought")]


def _streets(position: Position, seat: int, price: int | None) -> list[Offer]:
    clinic = position.clinics[seat]
    streets = [
        one
        for one in parking.ranked_places(position, clinic)
        if one not in clinic.lots and parking.has_room(position, clinic)
    ]
    return [
        Offer(
            f"truck {one}",
            parking.spoken(clinic, one).capitalize().replace(one[:2].lower(), one[:2]),
            partial(_park, position, seat, one, price),
            place=one,
        )
        for one in streets
    ]


def _worsen(position: Position, seat: int, patient: Person) -> list[Event]:
    """`worked` marks who has had this turn of it."""
    clinic = position.clinics[seat]
    if patient.level == RED:
        return [lose_patient(position, seat, patient, "during lunch", rule="starved")]
    clinic.change(patient, level=patient.level + 1, worked=True)
    return [Event(f"The {patient.label} {patient.whereabouts} got worse during lunch", seat, rule="worsened")]


def _even_out(clinic: Clinic) -> None:
    for patient in clinic.everyone(Role.PATIENT):
        clinic.change(patient, worked=False)


def _worsen_one(position: Position, seat: int, patient: Person) -> list[Event]:
    events = _worsen(position, seat, patient)
    if _WORSEN not in position.clinics[seat].asks:
        _even_out(position.clinics[seat])
    return events


class FoodTruck(Expansion):
    option = Option(
        "food-truck",
        "Food Truck",
        "Staff queue for lunch while patients get worse.",
        advice="The designer advises against Food Truck on the 3x3 plot.",
    )
    rules = ("truck bought", "lunch", "worsened", "starved", "gossip")

    def about(self, box: Box) -> str:
        n = box.extension
        table = "; ".join(
            f"{eaters}: {one.time} time, {one.worsen} worsen, −{one.popularity}"
            for eaters in range(3, 19, 3)
            if (one := lunch(eaters, 1, box))
        )
        return (
            f"You start with one truck, which never moves, and may buy one with each Hire for ${n.truck_price.value}. "
            "Before Move all staff queue for lunch. That takes time, and a long queue worsens patients, as evenly as "
            f"possible, and costs popularity. By eaters at one truck (a house table): {table}. More trucks widen the "
            f"queue. Each earns ${n.truck_income.value} a round and {n.truck_points.value} points at the end."
        )

    def set_up(self, state: State) -> None:
        state.supply[TRUCK] = state.box.extension.trucks_each.value * state.seats

    def laid_out(self, state: State, seat: int) -> None:
        state.clinics[seat].asks += (TRUCK,)

    def extras(self, position: Position, seat: int) -> list[Question]:
        clinic, price = position.clinics[seat], position.box.extension.truck_price.value
        if clinic.task is not Task.HIRE or TRUCK in clinic.done or price > clinic.money or not position.supply[TRUCK]:
            return []
        return [
            Question(
                f"Buy a food truck · ${price}", "One with each Hire, on a free street.", _streets(position, seat, price)
            )
        ]

    def question(self, position: Position, seat: int, ask: str) -> Question | None:
        if ask == TRUCK:
            return Question(
                "Park your food truck",
                "It needs a free street, and stays there all game.",
                _streets(position, seat, None),
            )
        if ask != _WORSEN:
            return None
        spared = sorted(
            {one for one in position.clinics[seat].everyone(Role.PATIENT) if not one.worked},
            key=lambda one: (one.level, one),
        )
        offers = [
            Offer(
                f"worsen {one}",
                f"{one.label.capitalize()}, {one.whereabouts}",
                partial(_worsen_one, position, seat, one),
                "⚠️ Dies" * (one.level == RED),
            )
            for one in spared
        ]
        return Question("Choose who gets worse during lunch", "Nobody worsens twice before all have once.", offers)

    def before_walking(self, state: State, seat: int) -> list[Event]:
        clinic = state.clinics[seat]
        time, worsen, lost = _todays(state, clinic)
        clinic.walked += time
        clinic.gain_popularity(-lost)
        events = [Event(f"spent {time} time at lunch", seat, rule="lunch")]
        events += [Event(f"lost {lost} popularity to the queue", seat, rule="gossip")] * bool(lost)
        while 0 < len(patients := clinic.everyone(Role.PATIENT)) <= worsen:
            events += [event for patient in patients for event in _worsen(state, seat, patient)]
            worsen -= len(patients)
            _even_out(clinic)
        clinic.asks += (_WORSEN,) * (worsen if patients else 0)
        return events

    def statement(self, position: Position, clinic: Clinic) -> Lines:
        return [("Food trucks", trucks(clinic) * position.box.extension.truck_income.value)]

    def final_score(self, position: Position, clinic: Clinic) -> Lines:
        return [(count(trucks(clinic), "food truck"), trucks(clinic) * position.box.extension.truck_points.value)]

    def notes(self, position: Position, clinic: Clinic) -> list[str]:
        time, worsen, lost = _todays(position, clinic)
        return [f"Lunch takes {time} time, worsens {count(worsen, 'patient')} and costs {lost} popularity"]

    def forecast(self, position: Position, clinic: Clinic) -> list[str]:
        today = _todays(position, clinic)
        return (
            [f"⚠️ {self.notes(position, clinic)[0]}."]
            if clinic.task in (Task.HIRE, Task.ADMIT) and today[1:] != (0, 0)
            else []
        )

    def pieces(self, position: Position, clinic: Clinic) -> Mapping[str, int]:
        return {TRUCK: max(0, trucks(clinic) - 1)}
