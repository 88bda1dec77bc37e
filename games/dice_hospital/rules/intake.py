"""Patient intake: each player in turn takes an ambulance and finds its patients beds."""

from msgspec.structs import replace

from engine import Event, IllegalMove
from engine.wording import count, listed
from games.dice_hospital.moves import Admit, Ambulance, Evict, Move
from games.dice_hospital.patients import Patients, groups_of, in_order, labels, without
from games.dice_hospital.rules.ambulances import numbers_in_play
from games.dice_hospital.state import Hospital, News, Position, State


def beds_short(position: Position, hospital: Hospital, more: int = 0) -> int:
    """Return how many beds the hospital lacks for its patients, its newcomers and `more` besides."""
    needed = len(hospital.beds) + len(hospital.arriving) + more
    return max(0, needed - position.box.numbers.beds.value)


def open_ambulances(position: Position, seat: int) -> list[int]:
    """A player may take any ambulance that is left, except that the first player may not take ambulance 1."""
    barred = {hospital.ambulance for hospital in position.hospitals}
    if seat == position.first:
        barred.add(1)
    return [number for number in numbers_in_play(position) if number not in barred]


def shortages(position: Position, seat: int) -> set[int]:
    """Return how many beds the seat could be short after its pick. The picks differ only when the bag has run low."""
    hospital = position.hospitals[seat]
    if hospital.ambulance:
        return {beds_short(position, hospital)}
    if position.solo:
        picks = solo_intakes(position)
    else:
        picks = [position.ambulances[number - 1] for number in open_ambulances(position, seat)]
    return {beds_short(position, hospital, len(patients)) for patients in picks}


def is_sure_of_blood(position: Position, seat: int, number: int) -> bool:
    """Return whether no rival has taken, or can still take, a lower ambulance than this one."""
    rivals_numbers = [hospital.ambulance for hospital in position.hospitals if hospital.ambulance]
    for rival in position.queue:
        if rival != seat:
            rivals_numbers += open_ambulances(position, rival)
    return all(number <= other for other in rivals_numbers)


def solo_intakes(position: Position) -> list[Patients]:
    """A solo player chooses as many of the rolled dice as an ambulance would hold."""
    rolled = position.ambulances[0]
    admitted = min(position.box.numbers.ambulance_size.value, len(rolled))
    return groups_of(admitted, rolled)


def earns_solo_blood(position: Position, patients: Patients) -> bool:
    return sum(patient.value for patient in patients) <= position.box.numbers.solo_blood_sum.value


def moves(position: Position, seat: int) -> list[Move]:
    hospital = position.hospitals[seat]
    if hospital.ambulance:
        return [Evict(patient) for patient in dict.fromkeys(hospital.beds)]
    if position.solo:
        return [Admit(patients) for patients in solo_intakes(position)]
    return [Ambulance(number) for number in open_ambulances(position, seat)]


def _refuse_second_pick(state: State, hospital: Hospital) -> None:
    if hospital.ambulance:
        raise IllegalMove(
            f"Your new patients are waiting, and you are {count(beds_short(state, hospital), 'bed')} short. "
            f"Choose who gives one up, as in “evict {hospital.beds[0]}”."
        )


def _why_not_open(state: State, seat: int, number: int) -> str:
    if not 1 <= number <= len(state.ambulances):
        return f"There is no ambulance {number}"
    if number == 1 and seat == state.first:
        return "The first player may not take ambulance 1"
    return f"Ambulance {number} is taken"


def take_ambulance(state: State, seat: int, move: Ambulance) -> list[Event]:
    _refuse_second_pick(state, state.hospitals[seat])
    if state.solo:
        raise IllegalMove(f"A solo game has no ambulances. Choose patients, as in “{moves(state, seat)[0]}”.")
    allowed = open_ambulances(state, seat)
    if move.number not in allowed:
        raise IllegalMove(f"{_why_not_open(state, seat, move.number)}. You may take {listed(allowed, 'or')}.")
    patients = state.ambulances[move.number - 1]
    events = [Event(f"took ambulance {move.number}: {labels(patients)}", seat, gist=f"took ambulance {move.number}")]
    return events + _unload(state, seat, move.number, patients)


def admit(state: State, seat: int, move: Admit) -> list[Event]:
    hospital = state.hospitals[seat]
    _refuse_second_pick(state, hospital)
    if not state.solo:
        raise IllegalMove(f"Patients come by ambulance. You may take {listed(open_ambulances(state, seat), 'or')}.")
    allowed = solo_intakes(state)
    if move.patients not in allowed:
        raise IllegalMove(f"You admit {len(allowed[0])} of the dice that were rolled: {labels(state.ambulances[0])}.")
    events = [Event(f"admitted {labels(move.patients)}", seat)]
    if earns_solo_blood(state, move.patients):
        hospital.blood_bags += 1
        events.append(Event("earned a blood bag for taking such sick patients", seat))
    return events + _unload(state, seat, 1, move.patients)


def _unload(state: State, seat: int, number: int, patients: Patients) -> list[Event]:
    """The patients leave the ambulance and arrive at the hospital, together with any that the epidemic sent."""
    ambulances = list(state.ambulances)
    ambulances[number - 1] = without(ambulances[number - 1], patients)
    state.ambulances = tuple(ambulances)
    hospital = state.hospitals[seat]
    events = []
    if hospital.arriving:
        events.append(Event(f"also admitted {labels(hospital.arriving)} from the epidemic", seat))
    hospital.ambulance = number
    hospital.arriving += patients
    hospital.news = News()
    _bed_newcomers(state, hospital)
    return events


def _bed_newcomers(state: State, hospital: Hospital) -> None:
    """Once there are beds for all the newcomers, they move in and the turn passes."""
    if beds_short(state, hospital):
        return
    hospital.news = replace(hospital.news, admitted=hospital.arriving)
    hospital.beds = in_order(hospital.beds + hospital.arriving)
    hospital.arriving = ()
    state.end_pick()


def evict(state: State, seat: int, move: Evict) -> list[Event]:
    """When beds are short, a patient who was already there dies, and the owner chooses which."""
    hospital = state.hospitals[seat]
    if not hospital.ambulance:
        raise IllegalMove("A bed is given up only after your pick, and only if beds are short.")
    if move.patient not in hospital.beds:
        raise IllegalMove(f"Newcomers are always admitted. The bed must come from one of {labels(hospital.beds)}.")
    hospital.beds = without(hospital.beds, [move.patient])
    hospital.fatalities += 1
    hospital.news = News(died=hospital.news.died + 1)
    state.bag.put([move.patient.die.word])
    _bed_newcomers(state, hospital)
    return [Event(f"had no bed for {move.patient.label}, who died", seat)]


def ambulance_order(position: Position) -> tuple[int, ...]:
    """Return the seats, beginning with the one that took the lowest ambulance."""
    return tuple(sorted(range(position.seats), key=lambda seat: position.hospitals[seat].ambulance))


def close(state: State) -> list[Event]:
    """Patients not taken go back to the bag. The lowest ambulance taken earns a blood bag and goes first."""
    for patients in state.ambulances:
        state.bag.put(patient.die.word for patient in patients)
    state.ambulances = tuple(() for _ in state.ambulances)
    if state.solo:
        return []
    state.first = ambulance_order(state)[0]
    state.hospitals[state.first].blood_bags += 1
    return [Event("has the lowest ambulance, so gains a blood bag and goes first", state.first)]
