"""The rules of H2O."""

from collections.abc import Mapping
from functools import partial

from engine import Event, Option
from engine.wording import count, listed
from games.clinic.box import Box
from games.clinic.hooks import Expansion, Lines, lesson_in
from games.clinic.offers import Offer, Question
from games.clinic.pieces import OUTSIDE, SUPPLY, TREATMENT, Person, Role, by_name, name_of
from games.clinic.rules import parking
from games.clinic.rules.routes import routes_over
from games.clinic.seventh_extension.h2o.advice import WaterAdvisor
from games.clinic.seventh_extension.h2o.hydration import Hydration, hydrate
from games.clinic.seventh_extension.h2o.state import Water, WaterNumbers, elders_due
from games.clinic.state import Clinic, Phase, Position, State, Task

_ASK_FAUCET = "faucet"
_ASK_CAR = "elder arrives"
_ASK_ROOM = "elder's room"
_MOST_FAUCETS = 2
_ELDER_SLOWNESS = 2


def _hydration(position: Position, clinic: Clinic, *further_rooms: str) -> Hydration:
    water = clinic.state_of(Water)
    rooms = [room for room in water.elders if room != OUTSIDE]
    return hydrate(position, clinic, water.faucets, (*rooms, *further_rooms))


def _plumb(clinic: Clinic, seat: int, space: str, price: int) -> list[Event]:
    clinic.pay(price)
    clinic.update(Water, faucets=(*clinic.state_of(Water).faucets, space))
    clinic.news += (space,)
    if price:
        return [Event(f"put a faucet in {space} for ${price}", seat, rule="faucet")]
    return [Event(f"put a faucet in {space}", seat)]


def _faucet_offers(clinic: Clinic, seat: int, price: int) -> list[Offer]:
    dry = set(clinic.modules) - set(clinic.state_of(Water).faucets)
    return [
        Offer(
            f"faucet {space}",
            f"{space}, {name_of(clinic.modules[space])}",
            partial(_plumb, clinic, seat, space, price),
            place=space,
        )
        for space in sorted(dry, key=lambda space: (clinic.modules[space] != SUPPLY, space))
    ]


def _count_elder_car(clinic: Clinic) -> None:
    clinic.update(Water, elder_cars=clinic.state_of(Water).elder_cars + 1)


def _drive_in(clinic: Clinic) -> list[Event]:
    clinic.to_park += 1
    clinic.carless -= 1
    _count_elder_car(clinic)
    return []


def _send_away(clinic: Clinic, seat: int, person: Person) -> list[Event]:
    """Dismiss someone, so that the elder's car can take the place of theirs."""
    clinic.dismiss(person, carless=-1)
    _count_elder_car(clinic)
    words = f"sent the {person.label} {person.whereabouts} away, to make room for an elder's car"
    return [Event(words, seat, rule="sent away")]


def _car_offers(position: Position, seat: int) -> list[Offer]:
    clinic = position.clinics[seat]
    if parking.has_room(position, clinic):
        return [Offer("elder parks", "Park", partial(_drive_in, clinic))]
    staying_cars = len(clinic.cars) + clinic.to_park - clinic.state_of(Water).elder_cars - clinic.to_leave
    if staying_cars <= 0:
        return []
    drivers = by_name(sorted(clinic.people, reverse=True))
    return [
        Offer(f"dismiss {name}", clinic.describe(person), partial(_send_away, clinic, seat, person))
        for name, person in drivers.items()
    ]


def _house_elder(clinic: Clinic, seat: int, room: str, time: int) -> list[Event]:
    clinic.update(Water, elders=(*clinic.state_of(Water).elders, room))
    clinic.walked += time
    clinic.news += (room,)
    if room == OUTSIDE:
        return [Event("An elder found no room", seat)]
    return [Event(f"An elder walked to {room} ({time} time)", seat)]


def _room_offers(position: Position, seat: int) -> list[Offer]:
    clinic = position.clinics[seat]
    # An elder is no patient cube, so keeps to the modules, and may cross any of them.
    ways = routes_over(position, clinic, frozenset(clinic.modules), OUTSIDE)
    times = {
        room: _ELDER_SLOWNESS * route.time
        for room, route in ways.items()
        if clinic.modules.get(room) == TREATMENT and room not in clinic.state_of(Water).elders
    }
    if not times:
        return [Offer("elder none", "No room", partial(_house_elder, clinic, seat, OUTSIDE, 0))]
    rooms = sorted(times, key=lambda room: times[room] + _hydration(position, clinic, room).time)
    if len(rooms) <= clinic.asks.count(_ASK_ROOM):
        # Every room will have an elder, so there is nothing to choose.
        rooms = rooms[:1]
    return [
        Offer(
            f"elder {room}",
            f"{room} · {times[room]} time",
            partial(_house_elder, clinic, seat, room, times[room]),
            place=room,
        )
        for room in rooms
    ]


