"""The rules of Food Truck."""

from collections.abc import Callable, Mapping
from functools import partial

from engine import Event, Option
from engine.saving import Saved
from engine.wording import count, listed
from games.clinic.box import Box
from games.clinic.hooks import Expansion, JudgedGoal, Lines, lesson_in
from games.clinic.offers import Offer, Question
from games.clinic.pieces import LEVELS, RED, Person, Role, by_name
from games.clinic.plot import place_words
from games.clinic.rules import parking
from games.clinic.rules.care import lose_patient
from games.clinic.seventh_extension.food_truck import goal
from games.clinic.seventh_extension.food_truck.advice import TruckAdvisor
from games.clinic.seventh_extension.food_truck.state import TRUCK, Lunch, TruckNumbers, lunch, trucks_of
from games.clinic.state import Clinic, Position, State, Task
from games.clinic.wording import opening_a_sentence

_ASK_PARK = "truck"
_ASK_LUNCH = "lunch"
_ASK_WORSEN = "worsen"
_SAVED_WORKED = 5
"""A saved person is a list, which has `worked` at this index."""


def _todays_lunch(position: Position, clinic: Clinic) -> Lunch:
    staff = sum(person.role is not Role.PATIENT for person in clinic.people)
    return lunch(staff, trucks_of(clinic), position.box)


def _lunch_words(clinic: Clinic, today: Lunch) -> str:
    effects = [f"{today.time} time"]
    if today.worsen:
        effects.append(f"{count(today.worsen, 'worsening')} among any patients")
    if today.popularity:
        effects.append(clinic.loss_words(today.popularity))
    return f"Lunch for this staff: {listed(effects)}"


def _place_truck(clinic: Clinic, street: str) -> None:
    clinic.vehicles = clinic.vehicles | {street: TRUCK}
    clinic.news += (street,)


def _park_first_truck(position: Position, seat: int, street: str) -> list[Event]:
    _place_truck(position.clinics[seat], street)
    return [Event(f"parked the food truck {place_words(street)}", seat)]


def _buy_truck(position: Position, seat: int, street: str) -> list[Event]:
    clinic = position.clinics[seat]
    price = position.box.numbers_of(TruckNumbers).truck_price.value
    _place_truck(clinic, street)
    clinic.pay(price)
    clinic.done += (TRUCK,)
    position.supply[TRUCK] -= 1
    return [Event(f"bought a food truck for ${price}, {place_words(street)}", seat, rule="truck bought")]


def _street_offers(position: Position, seat: int, play: Callable[[Position, int, str], list[Event]]) -> list[Offer]:
    clinic = position.clinics[seat]
    if not parking.has_room(position, clinic):
        return []
    offers = []
    for street in parking.ranked_places(position, clinic):
        if street not in clinic.lots:
            label = opening_a_sentence(place_words(street))
            detail = opening_a_sentence(parking.parking_note(position, clinic, street))
            offers.append(Offer(f"truck {street}", label, partial(play, position, seat, street), detail, street))
    return offers


def _worsen(position: Position, seat: int, patient: Person) -> list[Event]:
    """Worsen a patient. Until all have had a turn, `worked` shows who has had one."""
    if patient.level == RED:
        return [lose_patient(position, seat, patient, "during lunch", rule="starved")]
    position.clinics[seat].change(patient, level=patient.level + 1, worked=True)
    return [Event(f"The {patient.label} {patient.whereabouts} got worse during lunch", seat, rule="worsened")]


def _forget_turns(clinic: Clinic) -> None:
    for patient in clinic.everyone(Role.PATIENT):
        clinic.change(patient, worked=False)


def _worsen_chosen(position: Position, seat: int, patient: Person) -> list[Event]:
    clinic = position.clinics[seat]
    events = _worsen(position, seat, patient)
    if _ASK_WORSEN not in clinic.asks or all(other.worked for other in clinic.everyone(Role.PATIENT)):
        _forget_turns(clinic)
    return events


def _worsen_evenly(position: Position, seat: int, steps: int) -> list[Event]:
    """Worsen all the patients for as long as there are steps for all, and then ask who takes the rest."""
    clinic = position.clinics[seat]
    events = []
    while patients := clinic.everyone(Role.PATIENT):
        if steps < len(patients):
            clinic.asks = (_ASK_WORSEN,) * steps + clinic.asks
            break
        for patient in patients:
            events += _worsen(position, seat, patient)
        steps -= len(patients)
        _forget_turns(clinic)
    return events


def _eat_lunch(position: Position, seat: int) -> list[Event]:
    clinic = position.clinics[seat]
    today = _todays_lunch(position, clinic)
    clinic.walked += today.time
    events = [Event(f"spent {today.time} time at lunch", seat, rule="lunch")]
    if today.popularity:
        loss = clinic.lose_popularity(today.popularity)
        events.append(Event(f"kept the staff queuing too long: {loss}", seat, rule="gossip"))
    return events + _worsen_evenly(position, seat, today.worsen)


