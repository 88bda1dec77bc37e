"""H2O: elders come in from a heatwave, and orderlies bring them water."""

from functools import partial

from engine import Event, Option
from engine.wording import count, listed
from games.clinic.box import Box
from games.clinic.hooks import Expansion, Lines, Offer, Question
from games.clinic.pieces import OUTSIDE, SUPPLY, TREATMENT, Person, Role, name_of
from games.clinic.rules import parking
from games.clinic.rules.routes import routes
from games.clinic.seventh_extension.hydration import Hydration, hydrate
from games.clinic.state import Clinic, Phase, Position, State, Task

FAUCET, ELDERS, _WATERED, _CARS = "faucet", "elders", "watered", "elders' cars"
_ARRIVE, _BED = "elder arrives", "elder's room"
MOST_FAUCETS = 2


def due(position: Position) -> int:
    """This round's elders for each player."""
    return (0, *position.box.extension.elders.value, *[0] * position.round)[position.round]


def _plan(position: Position, clinic: Clinic) -> Hydration:
    return hydrate(
        position, clinic, clinic.kept(FAUCET), tuple(room for room in clinic.kept(ELDERS) if room != OUTSIDE)
    )


def _plumb(clinic: Clinic, seat: int, space: str, price: int) -> list[Event]:
    clinic.pay(price)
    clinic.keep(FAUCET, *clinic.kept(FAUCET), space)
    clinic.news += (space,)
    return [Event(f"put a faucet in {space}" + f" for ${price}" * bool(price), seat, rule="faucet" if price else "")]


def _faucets(clinic: Clinic, seat: int, price: int) -> list[Offer]:
    spaces = sorted(
        set(clinic.modules) - set(clinic.kept(FAUCET)), key=lambda one: (clinic.modules[one] != SUPPLY, one)
    )
    return [
        Offer(
            f"faucet {one}",
            f"{one}, {name_of(clinic.modules[one])}",
            partial(_plumb, clinic, seat, one, price),
            place=one,
        )
        for one in spaces
    ]


def _drive_in(clinic: Clinic) -> list[Event]:
    clinic.to_park, clinic.carless = clinic.to_park + 1, clinic.carless - 1
    clinic.count(_CARS, 1)
    return []


def _send_away(clinic: Clinic, seat: int, person: Person) -> list[Event]:
    """The elder's car takes the place of theirs."""
    clinic.dismiss(person, carless=-1)
    clinic.count(_CARS, 1)
    return [
        Event(
            f"sent the {person.label} {person.whereabouts} away, to make room for an elder's car",
            seat,
            rule="sent away",
        )
    ]


def _bed(clinic: Clinic, seat: int, room: str, time: int) -> list[Event]:
    clinic.keep(ELDERS, *clinic.kept(ELDERS), room)
    clinic.walked, clinic.news = clinic.walked + time, (*clinic.news, room)
    return [Event(f"An elder walked to {room} ({time} time)" if room != OUTSIDE else "An elder found no room", seat)]


