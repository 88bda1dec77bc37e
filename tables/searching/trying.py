"""Trying moves on a state."""

from collections.abc import Sequence
from typing import NamedTuple

from engine import AnyGame, Components, Event, IllegalMove
from engine.events import named
from engine.game import AnyState
from engine.notation import unquoted
from engine.wording import quoted
from games import CATALOG
from tables.refusals import Refused

MOST_MOVES_IN_A_LINE = 30


class AppliedMove(NamedTuple):
    notation: str
    events: list[Event]
    secret: bool
    aside: bool
    exposed: bool
    closed_phase: bool
    state: AnyState
    """This is the state that the move led to."""


def apply_move(game: AnyGame, state: AnyState, seat: int, text: str) -> AppliedMove:
    """Change the state by one move, and return what the log needs to know of it. Raises `IllegalMove`."""
    phase_before = game.phase(state)
    exposed_before = game.exposed(state)
    move = game.parse(state, seat, text)
    events = game.apply(state, seat, move)
    return AppliedMove(
        notation=str(move),
        events=events,
        secret=game.is_secret(move),
        aside=game.is_aside(move),
        exposed=game.exposed(state) != exposed_before,
        closed_phase=game.phase(state) != phase_before,
        state=state,
    )


def try_saved(
    key: str, components: Components | None, saved: bytes, names: Sequence[str], seat: int, line: str
) -> list[AppliedMove]:
    """States go to and from a worker as saves, which leave out the box of components."""
    game = CATALOG[key]
    moves = try_line(game, game.load(saved, components), names, seat, line)
    return [move._replace(state=game.dump(move.state)) for move in moves]


def try_line(game: AnyGame, state: AnyState, names: Sequence[str], seat: int, line: str) -> list[AppliedMove]:
    moves = _split_line(line)
    applied = []
    for number, text in enumerate(moves, 1):
        state = game.copy(state)
        try:
            move = apply_move(game, state, seat, text)
        except IllegalMove as refusal:
            reason = named(str(refusal), names)
            if len(moves) > 1:
                reason = f"Nothing was played. Move {number}, {quoted(text)}: {reason}"
            raise IllegalMove(reason) from None
        applied.append(move)

        rest = moves[number:]
        turn_over = move.exposed or seat not in game.waiting_on(state)
        # A turn with nothing left to do ends by itself, and the player could not have known that "done" was spare.
        if turn_over and _is_just(rest, "done") and text.casefold() != "done":
            break
        # This is checked before the next move is even read, or its refusal would tell what was rolled.
        if move.exposed and rest:
            raise Refused(f"Nothing was played. {quoted(text)} rolls or reveals, so it must be the last move.")
    return applied


def _split_line(line: str) -> list[str]:
    moves = [unquoted(text) for text in line.split(";") if unquoted(text)]
    if not 1 <= len(moves) <= MOST_MOVES_IN_A_LINE:
        raise Refused(f"Type from 1 to {MOST_MOVES_IN_A_LINE} moves, joined by “;”. That was {len(moves)}.")
    if _is_just(moves, "undo"):
        raise Refused("To take a move back, use /undo.")
    return moves


def _is_just(moves: list[str], word: str) -> bool:
    return len(moves) == 1 and moves[0].casefold() == word
