"""The rules of Bus and Taxi."""

from collections.abc import Mapping
from functools import partial

from engine import Event, Option
from engine.saving import Saved
from engine.wording import count
from games.clinic.box import Box
from games.clinic.hooks import Expansion, JudgedGoal, lesson_in
from games.clinic.offers import Offer, Question
from games.clinic.plot import Plot, place_words
from games.clinic.rules import parking
from games.clinic.seventh_extension.bus_taxi import goal
from games.clinic.seventh_extension.bus_taxi.advice import TrafficAdvisor
from games.clinic.seventh_extension.bus_taxi.passengers import (
    ASK_DIAGNOSIS,
    ASK_OPINION,
    diagnosis_question,
    opinion_question,
)
from games.clinic.seventh_extension.bus_taxi.state import (
    ABOARD,
    BUS,
    TAXI,
    Traffic,
    TrafficNumbers,
    taxi_ranks,
    unseen_cost,
)
from games.clinic.state import Clinic, Position, State, Task
from games.clinic.wording import opening_a_sentence

_BUS_LENGTH = 3


def _bus_stops(plot: Plot, free: set[str]) -> set[str]:
    """Return the rim streets that are among three free ones in a line."""
    stops = set()
    for side in plot.rim:
        for start in range(len(side) - _BUS_LENGTH + 1):
            run = side[start : start + _BUS_LENGTH]
            if free.issuperset(run):
                stops.update(run)
    return stops


def eligible_streets(position: Position, clinic: Clinic, kind: str) -> list[str]:
    """Return where a bus or a taxi may stand, best first. A street that borders a module is not free."""
    free = parking.ranked_places(position, clinic)
    if kind == BUS:
        # A bus and a taxi of one round may share a stretch, whichever is offered first.
        allowed = _bus_stops(position.plot, {*free, clinic.state_of(Traffic).new_taxi})
    else:
        allowed = taxi_ranks(position.plot, clinic)
    return [street for street in free if street in allowed]


def _host(position: Position, seat: int, kind: str, street: str) -> list[Event]:
    clinic = position.clinics[seat]
    clinic.vehicles = clinic.vehicles | {street: kind}
    clinic.news += (street,)
    position.supply[kind] -= 1
    traffic = clinic.state_of(Traffic)
    clinic.update(Traffic, passengers=traffic.passengers + ABOARD[kind])
    if kind == BUS:
        clinic.update(Traffic, buses_hosted=traffic.buses_hosted + 1)
    else:
        clinic.update(Traffic, taxis_hosted=traffic.taxis_hosted + 1, new_taxi=street)
    # Hosting comes before the choice of action, so a player who was offered it late chooses again.
    clinic.task = Task.CHOOSE
    return [Event(f"hosts a {kind} {place_words(street)}", seat, rule=kind)]


def _pass_on(position: Position, kind: str) -> list[Event]:
    """Offer a declined vehicle to the next player in line who has a street for it."""
    for seat in reversed(position.order):
        clinic = position.clinics[seat]
        in_line_for = clinic.state_of(Traffic).in_line_for
        if kind in in_line_for and eligible_streets(position, clinic, kind):
            clinic.update(Traffic, in_line_for=tuple(other for other in in_line_for if other != kind))
            clinic.asks += (kind,)
            return [Event(f"is offered the {kind} that was declined", seat)]
    return []


def _host_question(position: Position, seat: int, kind: str) -> Question:
    clinic = position.clinics[seat]
    offers = []
    for street in eligible_streets(position, clinic, kind):
        play = partial(_host, position, seat, kind, street)
        detail = opening_a_sentence(parking.parking_note(position, clinic, street))
        offers.append(Offer(f"{kind} {street}", f"{kind.title()} {place_words(street)}", play, detail, street))
    offers.insert(1, Offer(f"{kind} none", f"No {kind}", partial(_pass_on, position, kind)))
    passengers = count(ABOARD[kind], "passenger")
    rule = f"Free, with {passengers}. Each costs popularity unless a doctor sees them."
    if clinic.task is Task.NONE:
        rule += " If you host it, you choose your action again."
    return Question(f"Host a {kind}", rule, offers)


def _may_depart(clinic: Clinic, kind: str) -> bool:
    if kind not in ABOARD or clinic.to_leave < ABOARD[kind]:
        return False
    return kind == TAXI or clinic.cured - clinic.state_of(Traffic).cures_spent >= ABOARD[BUS]


def _depart(clinic: Clinic, seat: int, street: str) -> list[Event]:
    vehicles = dict(clinic.vehicles)
    kind = vehicles.pop(street)
    clinic.vehicles = vehicles
    clinic.to_leave -= ABOARD[kind]
    clinic.carless -= ABOARD[kind]
    if kind == BUS:
        clinic.update(Traffic, cures_spent=clinic.state_of(Traffic).cures_spent + ABOARD[BUS])
    return [Event(f"The {kind} {place_words(street)} left", seat, rule=f"{kind} left")]


