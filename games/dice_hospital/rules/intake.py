"""Patient intake: each player in turn takes an ambulance and finds its patients beds."""

from msgspec.structs import replace

from engine import Event, IllegalMove
from engine.wording import count, listed
from games.dice_hospital.moves import Admit, Ambulance, Evict, Move
from games.dice_hospital.patients import Patients, groups_of, in_order, shown, without
from games.dice_hospital.state import Hospital, News, Position, State


def beds_short(position: Position, hospital: Hospital, more: int = 0) -> int:
    return max(0, len(hospital.beds) + len(hospital.arriving) + more - position.box.numbers.beds.value)


def open_ambulances(position: Position, seat: int) -> list[int]:
    barred = {hospital.ambulance for hospital in position.hospitals} | ({1} if seat == position.first else set())
    return [number for number in range(1, position.seats + 2) if number not in barred]


def solo_intakes(position: Position) -> list[Patients]:
    rolled = position.ambulances[0]
    return groups_of(min(position.box.numbers.ambulance_size.value, len(rolled)), rolled)


def earns_solo_blood(position: Position, patients: Patients) -> bool:
    return sum(patient.value for patient in patients) <= position.box.numbers.solo_blood_sum.value


def moves(position: Position, seat: int) -> list[Move]:
    hospital = position.hospitals[seat]
    if hospital.ambulance:
        return [*map(Evict, dict.fromkeys(hospital.beds))]
    if position.solo:
        return [*map(Admit, solo_intakes(position))]
    return [*map(Ambulance, open_ambulances(position, seat))]


def _refuse_second_pick(state: State, hospital: Hospital) -> None:
    if hospital.ambulance:
        raise IllegalMove(
            f"Your new patients are waiting, and you are {count(beds_short(state, hospital), 'bed')} short. "
            f"Choose who gives one up, as in “evict {hospital.beds[0]}”."
        )


def take_ambulance(state: State, seat: int, move: Ambulance) -> list[Event]:
    _refuse_second_pick(state, state.hospitals[seat])
    if state.solo:
        raise IllegalMove(f"A solo game has no ambulances. Choose patients, as in “{moves(state, seat)[0]}”.")
    if move.number not in (free := open_ambulances(state, seat)):
        if not 1 <= move.number <= len(state.ambulances):
            reason = f"There is no ambulance {move.number}"
        elif move.number == 1 and seat == state.first:
            reason = "The first player may not take ambulance 1"
        else:
            reason = f"Ambulance {move.number} is taken"
        raise IllegalMove(f"{reason}. You may take {listed(free, 'or')}.")
    patients = state.ambulances[move.number - 1]
    return [
        Event(f"took ambulance {move.number}: {shown(patients)}", seat),
        *_arrive(state, seat, move.number, patients),
    ]


def admit(state: State, seat: int, move: Admit) -> list[Event]:
    hospital = state.hospitals[seat]
    _refuse_second_pick(state, hospital)
    if not state.solo:
        raise IllegalMove(f"Patients come by ambulance. You may take {listed(open_ambulances(state, seat), 'or')}.")
    if move.patients not in (ways := solo_intakes(state)):
        raise IllegalMove(f"You admit {len(ways[0])} of the dice that were rolled: {shown(state.ambulances[0])}.")
    events = [Event(f"admitted {shown(move.patients)}", seat)]
    if earns_solo_blood(state, move.patients):
        hospital.blood_bags += 1
        events.append(Event("earned a blood bag for taking such sick patients", seat))
    return events + _arrive(state, seat, 1, move.patients)


def _arrive(state: State, seat: int, number: int, patients: Patients) -> list[Event]:
    hospital, ambulances = state.hospitals[seat], list(state.ambulances)
    events = [Event(f"also admitted {shown(hospital.arriving)} from the epidemic", seat)] if hospital.arriving else []
    ambulances[number - 1] = without(ambulances[number - 1], patients)
    state.ambulances = tuple(ambulances)
    hospital.ambulance, hospital.arriving, hospital.news = number, hospital.arriving + patients, News()
    _bed_newcomers(state, hospital)
    return events


def _bed_newcomers(state: State, hospital: Hospital) -> None:
    if not beds_short(state, hospital):
        hospital.news = replace(hospital.news, admitted=hospital.arriving)
        hospital.beds, hospital.arriving = in_order(hospital.beds + hospital.arriving), ()
        state.queue = state.queue[1:]


def evict(state: State, seat: int, move: Evict) -> list[Event]:
    hospital = state.hospitals[seat]
    if not hospital.ambulance:
        raise IllegalMove("A bed is given up only after your pick, and only if beds are short.")
    if move.patient not in hospital.beds:
        raise IllegalMove(f"Newcomers are always admitted. The bed must come from one of {shown(hospital.beds)}.")
    hospital.beds = without(hospital.beds, [move.patient])
    hospital.fatalities += 1
    hospital.news = News(died=hospital.news.died + 1)
    state.bag.put([move.patient.die.word])
    _bed_newcomers(state, hospital)
    return [Event(f"had no bed for {move.patient.label}, who died", seat)]


def by_ambulance(position: Position) -> tuple[int, ...]:
    return tuple(sorted(range(position.seats), key=lambda seat: position.hospitals[seat].ambulance))


def close(state: State) -> list[Event]:
    """The lowest ambulance taken earns the blood bag and the marker. Patients not taken go back to the bag."""
    state.bag.put(patient.die.word for patients in state.ambulances for patient in patients)
    state.ambulances = ((),) * len(state.ambulances)
    if state.solo:
        return []
    state.first = by_ambulance(state)[0]
    state.hospitals[state.first].blood_bags += 1
    return [Event("has the lowest ambulance, so gains a blood bag and goes first", state.first)]
