"""Playing a stored game again, to find what one person saw before each of their moves. This runs in a worker."""

from typing import NamedTuple

import msgspec

from engine import AnyGame, IllegalMove
from engine.game import AnyState, Scoreboard
from storage.log import MoveRow
from tables.exports.stored_games import StoredGame
from tables.play.authors import Authors
from tables.table import find_game


class OwnMove(NamedTuple):
    phase: int
    """This is the number of the checkpoint that began its phase."""
    view: bytes
    """This is all that its player could see. Nothing else of the state leaves this module."""
    notation: str
    source: str = ""
    """This is "plan", "preference" or "default" if the move was not made by hand."""


class Retraced(NamedTuple):
    own_moves: list[OwnMove]
    left_out: int
    """This many more of the person's moves are in phases that today's rules play differently."""
    scoreboards: list[Scoreboard]
    """There is one for the start of each phase and one for the end, or none if the game keeps no scoreboard."""


def retrace(stored: StoredGame, user_id: int) -> Retraced:
    game = find_game(stored.key)
    states = [game.load(saved, stored.components) for saved in stored.states]
    phases: dict[int, list[MoveRow]] = {}
    for row in stored.log.moves.rows():
        phases.setdefault(row.checkpoint, []).append(row)

    own_moves: list[OwnMove] = []
    left_out = 0
    for phase, rows in phases.items():
        own_ids = {row.id for row in rows if is_own(row, stored.log.authors, user_id)}
        if not own_ids:
            continue
        replayed = _replay_phase(game, states[phase], states[phase + 1], rows, own_ids)
        if replayed is None:
            left_out += len(own_ids)
        else:
            own_moves += replayed

    # The present is the last checkpoint over again, unless the game was ended in the middle of a phase.
    if len(states) - 2 not in phases:
        states.pop()
    scoreboards = [game.scoreboard(game.view(state, None)) for state in states]
    return Retraced(own_moves, left_out, [scoreboard for scoreboard in scoreboards if scoreboard])


def is_own(row: MoveRow, authors: Authors, user_id: int) -> bool:
    """Tell whether the move was the person's decision: not a note, an earlier player's, or a lent seat's computer's."""
    if row.aside or row.source == "computer":
        return False
    return authors.at(row.id)[row.seat].user_id == user_id


def _replay_phase(
    game: AnyGame, start: AnyState, end: AnyState, rows: list[MoveRow], own_ids: set[int]
) -> list[OwnMove] | None:
    """Return the person's moves in a phase, or None if its moves do not lead from its start to its stored end."""
    state = game.copy(start)
    own_moves = []
    for row in rows:
        if row.id in own_ids:
            view = game.dump_view(game.view(state, row.seat))
            own_moves.append(OwnMove(row.checkpoint, view, row.notation, row.source))
        try:
            game.apply(state, row.seat, game.parse(state, row.seat, row.notation))
        except IllegalMove:
            return None
    # An upgrade may leave keys in another order, so the saves are compared as data.
    if msgspec.json.decode(game.dump(state)) != msgspec.json.decode(game.dump(end)):
        return None
    return own_moves