class H2O(Expansion):
    option = Option("h2o", "H2O", "Elders come in from a heatwave, and orderlies must bring them water.")
    rules = ("faucet", "watered", "dried", "sent away")

    def about(self, box: Box) -> str:
        n = box.extension
        return (
            f"You start with a faucet, and may add a second with a Build for ${n.faucet_price.value}. Before Move you "
            f"get {listed(n.elders.value)} elders, by round, each with a car; if it has no place you must send someone "
            "away. Each elder walks to a treatment room of its own, at double time. Then your orderlies carry "
            "one bottle at a time from a faucet, all moving at once, and the game works out the quickest way. An "
            f"elder with water pays ${n.elder_fee.value}. One with no room or no water dies. Either way the elder "
            "and a car then leave."
        )

    def laid_out(self, state: State, seat: int) -> None:
        state.clinics[seat].asks += (FAUCET,)

    def extras(self, position: Position, seat: int) -> list[Question]:
        clinic, price = position.clinics[seat], position.box.extension.faucet_price.value
        if clinic.task is not Task.BUILD or len(clinic.kept(FAUCET)) >= MOST_FAUCETS or price > clinic.money:
            return []
        return [
            Question(
                f"Second faucet · ${price}",
                "It goes in a module that has none, and is no component.",
                _faucets(clinic, seat, price),
            )
        ]

    def before_walking(self, state: State, seat: int) -> list[Event]:
        # They arrive before lunch and before the passengers are seen.
        clinic = state.clinics[seat]
        clinic.asks = (*[_ARRIVE] * due(state), *clinic.asks, *[_BED] * due(state))
        return [Event(f"takes in {count(due(state), 'elder')}", seat)] * bool(due(state))

    def question(self, position: Position, seat: int, ask: str) -> Question | None:
        clinic = position.clinics[seat]
        if ask == FAUCET:
            return Question(
                "Place your faucet", "It goes in any module. Orderlies wait in supply rooms.", _faucets(clinic, seat, 0)
            )
        if ask == _ARRIVE:
            drivers = (
                sorted(set(clinic.people))
                if len(clinic.cars) + clinic.to_park > clinic.tally(_CARS) + clinic.to_leave
                else []
            )
            away = {
                str(one): Offer(
                    f"dismiss {one}",
                    f"{one.label.capitalize()}, {one.whereabouts}",
                    partial(_send_away, clinic, seat, one),
                )
                for one in reversed(drivers)
            }
            offers = (
                [Offer("elder parks", "Park", partial(_drive_in, clinic))]
                if parking.has_room(position, clinic)
                else [*away.values()]
            )
            return Question("Send someone away", "An elder's car needs a place, and you have none free.", offers)
        if ask != _BED:
            return None
        ways = routes(position, clinic, Person(Role.PATIENT))
        rooms = [room for room in ways if clinic.modules.get(room) == TREATMENT and room not in clinic.kept(ELDERS)]

        def cost(room: str) -> int:
            plan = hydrate(
                position, clinic, clinic.kept(FAUCET), (*(one for one in clinic.kept(ELDERS) if one != OUTSIDE), room)
            )
            return 2 * ways[room].time + plan.time

        offers = [
            Offer(
                f"elder {room}",
                f"{room} · {2 * ways[room].time} time",
                partial(_bed, clinic, seat, room, 2 * ways[room].time),
                place=room,
            )
            for room in sorted(rooms, key=cost)
        ]
        # With no more rooms than elders, every room will have one, so there is nothing to choose.
        offers = offers[:1] if len(rooms) <= clinic.asks.count(_BED) else offers
        return Question(
            "Send an elder to a room",
            "A treatment room takes one elder, at double time.",
            offers or [Offer("elder none", "No room", partial(_bed, clinic, seat, OUTSIDE, 0))],
        )

    def after_walking(self, state: State, seat: int) -> list[Event]:
        clinic, events = state.clinics[seat], []
        plan, cars = _plan(state, clinic), clinic.tally(_CARS)
        for orderly, room in plan.ends:
            clinic.change(orderly, at=room)
        clinic.walked, clinic.to_leave, clinic.carless = (
            clinic.walked + plan.time,
            clinic.to_leave + cars,
            clinic.carless + cars,
        )
        clinic.count(_CARS, -cars)
        clinic.count(_WATERED, len(plan.watered))
        if plan.watered:
            events.append(Event(f"brought water to {listed(plan.watered)} ({plan.time} time)", seat, rule="watered"))
        if dead := len(clinic.kept(ELDERS)) - len(plan.watered):
            clinic.gain_popularity(-(cost := dead * state.box.numbers.death_popularity.value))
            events.append(Event(f"lost {count(dead, 'elder')} to the heat: −{cost} popularity", seat, rule="dried"))
        clinic.keep(ELDERS)
        return events

    def statement(self, position: Position, clinic: Clinic) -> Lines:
        watered = clinic.tally(_WATERED) + (len(_plan(position, clinic).watered) if clinic.kept(ELDERS) else 0)
        return [("Elders", watered * position.box.extension.elder_fee.value)]

    def admin(self, state: State) -> None:
        for clinic in state.clinics:
            clinic.count(_WATERED, -clinic.tally(_WATERED))

    def notes(self, position: Position, clinic: Clinic) -> list[str]:
        coming = f". {count(due(position), 'elder')} to come this round" * (position.phase in (Phase.CHOOSE, Phase.ACT))
        return [
            f"Faucets: {' '.join(clinic.kept(FAUCET)) or 'none'}. Elders: "
            f"{' '.join(clinic.kept(ELDERS)) or 'none'}{coming}"
        ]

    def forecast(self, position: Position, clinic: Clinic) -> list[str]:
        if not (elders := clinic.kept(ELDERS)):
            dry = clinic.task in (Task.CHOOSE, Task.HIRE) and due(position) and not clinic.everyone(Role.ORDERLY)
            return (
                [f"⚠️ {count(due(position), 'elder')} will come this round, and die without an orderly."] if dry else []
            )
        plan = _plan(position, clinic)
        lines = [f"💧 Then water for {count(len(plan.watered), 'elder')}: {plan.time} time more."] * bool(plan.watered)
        return lines + [f"⚠️ {count(len(elders) - len(plan.watered), 'elder')} will die."] * (
            len(elders) > len(plan.watered)
        )
