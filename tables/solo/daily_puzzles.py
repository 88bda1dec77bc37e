"""Makes a daily puzzle: the last round of a solo game, with a score to make and the computer's way to it."""

from collections.abc import Iterator
from hashlib import sha256
from typing import Any

from msgspec import Struct

from engine import AnyGame, Event
from engine.game import PuzzleRecipe
from engine.players import EASY, HARD

MOST_DEALS = 400
_SEAT = 0
_SEED_BYTES = 16


class NoPuzzleError(Exception):
    """The game has no recipe, or none of the deals that were tried qualified."""


class LineMove(Struct, frozen=True):
    move: str
    """The move's notation."""
    why: str
    events: tuple[Event, ...]


class DailyPuzzle(Struct, frozen=True):
    """All but `game`, `options` and `target` is secret from anyone who has not played it."""

    game: str
    options: dict[str, str]
    state: bytes
    """The position as `Game.dump` saved it, with the shipped components. It is played to the end of the game."""
    target: int
    """A final score of at least this solves it."""
    easy_score: int
    hard_score: int
    line: tuple[LineMove, ...]
    """The hard player's moves, which score `hard_score`."""


def make_puzzle(game: AnyGame, secret: int | str | bytes) -> DailyPuzzle:
    """Return the puzzle of the first deal that qualifies. The same secret gives the same puzzle.

    It can take seconds, so call it in a worker. Raises `NoPuzzleError`.
    """
    if game.daily_puzzle is None:
        raise NoPuzzleError(f"{game.title} has no daily puzzle.")
    for deal in range(MOST_DEALS):
        if puzzle := _try_deal(game, game.daily_puzzle, _derived_seed(secret, deal)):
            return puzzle
    raise NoPuzzleError(f"None of {MOST_DEALS} deals of {game.title} made a puzzle.")


def _try_deal(game: AnyGame, recipe: PuzzleRecipe, seed: int) -> DailyPuzzle | None:
    state = game.start(1, recipe.options, seed)
    for _ in _play(game, state, EASY, seed):
        if game.rounds_played(game.view(state)) == recipe.rounds - 1:
            break
    if not game.waiting_on(state):
        return None
    _, easy_score = _finish(game, state, EASY, seed)
    line, hard_score = _finish(game, state, HARD, seed)
    if hard_score - easy_score < recipe.lead:
        return None
    return DailyPuzzle(game.key, dict(recipe.options), game.dump(state), hard_score, easy_score, hard_score, line)


def _finish(game: AnyGame, position: Any, level: str, seed: int) -> tuple[tuple[LineMove, ...], int]:
    """Play a copy of the position to the end, and return the moves and the score."""
    state = game.copy(position)
    line = tuple(_play(game, state, level, seed))
    result = game.result(state)
    assert result is not None, "nobody is waited on only at the end"
    return line, result.scores[_SEAT]


def _play(game: AnyGame, state: Any, level: str, seed: int) -> Iterator[LineMove]:
    notes = ""
    turn = 0
    while game.waiting_on(state):
        turn += 1
        # What the computer imagines from the deal's own seed would have the real rolls.
        decision = game.decide(game.view(state, _SEAT), level, _derived_seed(seed, turn), notes)
        notes = decision.notes
        events = game.apply(state, _SEAT, game.parse(state, _SEAT, decision.move))
        yield LineMove(decision.move, decision.why, tuple(events))


def _derived_seed(secret: int | str | bytes, number: int) -> int:
    digest = sha256(f"{secret!r} {number}".encode()).digest()
    return int.from_bytes(digest[:_SEED_BYTES], "big")
