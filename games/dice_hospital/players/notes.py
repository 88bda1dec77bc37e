"""The rest of a planned activation, as it travels between moves."""

from hashlib import blake2b

from msgspec import DecodeError, Struct, json

from games.dice_hospital import views
from games.dice_hospital.moves import Move
from games.dice_hospital.players.endings import best_ending
from games.dice_hospital.players.search import Line
from games.dice_hospital.rules import activation, rounds
from games.dice_hospital.state import Position, View


class Notes(Struct, frozen=True, array_like=True):
    moves: dict[str, str]
    """Each move is filed under its position, so that an undo or a person's move cannot put the notes out of step."""
    discharged: int

    def __str__(self) -> str:
        return json.encode(self).decode()


def _fingerprint(position: Position, seat: int) -> str:
    facts = (position.round, position.variant, position.columns, position.hospitals[seat])
    return blake2b(json.encode(facts), digest_size=6).hexdigest()


def write(view: View, seat: int, seed: int, line: Line) -> Notes:
    """Play the line through on an imagined state, to learn the position before each of its moves."""
    state = views.imagine(view, seed)
    moves = {}
    for move in line.moves:
        moves[_fingerprint(state, seat)] = str(move)
        rounds.play(state, seat, move)
    moves[_fingerprint(state, seat)] = str(best_ending(state, seat))
    return Notes(moves, line.discharged)


def read(text: str) -> Notes:
    """Notes that cannot be read count as none, because the player can always search again."""
    try:
        return json.decode(text, type=Notes)
    except DecodeError:
        return Notes({}, 0)


def next_move(view: View, seat: int, notes: Notes) -> Move | None:
    """Return the move that was planned for this very position, if there is one and it is legal."""
    planned = notes.moves.get(_fingerprint(view, seat))
    if not planned:
        return None
    return next((move for move in activation.moves(view, seat) if str(move) == planned), None)
