"""The positions in which a player plays a bonus, an action or Move ahead of their turn."""

from collections import Counter
from collections.abc import Sequence
from hashlib import sha256

import msgspec

from engine.game import Foresight
from engine.wording import listed
from games.clinic.moves import Bonus, Build
from games.clinic.pieces import HUB, SPECIAL, kind_of, name_of
from games.clinic.players.decide import imagine
from games.clinic.rules import rounds, setup
from games.clinic.state import Clinic, Phase, Position, State, Task, View

BONUS_KEY = "bonus"
_MOST_BUILD_WISHES = 3
_BASIS_LETTERS = 16

Earlier = Sequence[Sequence[str]]
"""These are the moves of each wish that has been made so far."""


def action_key(position: Position, action: str) -> str:
    return f"{position.round}-{position.action}-{action}"


def move_key(position: Position) -> str:
    return f"{position.round}-move"


def rivals_of(position: Position, seat: int) -> list[Clinic]:
    """Return those who are still to take the same action before this seat."""
    ahead = [position.clinics[other] for other in position.order[: position.order.index(seat)]]
    return [clinic for clinic in ahead if clinic.task is position.clinics[seat].task]


def basis_of(clinic: Clinic) -> str:
    """Return a digest of the clinic. A turn that was planned for one clinic is not played in another."""
    return sha256(msgspec.json.encode(clinic)).hexdigest()[:_BASIS_LETTERS]


def foresee(view: View, key: str, earlier: Earlier) -> Foresight[State] | None:
    assert view.seat is not None, "a spectator has no plans"
    # None of these turns rolls or reveals anything, so the seed does not matter.
    state = imagine(view, seed=0)
    if key == BONUS_KEY:
        return _bonus(state, view.seat, earlier)
    if key != move_key(view):
        return _action(state, view.seat, earlier)
    if earlier:
        return None
    if state.phase is Phase.ACT:
        rounds.begin_move_early(state, view.seat)
    return Foresight(state)


def _bonus(state: State, seat: int, earlier: Earlier) -> Foresight[State] | None:
    """Tiles go in reverse turn order, and each player who is still to pick first can spoil one wish."""
    rivals = state.order[state.order.index(seat) + 1 :]
    if state.phase is Phase.BONUS:
        rivals = tuple(rival for rival in rivals if state.clinics[rival].task and not state.clinics[rival].done)
    wished = [tile for tile in state.bonus_tiles if any(str(Bonus(tile)) in moves for moves in earlier)]
    if len(wished) > len(rivals):
        return None
    state.bonus_tiles = tuple(tile for tile in state.bonus_tiles if tile not in wished)
    state.phase = Phase.BONUS
    state.order = (*(other for other in state.order if other != seat), seat)
    clinic = state.clinics[seat]
    clinic.task = Task.BONUS
    clinic.done = ()
    if not setup.bonuses(state, clinic):
        return None
    if not earlier:
        return Foresight(state)
    return Foresight(state, "If that is gone" if len(earlier) == 1 else "If those are gone")


def _action(state: State, seat: int, earlier: Earlier) -> Foresight[State] | None:
    task = state.clinics[seat].task
    condition = ""
    if task is Task.BUILD and earlier:
        gone = _take_contested_pieces(state, rivals_of(state, seat), earlier)
        if not gone or len(earlier) >= _MOST_BUILD_WISHES:
            return None
        condition = f"If the {listed(map(name_of, gone))} {'is' if len(gone) == 1 else 'are'} gone"
    state.order = (seat, *(other for other in state.order if other != seat))
    rounds.advance_one_seat(state, seat)
    return Foresight(state, condition)


def _take_contested_pieces(state: State, rivals: list[Clinic], earlier: Earlier) -> list[str]:
    """Spoil each wish by taking a piece from the supply. Return those pieces, or none if a wish is safe."""
    gone = []
    for moves in earlier:
        words = [word for move in moves if move.startswith(Build.verb()) for word in move.split()]
        needs = Counter(word for word in words if word in state.supply)
        contested = [piece for piece, needed in needs.items() if _may_run_out(state, rivals, piece, needed)]
        if not contested:
            return []
        piece = contested[0]
        state.supply[piece] = min(state.supply[piece], needs[piece] - 1)
        gone.append(piece)
    return list(dict.fromkeys(gone))


def _may_run_out(position: Position, rivals: list[Clinic], piece: str, needed: int) -> bool:
    kind = kind_of(piece)
    if piece in position.sold or (kind in (HUB, SPECIAL) and any(kind not in rival.bought for rival in rivals)):
        return True
    if kind in (HUB, SPECIAL):
        return position.supply[piece] < needed
    return position.supply[piece] - len(rivals) * position.box.numbers.components_per_build.value < needed
