"""The stages of a player's turn: which moves each one offers, and which rule plays each kind of move."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine import Event
from games.clinic import moves
from games.clinic.moves import Move
from games.clinic.rules import actions, admitting, building, business, care, hiring, parking, setup, walking
from games.clinic.state import Clinic, Position, State, Task


class Stage(NamedTuple):
    doing: str
    """This completes "You are …" in a refusal."""
    legal_moves: Callable[[Position, Clinic], Sequence[Move]]
    allows: tuple[type[Move], ...]


def _placing_moves(position: Position, clinic: Clinic) -> list[Move]:
    legal: list[Move] = list(building.builds(position, clinic))
    if clinic.may_rearrange:
        legal.append(moves.Rearrange())
    return legal


def _layout_moves(position: Position, clinic: Clinic) -> list[Move]:
    return [*setup.layouts(position, clinic), *_placing_moves(position, clinic)]


def _bonus_moves(position: Position, clinic: Clinic) -> list[Move]:
    legal = [*setup.bonuses(position, clinic), *_placing_moves(position, clinic)]
    if clinic.may_rearrange:
        legal.append(moves.Done())
    return legal


def _choose_moves(position: Position, clinic: Clinic) -> Sequence[Move]:
    return actions.choices(clinic.actions)


def _build_moves(position: Position, clinic: Clinic) -> list[Move]:
    return [*_placing_moves(position, clinic), moves.Done()]


def _with_parking(position: Position, clinic: Clinic, action_moves: Sequence[Move]) -> Sequence[Move]:
    """Add parking and Done. Nothing is built during a Hire or an Admit, so its cars can all wait for its end."""
    parking_moves = parking.moves(position, clinic) if clinic.to_park else []
    if len(parking_moves) == 1 and not action_moves:
        # Done would park in the same place, so there is nothing to decide.
        return parking_moves
    return [*action_moves, *parking_moves, moves.Done()]


def _hire_moves(position: Position, clinic: Clinic) -> Sequence[Move]:
    return _with_parking(position, clinic, hiring.hires(position, clinic))


def _admit_moves(position: Position, clinic: Clinic) -> Sequence[Move]:
    return _with_parking(position, clinic, admitting.moves(position, clinic))


def _care_moves(position: Position, clinic: Clinic) -> list[Move]:
    treatments = care.treatments(clinic)
    if not treatments:
        return [moves.Stop()]
    return [moves.Accept(), *treatments, moves.Stop()]


STAGES = {
    Task.LAYOUT: Stage("laying out your clinic", _layout_moves, (moves.Layout, moves.Build)),
    Task.BONUS: Stage("taking a bonus tile", _bonus_moves, (moves.Bonus, moves.Build, moves.Rearrange, moves.Done)),
    Task.CHOOSE: Stage("choosing an action", _choose_moves, (moves.Choose,)),
    Task.BUILD: Stage("building", _build_moves, (moves.Build, moves.WholeBuild, moves.Rearrange, moves.Done)),
    Task.HIRE: Stage("hiring", _hire_moves, (moves.Hire, moves.WholeHire, moves.Park, moves.Done)),
    Task.ADMIT: Stage(
        "admitting", _admit_moves, (moves.Admit, moves.Swap, moves.Shift, moves.WholeAdmit, moves.Park, moves.Done)
    ),
    Task.MOVE: Stage("moving people", walking.moves, (moves.Walk, moves.Accept, moves.Stop)),
    Task.CARE: Stage("treating patients", _care_moves, (moves.Treat, moves.Accept, moves.Stop)),
    Task.BUSINESS: Stage("doing business", business.moves, (moves.Buy, moves.Unpark)),
}
PARKING = Stage("parking a car", parking.moves, (moves.Park,))


def stage_of(clinic: Clinic) -> Stage:
    """Return the player's stage. A waiting car interrupts any stage that has no parking of its own."""
    stage = STAGES[clinic.task]
    if clinic.to_park and moves.Park not in stage.allows:
        return PARKING
    return stage


def play_by_its_rule(state: State, seat: int, move: Move) -> list[Event]:
    """Play a move of the base game that the player's stage allows."""
    match move:
        case moves.Layout():
            return setup.choose_layout(state, seat, move)
        case moves.Bonus():
            return setup.take_bonus(state, seat, move)
        case moves.Choose():
            return actions.choose(state, seat, move)
        case moves.Done():
            return actions.finish(state, seat, move)
        case moves.Build():
            return building.build(state, seat, move)
        case moves.Park():
            return parking.park(state, seat, move)
        case moves.Rearrange():
            return parking.rearrange(state, seat, move)
        case moves.Hire():
            return hiring.hire(state, seat, move)
        case moves.Admit():
            return admitting.admit(state, seat, move)
        case moves.Swap():
            return admitting.swap(state, seat, move)
        case moves.Shift():
            return admitting.shift(state, seat, move)
        case moves.WholeBuild() | moves.WholeHire() | moves.WholeAdmit():
            return actions.whole_action(state, seat, move)
        case moves.Walk():
            return walking.walk(state, seat, move)
        case moves.Accept():
            return walking.accept(state, seat, move)
        case moves.Stop():
            return walking.stop(state, seat, move)
        case moves.Treat():
            return care.treat(state, seat, move)
        case moves.Unpark():
            return parking.unpark(state, seat, move)
        case moves.Buy():
            return business.buy(state, seat, move)
    raise TypeError(f"no rule plays {move!r}")
