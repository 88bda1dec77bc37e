"""Rolling the round's patients, and loading tied dice into the ambulances."""

from engine import Event, IllegalMove, who
from engine.wording import listed
from games.dice_hospital.moves import Load, Move
from games.dice_hospital.patients import COLOURS, Patients, groups_of, shown, sickest_first, untreated, without
from games.dice_hospital.state import Position, State


def _draw(state: State, dice: int) -> Patients:
    faces = state.box.numbers.intake_faces.value
    colours = [COLOURS[state.bag.draw(state.chance)] for _ in range(min(dice, len(state.bag)))]
    return sickest_first(untreated(colour, state.chance.roll(faces)) for colour in colours)


def _fill(position: Position, dice: Patients, ambulances: int) -> tuple[Patients, ...]:
    size = position.box.numbers.ambulance_size.value
    return tuple(dice[place * size : (place + 1) * size] for place in range(ambulances))


def roll(state: State) -> list[Event]:
    numbers = state.box.numbers
    if state.solo:
        dice = _draw(state, numbers.solo_dice.value)
        state.ambulances, state.loaded = (dice,), 1
    else:
        dice = _draw(state, (state.seats + 1) * numbers.ambulance_size.value)
        state.ambulances, state.loaded = _fill(state, dice, state.seats + 1), 0
        skip_settled(state)
    events = [Event(f"Rolled: {shown(dice)}")] if state.solo or waiting(state) else []
    for seat in state.turn_order() if state.variant.epidemic else ():
        if extra := _draw(state, 1):
            state.hospitals[seat].arriving = extra
            events.append(Event(f"The epidemic sends {shown(extra)} to {who(seat)}"))
    return events


def unloaded(position: Position) -> Patients:
    return sum(position.ambulances[position.loaded :], ())


def loads(position: Position) -> list[Patients]:
    """What the next ambulance may carry: the lowest values left, in any colours that show them."""
    if not (provisional := position.ambulances[position.loaded]):
        return [()]
    highest = provisional[-1].value
    certain = tuple(patient for patient in provisional if patient.value < highest)
    tied = [patient for patient in unloaded(position) if patient.value == highest]
    return [certain + group for group in groups_of(len(provisional) - len(certain), tied)]


def skip_settled(position: Position) -> None:
    while position.loaded < len(position.ambulances) and len(loads(position)) == 1:
        position.loaded += 1


def waiting(position: Position) -> list[int]:
    """The player on the first player's right."""
    return [(position.first - 1) % position.seats] if position.loaded < len(position.ambulances) else []


def moves(position: Position, seat: int) -> list[Move]:
    return [Load(position.loaded + 1, patients) for patients in loads(position)]


def load(state: State, seat: int, move: Load) -> list[Event]:
    number = state.loaded + 1
    if move.ambulance != number:
        raise IllegalMove(f"Ambulances are loaded in order, and ambulance {number} is next.")
    if move.patients not in (ways := loads(state)):
        raise IllegalMove(
            f"Ambulance {number} takes the lowest values left: {listed((shown(way) for way in ways), 'or')}."
        )
    later = _fill(state, without(unloaded(state), move.patients), len(state.ambulances) - number)
    state.ambulances, state.loaded = (*state.ambulances[: state.loaded], move.patients, *later), number
    skip_settled(state)
    return [Event(f"loaded ambulance {number} with {shown(move.patients)}", seat)]


def announce(state: State) -> list[Event]:
    if state.solo:
        return []
    return [Event(f"Ambulance {place + 1}: {shown(dice)}") for place, dice in enumerate(state.ambulances)]
