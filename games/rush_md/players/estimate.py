"""What a move is worth to a review: the Reputation that the team's schedule for the round then points to."""

from statistics import fmean

from engine import Chance
from engine.base import recast
from games.rush_md import face_down
from games.rush_md.box import REGULAR
from games.rush_md.moves import Move
from games.rush_md.players.schedule import Schedule, mix_to_admit, plan_round
from games.rush_md.players.solving import solve
from games.rush_md.players.workload import newcomer_work, work_for
from games.rush_md.rules import needs, rounds, treating
from games.rush_md.rules.admission import PILES
from games.rush_md.rules.forecast import outlook
from games.rush_md.rules.stores import batch_size
from games.rush_md.state import Patient, State, View
from games.rush_md.work import Work

_DEALS = 12
"""A move that turns a card over is averaged over this many deals."""
_FEWEST_TO_ADMIT = 3
"""So many spare placements are too few for a new patient, and can only stock for the next round."""
_USED_SHARE = 0.8
"""This share of the other spare placements goes to new patients."""

# In Reputation.
_STOCKING_WORTH = 0.4
_POINT_WORTH = 1
_LAST_ROUND_POINT_WORTH = 0.3
_LOSS = 20
"""Running out of Medical Points costs this much more."""


def estimate(view: View, move: Move, seed: int) -> float | None:
    """Return the move's worth in Reputation. Puzzles and the evaluation's questions are not judged."""
    seat = view.seat
    assert seat is not None, "a spectator has no move"
    if view.puzzle or view.deciding is not None:
        return None
    worths = []
    for deal in range(_DEALS):
        state = face_down.imagine(view, seed + deal)
        exposed = state.chance.exposed
        rounds.make_move(state, seat, move)
        _finish_action(state, seat, Chance.seeded(seed + deal))
        worths.append(_worth(_view_of(state, seat)))
        if state.chance.exposed == exposed:
            break
    return fmean(worths)


def _view_of(state: State, seat: int) -> View:
    return recast(state, View, seat=seat, waiting=(seat,), **state.known_to(seat))


def _finish_action(state: State, seat: int, chance: Chance) -> None:
    """Solve the puzzle or empty the tray that a move began, because its placement is spent already."""
    notes = ""
    while not state.over and (view := _view_of(state, seat)).puzzle:
        move, notes = solve(view, seat, view.puzzle, notes, slip=0, chance=chance)
        rounds.make_move(state, seat, move)
    if not state.over and (finishing := treating.finishing_move(state, seat)):
        rounds.make_move(state, seat, finishing)


def _worth(view: View) -> float:
    if view.over:
        return view.reputation - _LOSS
    schedule = plan_round(view)
    worth = view.reputation + _spare_time_worth(view, schedule) + _spare_stock_worth(view, schedule)
    points = view.points
    for patient in view.patients.values():
        if patient in schedule.to_finish:
            worth += work_for(view, patient).reputation
        else:
            worth += _worth_as_left(view, patient)
            points -= outlook(view, patient).cost
    if points <= 0:
        worth -= _LOSS
    return worth + points * (_LAST_ROUND_POINT_WORTH if view.last_round else _POINT_WORTH)


def _placement_worth(view: View) -> float:
    """Return what a placement earns when it goes to an average outpatient."""
    work = newcomer_work(view, REGULAR)
    return _USED_SHARE * work.reputation / work.placements


def _worth_as_left(view: View, patient: Patient) -> float:
    """Return the worth of a patient for whom nothing more is done this round."""
    if needs.is_ready(view, patient):
        return needs.worth(view, patient)
    if view.last_round:
        return 0
    work = work_for(view, patient)
    return max(0, work.reputation - work.placements * _placement_worth(view))


def _spare_time_worth(view: View, schedule: Schedule) -> float:
    """Count the admission that there is still time for, so that putting it off by a move costs little."""
    worth = _placements_worth(view, schedule.budget.spare_after(view, schedule.work))
    mix = mix_to_admit(view, schedule)
    if not mix:
        return worth
    added = Work(nurse=1)
    for letter in mix:
        added = added.plus(newcomer_work(view, PILES[letter]))
    spare = schedule.budget.spare_after(view, schedule.work.plus(added))
    return max(worth, added.reputation + _placements_worth(view, spare))


def _placements_worth(view: View, spare: float) -> float:
    if spare < 0:
        return spare * _placement_worth(view)
    worth = max(0, spare - _FEWEST_TO_ADMIT) * _placement_worth(view)
    if not view.last_round:
        worth += min(spare, _FEWEST_TO_ADMIT) * _STOCKING_WORTH
    return worth


def _spare_stock_worth(view: View, schedule: Schedule) -> float:
    if view.last_round:
        return 0
    batches = 0.0
    for item, stored in view.stores.items():
        batches += max(0, stored - schedule.work.items.count(item)) / batch_size(view.box, item)
    return batches * _STOCKING_WORTH