def _who_worsens(position: Position, seat: int) -> Question:
    clinic = position.clinics[seat]
    spared = by_name(patient for patient in clinic.everyone(Role.PATIENT) if not patient.worked)
    offers = []
    for name, patient in sorted(spared.items(), key=lambda named: (named[1].level, named[1])):
        fatal = patient.level == RED
        detail = "⚠️ Dies" if fatal else f"Turns {LEVELS[patient.level + 1]}"
        play = partial(_worsen_chosen, position, seat, patient)
        offers.append(Offer(f"worsen {name}", clinic.describe(patient), play, detail, fatal=fatal))
    return Question("Choose who gets worse during lunch", "Nobody worsens twice before all have once.", offers)


class FoodTruck(Expansion):
    option = Option(
        "food-truck",
        "Food Truck",
        "Staff queue for lunch while patients get worse.",
        advice="The designer advises against Food Truck on the 3x3 plot.",
    )
    numbers_type = TruckNumbers
    advisor = TruckAdvisor()
    lesson = lesson_in(__package__)
    goals = (JudgedGoal(goal.ONE_TRUCK, goal.progress),)
    rules = ("truck bought", "lunch", "worsened", "starved", "gossip")

    def about(self, box: Box) -> str:
        numbers = box.numbers_of(TruckNumbers)
        rows = []
        for eaters in range(3, 19, 3):
            row = lunch(eaters, 1, box)
            rows.append(f"{eaters}: {row.time} time, {row.worsen} worsen, −{row.popularity}")
        return (
            "You start with one truck, which never moves, and may buy one with each Hire for "
            f"${numbers.truck_price.value}. Before Move all staff queue for lunch. That takes time, and a long queue "
            "worsens patients, as evenly as possible, and costs popularity. By eaters at one truck (a house table): "
            f"{'; '.join(rows)}. More trucks widen the queue. Each earns ${numbers.truck_income.value} a round and "
            f"{numbers.truck_points.value} points at the end."
        )

    def set_up(self, state: State) -> None:
        state.supply[TRUCK] = state.box.numbers_of(TruckNumbers).trucks_each.value * state.seats

    def laid_out(self, state: State, seat: int) -> None:
        state.clinics[seat].asks += (_ASK_PARK,)

    def extras(self, position: Position, seat: int) -> list[Question]:
        clinic = position.clinics[seat]
        price = position.box.numbers_of(TruckNumbers).truck_price.value
        if clinic.task is not Task.HIRE or TRUCK in clinic.done or price > clinic.money or not position.supply[TRUCK]:
            return []
        offers = _street_offers(position, seat, _buy_truck)
        return [Question(f"Buy a food truck · ${price}", "One with each Hire, on a free street.", offers)]

    def question(self, position: Position, seat: int, ask: str) -> Question | None:
        if ask == _ASK_PARK:
            offers = _street_offers(position, seat, _park_first_truck)
            return Question("Park your food truck", "It needs a free street, and stays there all game.", offers)
        if ask == _ASK_LUNCH:
            eat = Offer("lunch", "Lunch", partial(_eat_lunch, position, seat))
            return Question("Send the staff to lunch", "All staff eat before anyone walks.", [eat])
        if ask == _ASK_WORSEN:
            return _who_worsens(position, seat)
        return None

    def before_walking(self, state: State, seat: int) -> list[Event]:
        """Lunch plays itself, but only after what ends the action phase, which may change who eats."""
        state.clinics[seat].asks += (_ASK_LUNCH,)
        return []

    def statement(self, position: Position, clinic: Clinic) -> Lines:
        return [("Food trucks", trucks_of(clinic) * position.box.numbers_of(TruckNumbers).truck_income.value)]

    def final_score(self, position: Position, clinic: Clinic) -> Lines:
        trucks = trucks_of(clinic)
        return [(count(trucks, "food truck"), trucks * position.box.numbers_of(TruckNumbers).truck_points.value)]

    def notes(self, position: Position, clinic: Clinic) -> list[str]:
        return [_lunch_words(clinic, _todays_lunch(position, clinic))]

    def forecast(self, position: Position, clinic: Clinic) -> list[str]:
        today = _todays_lunch(position, clinic)
        if clinic.task in (Task.HIRE, Task.ADMIT) and (today.worsen or today.popularity):
            return [f"⚠️ {_lunch_words(clinic, today)}."]
        return []

    def pieces(self, position: Position, clinic: Clinic) -> Mapping[str, int]:
        # The first truck does not come from the supply.
        return {TRUCK: max(0, trucks_of(clinic) - 1)}

    def from_version_2(self, saved: Saved) -> None:
        """Let a patient be treated who was left marked as having had a turn at worsening."""
        for clinic in saved["clinics"]:
            if clinic["task"] != Task.MOVE or _ASK_WORSEN in clinic["asks"]:
                continue
            for person in clinic["people"]:
                if person[0] == Role.PATIENT:
                    person[_SAVED_WORKED] = False