class BusAndTaxi(Expansion):
    option = Option(
        "bus-taxi", "Bus and Taxi", "Passengers become patients of any colour, once a doctor has seen them."
    )
    numbers_type = TrafficNumbers
    state_type = Traffic
    advisor = TrafficAdvisor()
    lesson = lesson_in(__package__)
    asks_as_round_begins = True
    goals = (JudgedGoal(goal.VEHICLES, goal.progress),)
    rules = (BUS, TAXI, "opinion", "unseen", "bus left", "taxi left")

    def about(self, box: Box) -> str:
        return (
            "Before each round you may host a bus, on the rim among three free streets in a line, and a taxi, on "
            "a free rim street that shares a corner with an entrance. If the depot is short, the last in turn order is "
            "asked first, and what one declines passes on. A bus brings two passengers and a taxi one. In "
            "Move each walks to a treatment room. A doctor who will not treat there gives an opinion in passing, "
            "for 1 time, and the passenger takes any colour and goes to any treatment room. One left unseen costs "
            f"{unseen_cost(box)} popularity. A taxi may leave in place of a car, and a bus for two cures."
        )

    def set_up(self, state: State) -> None:
        numbers = state.box.numbers_of(TrafficNumbers)
        state.supply[BUS] = numbers.buses_each.value * state.seats
        state.supply[TAXI] = numbers.taxis_each.value * state.seats
        if state.goal == goal.VEHICLES.key:
            # The goal asks for one more taxi than the solo depot has.
            state.supply[TAXI] += 1

    def round_begins(self, state: State) -> None:
        """Ask everyone at once. When the depot is short, the last in turn order are asked, and the rest queue."""
        for clinic in state.clinics:
            clinic.update(Traffic, in_line_for=(), new_taxi="")
        for kind in (BUS, TAXI):
            able = [seat for seat in reversed(state.order) if eligible_streets(state, state.clinics[seat], kind)]
            for seat in able[: state.supply[kind]]:
                state.clinics[seat].asks += (kind,)
            for seat in able[state.supply[kind] :]:
                clinic = state.clinics[seat]
                clinic.update(Traffic, in_line_for=(*clinic.state_of(Traffic).in_line_for, kind))

    def before_walking(self, state: State, seat: int) -> list[Event]:
        clinic = state.clinics[seat]
        clinic.asks += (ASK_OPINION,) * clinic.state_of(Traffic).passengers
        clinic.update(Traffic, cures_spent=clinic.cured)
        return []

    def question(self, position: Position, seat: int, ask: str) -> Question | None:
        if ask in ABOARD:
            return _host_question(position, seat, ask)
        if ask == ASK_OPINION:
            return opinion_question(position, seat)
        word, _, room = ask.partition(" ")
        if word == ASK_DIAGNOSIS:
            return diagnosis_question(position, seat, room)
        return None

    def extras(self, position: Position, seat: int) -> list[Question]:
        clinic = position.clinics[seat]
        if clinic.task is not Task.BUSINESS:
            return []
        offers = []
        for street, kind in clinic.vehicles.items():
            if _may_depart(clinic, kind):
                play = partial(_depart, clinic, seat, street)
                offers.append(Offer(f"depart {street}", f"The {kind} {place_words(street)}", play, place=street))
        rule = "A taxi leaves in place of one car, and a bus for two cures."
        return [Question("Let a bus or taxi leave", rule, offers)]

    def notes(self, position: Position, clinic: Clinic) -> list[str]:
        return [f"Passengers to be seen: {clinic.state_of(Traffic).passengers}"]

    def pieces(self, position: Position, clinic: Clinic) -> Mapping[str, int]:
        traffic = clinic.state_of(Traffic)
        return {BUS: traffic.buses_hosted, TAXI: traffic.taxis_hosted}

    def from_version_1(self, places: dict[str, list[str]], counts: dict[str, int]) -> Mapping[str, object]:
        return {
            "passengers": counts.pop("passengers", 0),
            "buses_hosted": counts.pop("bus hosted", 0),
            "taxis_hosted": counts.pop("taxi hosted", 0),
            "cures_spent": counts.pop("cures before", 0),
        }

    def from_version_2(self, saved: Saved) -> None:
        """Where the depot's last vehicles are on offer, put those in line who come after the players being asked."""
        clinics = [saved["clinics"][seat] for seat in saved["order"]]
        for kind in (BUS, TAXI):
            asked = [place for place, clinic in enumerate(clinics) if kind in clinic["asks"]]
            if not asked or len(asked) < saved["supply"][kind]:
                continue
            for clinic in clinics[: asked[0]]:
                traffic = clinic["expansion_states"].setdefault(Traffic.key, {})
                has_hosted = traffic.get("passengers") in (ABOARD[kind], sum(ABOARD.values()))
                if not has_hosted:
                    traffic.setdefault("in_line_for", []).append(kind)