class H2O(Expansion):
    option = Option("h2o", "H2O", "Elders come in from a heatwave, and orderlies must bring them water.")
    numbers_type = WaterNumbers
    state_type = Water
    advisor = WaterAdvisor()
    lesson = lesson_in(__package__)
    rules = ("faucet", "watered", "dried", "sent away")

    def about(self, box: Box) -> str:
        numbers = box.numbers_of(WaterNumbers)
        return (
            f"You start with a faucet, and may add a second with a Build for ${numbers.faucet_price.value}. Before "
            f"Move you get {listed(numbers.elders.value)} elders, by round, each with a car; if it has no place you "
            "must send someone away. Each elder walks to a treatment room of its own, at double time. Then your "
            "orderlies carry one bottle at a time from a faucet, all moving at once, and the game works out the "
            f"quickest way. An elder with water pays ${numbers.elder_fee.value}. One with no room or no water dies. "
            "Either way the elder and a car then leave."
        )

    def laid_out(self, state: State, seat: int) -> None:
        state.clinics[seat].asks += (_ASK_FAUCET,)

    def extras(self, position: Position, seat: int) -> list[Question]:
        clinic = position.clinics[seat]
        price = position.box.numbers_of(WaterNumbers).faucet_price.value
        if (
            clinic.task is not Task.BUILD
            or len(clinic.state_of(Water).faucets) >= _MOST_FAUCETS
            or price > clinic.money
        ):
            return []
        rule = "It goes in a module that has none, and is no component."
        return [Question(f"Second faucet · ${price}", rule, _faucet_offers(clinic, seat, price))]

    def before_walking(self, state: State, seat: int) -> list[Event]:
        due = elders_due(state)
        if not due:
            return []
        # The cars arrive as the action phase ends, so before all else. The elders walk in after the other questions.
        clinic = state.clinics[seat]
        clinic.asks = (_ASK_CAR,) * due + clinic.asks + (_ASK_ROOM,) * due
        return [Event(f"takes in {count(due, 'elder')}", seat)]

    def question(self, position: Position, seat: int, ask: str) -> Question | None:
        if ask == _ASK_FAUCET:
            rule = "It goes in any module. Orderlies wait in supply rooms."
            return Question("Place your faucet", rule, _faucet_offers(position.clinics[seat], seat, price=0))
        if ask == _ASK_CAR:
            rule = "An elder's car needs a place, and you have none free."
            return Question("Send someone away", rule, _car_offers(position, seat))
        if ask == _ASK_ROOM:
            rule = "A treatment room takes one elder, at double time."
            return Question("Send an elder to a room", rule, _room_offers(position, seat))
        return None

    def after_walking(self, state: State, seat: int) -> list[Event]:
        clinic = state.clinics[seat]
        water = clinic.state_of(Water)
        plan = _hydration(state, clinic)
        for orderly, room in plan.ends:
            clinic.change(orderly, at=room)
        clinic.walked += plan.time
        clinic.to_leave += water.elder_cars
        clinic.carless += water.elder_cars
        clinic.update(Water, elders=(), elder_cars=0, watered=water.watered + len(plan.watered))

        events = []
        if plan.watered:
            events.append(Event(f"brought water to {listed(plan.watered)} ({plan.time} time)", seat, rule="watered"))
        if dead := len(water.elders) - len(plan.watered):
            cost = dead * state.box.numbers.death_popularity.value
            loss = clinic.lose_popularity(cost)
            events.append(Event(f"lost {count(dead, 'elder')} to the heat: {loss}", seat, rule="dried"))
        return events

    def statement(self, position: Position, clinic: Clinic) -> Lines:
        water = clinic.state_of(Water)
        watered = water.watered
        if water.elders:
            watered += len(_hydration(position, clinic).watered)
        return [("Elders", watered * position.box.numbers_of(WaterNumbers).elder_fee.value)]

    def admin(self, state: State) -> None:
        for clinic in state.clinics:
            clinic.update(Water, watered=0)

    def notes(self, position: Position, clinic: Clinic) -> list[str]:
        water = clinic.state_of(Water)
        elders = ["outside" if room == OUTSIDE else room for room in water.elders]
        note = f"Faucets: {' '.join(water.faucets) or 'none'}. Elders: {' '.join(elders) or 'none'}"
        if position.phase in (Phase.CHOOSE, Phase.ACT):
            note += f". {count(elders_due(position), 'elder')} to come this round"
        return [note]

    def forecast(self, position: Position, clinic: Clinic) -> list[str]:
        elders = clinic.state_of(Water).elders
        due = elders_due(position)
        lines = []
        if elders:
            plan = _hydration(position, clinic)
            if plan.watered:
                fees = len(plan.watered) * position.box.numbers_of(WaterNumbers).elder_fee.value
                elders_watered = count(len(plan.watered), "elder")
                lines.append(f"💧 Watering {elders_watered}: +${fees}, +{plan.time} time.")
            if dying := len(elders) - len(plan.watered):
                lines.append(f"⚠️ {count(dying, 'elder')} will die.")
        elif due and clinic.task in (Task.CHOOSE, Task.HIRE) and not clinic.everyone(Role.ORDERLY):
            lines.append(f"⚠️ {count(due, 'coming elder')} will die without an orderly.")
        return lines

    def from_version_1(self, places: dict[str, list[str]], counts: dict[str, int]) -> Mapping[str, object]:
        return {
            "faucets": places.pop("faucet", []),
            "elders": places.pop("elders", []),
            "elder_cars": counts.pop("elders' cars", 0),
            "watered": counts.pop("watered", 0),
        }
