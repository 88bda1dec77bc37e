"""Rolling the round's patients, and loading tied dice into the ambulances."""

from itertools import chain, pairwise

from engine import Event, IllegalMove, who
from engine.wording import listed
from games.dice_hospital.moves import Load, Move
from games.dice_hospital.patients import COLOURS, Patients, groups_of, labels, sickest_first, untreated, without
from games.dice_hospital.state import Position, State


def numbers_in_play(position: Position) -> range:
    """There is one more ambulance than there are players, and they are numbered from 1."""
    return range(1, position.seats + 2)


def _draw_and_roll(state: State, wanted: int) -> Patients:
    """Draw that many dice, or as many as the bag still holds, and roll them."""
    faces = state.box.numbers.intake_faces.value
    colours = [COLOURS[state.bag.draw(state.chance)] for _ in range(min(wanted, len(state.bag)))]
    return sickest_first(untreated(colour, state.chance.roll(faces)) for colour in colours)


def _fill(position: Position, dice: Patients, ambulances: int) -> tuple[Patients, ...]:
    """Put the dice, in their order, into that many ambulances."""
    size = position.box.numbers.ambulance_size.value
    return tuple(dice[start : start + size] for start in range(0, ambulances * size, size))


def _roll_for_solo(state: State) -> list[Event]:
    dice = _draw_and_roll(state, state.box.numbers.solo_dice.value)
    state.ambulances = (dice,)
    state.loaded = 1
    return [Event(f"Rolled: {labels(dice)}")]


def _roll_for_ambulances(state: State) -> list[Event]:
    """The lowest values go into ambulance 1. The roll is announced only if there are ties to decide."""
    ambulances = len(numbers_in_play(state))
    dice = _draw_and_roll(state, ambulances * state.box.numbers.ambulance_size.value)
    state.ambulances = _fill(state, dice, ambulances)
    state.loaded = 0
    skip_settled(state)
    if not waiting(state):
        return []
    return [Event(f"Rolled: {labels(dice)}", gist="")]


def _spread_epidemic(state: State) -> list[Event]:
    """Each player gets one more patient, in turn order, while the bag lasts."""
    events = []
    for seat in state.turn_order():
        if extra := _draw_and_roll(state, 1):
            state.hospitals[seat].arriving = extra
            events.append(Event(f"The epidemic sends {labels(extra)} to {who(seat)}"))
    return events


def roll(state: State) -> list[Event]:
    events = _roll_for_solo(state) if state.solo else _roll_for_ambulances(state)
    if state.variant.epidemic:
        events += _spread_epidemic(state)
    return events


def unloaded(position: Position) -> Patients:
    return tuple(chain.from_iterable(position.ambulances[position.loaded :]))


def possible_loads(position: Position) -> list[Patients]:
    """The next ambulance carries the lowest values left, in any colours that show them."""
    provisional = position.ambulances[position.loaded]
    if not provisional:
        return [()]
    highest = provisional[-1].value
    certain = tuple(patient for patient in provisional if patient.value < highest)
    tied = [patient for patient in unloaded(position) if patient.value == highest]
    return [certain + group for group in groups_of(len(provisional) - len(certain), tied)]


def had_tied_dice(position: Position) -> bool:
    """Return whether loading was anyone's choice. It can be told only until the first ambulance is taken."""
    dice = list(chain.from_iterable(position.ambulances))
    for lower, higher in pairwise(position.ambulances):
        if lower and higher and lower[-1].value == higher[0].value:
            colours = {patient.colour for patient in dice if patient.value == higher[0].value}
            if len(colours) > 1:
                return True
    return False


def most_mixed_load(position: Position) -> Patients:
    """Return the first of the possible loads that has the most colours."""
    return max(possible_loads(position), key=lambda patients: len({patient.colour for patient in patients}))


def _all_loaded(position: Position) -> bool:
    return position.loaded >= len(position.ambulances)


def skip_settled(position: Position) -> None:
    """An ambulance that can be loaded in only one way loads itself."""
    while not _all_loaded(position) and len(possible_loads(position)) == 1:
        position.loaded += 1


def waiting(position: Position) -> list[int]:
    """The player on the first player's right decides where tied dice go."""
    if _all_loaded(position):
        return []
    return [(position.first - 1) % position.seats]


def moves(position: Position, seat: int) -> list[Move]:
    return [Load(position.loaded + 1, patients) for patients in possible_loads(position)]


def load(state: State, seat: int, move: Load) -> list[Event]:
    number = state.loaded + 1
    if move.ambulance != number:
        raise IllegalMove(f"Ambulances are loaded in order, and ambulance {number} is next.")
    loads = possible_loads(state)
    if move.patients not in loads:
        raise IllegalMove(f"Ambulance {number} takes the lowest values left: {listed(map(labels, loads), 'or')}.")
    earlier = state.ambulances[: state.loaded]
    later = _fill(state, without(unloaded(state), move.patients), len(state.ambulances) - number)
    state.ambulances = (*earlier, move.patients, *later)
    state.loaded = number
    skip_settled(state)
    return [Event(f"loaded ambulance {number} with {labels(move.patients)}", seat, gist=f"loaded ambulance {number}")]


def announce(state: State) -> list[Event]:
    if state.solo:
        return []
    return [Event(f"Ambulance {number}: {labels(dice)}") for number, dice in enumerate(state.ambulances, 1)]
