"""The rules of Street Lamps."""

from collections.abc import Mapping
from functools import partial

from engine import Event, Option
from engine.wording import count
from games.clinic.box import Box
from games.clinic.hooks import Expansion, JudgedGoal, Lines, lesson_in
from games.clinic.offers import Offer, Question, do_nothing
from games.clinic.pieces import LOT, UPGRADE
from games.clinic.rules import parking
from games.clinic.seventh_extension.street_lamps import goal
from games.clinic.seventh_extension.street_lamps.advice import LampsAdvisor
from games.clinic.seventh_extension.street_lamps.state import LAMP, LampNumbers, Lamps, electricity, lit_streets
from games.clinic.state import Clinic, Position, State, Task

_ASK_FIRST = "lamp first"
_ASK_SECOND = "lamp second"
_ASK_FREE = "lamp free"
_BRINGING_CARS = (Task.HIRE, Task.ADMIT)


def _occupied_streets(clinic: Clinic) -> list[str]:
    """Return the streets with a car. Every vehicle counts as one."""
    return [*(car for car in clinic.cars if car not in clinic.lots), *clinic.vehicles]


def _put_up(position: Position, seat: int, corner: str, price: int, ask: str) -> list[Event]:
    clinic = position.clinics[seat]
    clinic.pay(price)
    clinic.update(Lamps, corners=(*clinic.state_of(Lamps).corners, corner))
    clinic.news += (corner,)
    position.supply[LAMP] -= 1
    if ask == _ASK_FIRST:
        clinic.asks = (_ASK_SECOND, *clinic.asks)
    if price:
        return [Event(f"put up a lamp at {corner} for ${price}", seat, rule="lamp bought")]
    return [Event(f"put up a lamp at {corner}", seat, rule="bonus")]


def _lamp_offers(position: Position, seat: int, ask: str) -> list[Offer]:
    """Offer each free corner, beginning with the one that lights the most parking."""
    clinic = position.clinics[seat]
    price = 0 if ask == _ASK_FREE else position.box.numbers_of(LampNumbers).lamp_price.value
    if not position.supply[LAMP] or price > clinic.money:
        return []
    dark = {*parking.free_places(position, clinic), *_occupied_streets(clinic)} - lit_streets(position, clinic)
    gains = {
        corner: len(dark.intersection(streets))
        for corner, streets in position.plot.corners.items()
        if corner not in clinic.state_of(Lamps).corners
    }
    return [
        Offer(
            f"lamp {corner}",
            f"{corner} · ${price}" if price else corner,
            partial(_put_up, position, seat, corner, price, ask),
            f"Lights {count(gains[corner], 'more street')} for parking",
            corner,
        )
        for corner in sorted(gains, key=lambda corner: -gains[corner])
    ]


