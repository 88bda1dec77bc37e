"""The rest of a planned activation, as it travels between moves."""

from hashlib import blake2b

from msgspec import DecodeError, Struct, json

from games.dice_hospital import views
from games.dice_hospital.moves import Move
from games.dice_hospital.players.evaluation import best_ending
from games.dice_hospital.players.search import Line
from games.dice_hospital.rules import activation, rounds
from games.dice_hospital.state import Position, View


class Notes(Struct, frozen=True, array_like=True):
    moves: dict[str, str]
    """By the position that each was planned for, so that an undo or a person's move cannot put the plan out of step."""
    discharged: int

    def __str__(self) -> str:
        return json.encode(self).decode()


def _fingerprint(position: Position, seat: int) -> str:
    facts = (position.round, position.variant, position.columns, position.hospitals[seat])
    return blake2b(json.encode(facts), digest_size=6).hexdigest()


def write(view: View, seat: int, seed: int, line: Line) -> Notes:
    state, moves = views.imagine(view, seed), {}
    for move in line.moves:
        moves[_fingerprint(state, seat)] = str(move)
        rounds.play(state, seat, move)
    moves[_fingerprint(state, seat)] = str(best_ending(state, seat))
    return Notes(moves, line.discharged)


def read(text: str) -> Notes:
    try:
        return json.decode(text, type=Notes)
    except DecodeError:
        return Notes({}, 0)


def next_move(view: View, seat: int, notes: Notes) -> Move | None:
    """Only one that was planned for this very position, and is legal."""
    if not (planned := notes.moves.get(_fingerprint(view, seat))):
        return None
    return next((move for move in activation.moves(view, seat) if str(move) == planned), None)
