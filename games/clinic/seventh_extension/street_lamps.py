"""Street Lamps: parking in the dark costs popularity."""

from collections.abc import Mapping
from functools import partial

from engine import Event, Option
from engine.wording import count
from games.clinic.box import Box
from games.clinic.hooks import Expansion, Lines, Offer, Question
from games.clinic.pieces import LOT, UPGRADE
from games.clinic.rules.parking import free_places
from games.clinic.state import Clinic, Position, State, Task

LAMP, _NEW_LOT = "lamp", "new lot"
_FIRST, _SECOND, _FREE = "lamp first", "lamp second", "lamp free"


def lit_streets(position: Position, clinic: Clinic) -> set[str]:
    return {street for corner in clinic.kept(LAMP) for street in position.plot.corners[corner]}


def on_streets(clinic: Clinic) -> list[str]:
    """Every vehicle on a street counts as a car."""
    return [*(car for car in clinic.cars if car not in clinic.lots), *clinic.vehicles]


def _buy(position: Position, seat: int, corner: str, price: int, ask: str) -> list[Event]:
    clinic = position.clinics[seat]
    clinic.pay(price)
    clinic.keep(LAMP, *clinic.kept(LAMP), corner)
    position.supply[LAMP] -= 1
    clinic.asks, clinic.news = (_SECOND,) * (ask == _FIRST) + clinic.asks, (*clinic.news, corner)
    return [
        Event(
            f"put up a lamp at {corner}" + f" for ${price}" * bool(price),
            seat,
            rule="lamp bought" if price else "bonus",
        )
    ]


class StreetLamps(Expansion):
    option = Option(
        "street-lamps",
        "Street Lamps",
        "Dark parking costs popularity.",
        advice="The designer recommends Street Lamps on the 3x3 plot.",
    )
    rules = ("lamp bought", "bonus", "dark")
    bonus_tiles = (LAMP,)

    def about(self, box: Box) -> str:
        n = box.extension
        return (
            f"With each lot or upgrade you may buy one or two lamps, at ${n.lamp_price.value}. A lamp stands on a "
            "corner and lights the streets that meet there, never a lot. You may rearrange only the cars around "
            f"that lot. Parking a hire or a patient in the dark costs {n.dark_parking.value} popularity, and each "
            "pair of lamps costs $1 a round. At the end a vehicle on a lit street scores "
            f"{n.lit_car_points.value}, and one on a dark street loses {n.dark_car_cost.value}. A new bonus tile "
            "gives a free lamp."
        )

    def set_up(self, state: State) -> None:
        state.supply[LAMP] = state.box.extension.lamps_each.value * state.seats

    def bonus_taken(self, state: State, seat: int, tile: str) -> None:
        state.clinics[seat].asks += (_FREE,)

    def built(self, state: State, seat: int, piece: str, place: str) -> None:
        if piece in (LOT, UPGRADE):
            state.clinics[seat].keep(_NEW_LOT, place)
            state.clinics[seat].asks += (_FIRST,)

    def question(self, position: Position, seat: int, ask: str) -> Question | None:
        if not ask.startswith(LAMP):
            return None
        clinic, corners = position.clinics[seat], position.plot.corners
        price = 0 if ask == _FREE else position.box.extension.lamp_price.value
        useful = {*free_places(position, clinic), *on_streets(clinic)} - lit_streets(position, clinic)
        gains = {
            corner: len(useful.intersection(streets))
            for corner, streets in corners.items()
            if corner not in clinic.kept(LAMP)
        }
        offers = [
            Offer(
                f"lamp {corner}",
                corner + f" · ${price}" * bool(price),
                partial(_buy, position, seat, corner, price, ask),
                f"Lights {count(gains[corner], 'more street')} for parking",
                corner,
            )
            for corner in sorted(gains, key=lambda corner: -gains[corner])
            if position.supply[LAMP] and price <= clinic.money
        ]
        none = [Offer("lamp none", "No lamp", list)] * (ask != _FREE)
        return Question(
            "Put up a second lamp" if ask == _SECOND else "Put up a lamp",
            "A lamp stands on a free corner.",
            offers[:1] + none + offers[1:],
        )

    def parking_cost(self, position: Position, clinic: Clinic, place: str) -> int:
        return 0 if place in lit_streets(position, clinic) else 1 if place in clinic.lots else 2

    def parked(self, state: State, seat: int, place: str) -> list[Event]:
        clinic, cost = state.clinics[seat], state.box.extension.dark_parking.value
        if clinic.task not in (Task.HIRE, Task.ADMIT) or place in lit_streets(state, clinic):
            return []
        clinic.gain_popularity(-cost)
        return [Event(f"parked in the dark: −{cost} popularity", seat, rule="dark")]

    def may_lift(self, position: Position, clinic: Clinic, car: str) -> bool:
        return any(car in position.plot.around[lot] for lot in clinic.kept(_NEW_LOT))

    def statement(self, position: Position, clinic: Clinic) -> Lines:
        return [("Electricity", -(len(clinic.kept(LAMP)) // 2))]

    def final_score(self, position: Position, clinic: Clinic) -> Lines:
        lit, numbers = lit_streets(position, clinic), position.box.extension
        light = sum(street in lit for street in on_streets(clinic))
        dark = len(on_streets(clinic)) - light
        return [
            (count(light, "lit car"), light * numbers.lit_car_points.value),
            (count(dark, "dark car"), -dark * numbers.dark_car_cost.value),
        ]

    def notes(self, position: Position, clinic: Clinic) -> list[str]:
        lit = " ".join(sorted(lit_streets(position, clinic))) or "none"
        return [f"Lamps: {' '.join(clinic.kept(LAMP)) or 'none'}. Lit streets: {lit}. All others are dark"]

    def pieces(self, position: Position, clinic: Clinic) -> Mapping[str, int]:
        return {LAMP: len(clinic.kept(LAMP))}