class StreetLamps(Expansion):
    option = Option(
        "street-lamps",
        "Street Lamps",
        "Dark parking costs popularity.",
        advice="The designer recommends Street Lamps on the 3x3 plot.",
    )
    numbers_type = LampNumbers
    state_type = Lamps
    advisor = LampsAdvisor()
    lesson = lesson_in(__package__)
    goals = (JudgedGoal(goal.LIT_CARS, goal.progress),)
    rules = ("lamp bought", "bonus", "dark")
    bonus_tiles = (LAMP,)

    def about(self, box: Box) -> str:
        numbers = box.numbers_of(LampNumbers)
        return (
            f"With each lot or upgrade you may buy one or two lamps, at ${numbers.lamp_price.value}. A lamp stands on "
            "a corner and lights the streets that meet there, never a lot. You may rearrange only the cars on the "
            f"four streets around that lot. "
            f"Parking a hire or a patient in the dark costs {numbers.dark_parking.value} popularity, and "
            "each pair of lamps costs $1 a round. At the end a vehicle on a lit street scores "
            f"{numbers.lit_car_points.value}, and one on a dark street loses {numbers.dark_car_cost.value}. A new "
            "bonus tile gives a free lamp."
        )

    def set_up(self, state: State) -> None:
        state.supply[LAMP] = state.box.numbers_of(LampNumbers).lamps_each.value * state.seats

    def bonus_taken(self, state: State, seat: int, tile: str) -> None:
        state.clinics[seat].asks += (_ASK_FREE,)

    def built(self, state: State, seat: int, piece: str, place: str) -> None:
        if piece in (LOT, UPGRADE):
            clinic = state.clinics[seat]
            clinic.update(Lamps, new_lot=place)
            clinic.asks += (_ASK_FIRST,)

    def question(self, position: Position, seat: int, ask: str) -> Question | None:
        if ask not in (_ASK_FIRST, _ASK_SECOND, _ASK_FREE):
            return None
        offers = _lamp_offers(position, seat, ask)
        if ask != _ASK_FREE:
            offers.insert(1, Offer("lamp none", "No lamp", do_nothing))
        prompt = "Put up a second lamp" if ask == _ASK_SECOND else "Put up a lamp"
        return Question(prompt, "A lamp stands on a free corner.", offers)

    def parking_cost(self, position: Position, clinic: Clinic, place: str) -> int:
        if place in lit_streets(position, clinic):
            return 0
        # A lot is dark too, but its cars lose nothing at the end.
        return 1 if place in clinic.lots else 2

    def parked(self, state: State, seat: int, place: str) -> list[Event]:
        clinic = state.clinics[seat]
        if clinic.task not in _BRINGING_CARS or place in lit_streets(state, clinic):
            return []
        loss = clinic.lose_popularity(state.box.numbers_of(LampNumbers).dark_parking.value)
        return [Event(f"parked in the dark: {loss}", seat, rule="dark")]

    def parking_note(self, position: Position, clinic: Clinic, place: str, new_cars: int) -> str:
        if place in lit_streets(position, clinic):
            return "lit"
        numbers = position.box.numbers_of(LampNumbers)
        if new_cars:
            cost = numbers.dark_parking.value
            floor = ", but not below 0" if new_cars * cost > clinic.popularity else ""
            return f"dark: −{cost} popularity{floor}"
        if place in clinic.lots:
            return "dark, which costs nothing here"
        return f"dark: −{numbers.dark_car_cost.value} if so at the end"

    def liftable_words(self) -> str:
        return "the cars on its four streets"

    def forecast(self, position: Position, clinic: Clinic) -> list[str]:
        """Warn before the hire or the admission, since a car with one place left is parked without asking."""
        if clinic.task not in _BRINGING_CARS or not parking.has_room(position, clinic):
            return []
        lit = lit_streets(position, clinic).intersection(parking.free_places(position, clinic))
        if len(lit) > clinic.to_park:
            return []
        cost = position.box.numbers_of(LampNumbers).dark_parking.value
        return [f"⚠️ Next car parks unlit: {clinic.loss_words(cost)}."]

    def may_lift(self, position: Position, clinic: Clinic, car: str) -> bool:
        return car in position.plot.around.get(clinic.state_of(Lamps).new_lot, ())

    def statement(self, position: Position, clinic: Clinic) -> Lines:
        return [("Electricity", -electricity(clinic))]

    def final_score(self, position: Position, clinic: Clinic) -> Lines:
        numbers = position.box.numbers_of(LampNumbers)
        streets = _occupied_streets(clinic)
        light = lit_streets(position, clinic)
        lit = sum(street in light for street in streets)
        dark = len(streets) - lit
        return [
            (count(lit, "lit car"), lit * numbers.lit_car_points.value),
            (count(dark, "dark car"), -dark * numbers.dark_car_cost.value),
        ]

    def notes(self, position: Position, clinic: Clinic) -> list[str]:
        lamps = " ".join(clinic.state_of(Lamps).corners) or "none"
        lit = " ".join(sorted(lit_streets(position, clinic))) or "none"
        return [f"Lamps: {lamps}. Lit streets: {lit}. All others are dark"]

    def pieces(self, position: Position, clinic: Clinic) -> Mapping[str, int]:
        return {LAMP: len(clinic.state_of(Lamps).corners)}

    def from_version_1(self, places: dict[str, list[str]], counts: dict[str, int]) -> Mapping[str, object]:
        return {"corners": places.pop("lamp", []), "new_lot": places.pop("new lot", [""])[0]}
