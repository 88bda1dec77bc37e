"""Makes a daily puzzle: the last round of a solo game, with a score to make and the computer's way to it."""

from collections import Counter
from collections.abc import Iterator
from hashlib import sha256
from math import ceil
from typing import NamedTuple

from msgspec import Struct

from engine import AnyGame, Event, IllegalMove
from engine.game import AnyState, PuzzleRecipe
from engine.players import EASY, HARD
from tables.solo.clicks import clicks_for_line

MOST_CLICKS = 29
"""At ten seconds a click, the line takes under five minutes."""
MOST_DEALS = 1000
_EASY_ATTEMPTS = 3
_MOST_EVENTS_IN_FULL = 2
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
    """A final score of at least this solves it. It lies halfway between the two computers' scores."""
    easy_score: int
    """The best of the easy player's attempts."""
    hard_score: int
    line: tuple[LineMove, ...]
    """The hard player's moves, which score `hard_score`."""


class _Played(NamedTuple):
    line: tuple[LineMove, ...]
    score: int


def make_puzzle(game: AnyGame, secret: int | str | bytes) -> DailyPuzzle:
    """Return the puzzle of the first deal that qualifies. The same secret gives the same puzzle.

    It can take seconds, so call it in a worker. Raises `NoPuzzleError`.
    """
    if game.daily_puzzle is None:
        raise NoPuzzleError(f"{game.title} has no daily puzzle.")
    for deal in range(MOST_DEALS):
        if puzzle := _try_deal(game, game.daily_puzzle, _derived_seed(secret, f"deal {deal}")):
            return puzzle
    raise NoPuzzleError(f"None of {MOST_DEALS} deals of {game.title} made a puzzle.")


def line_story(puzzle: DailyPuzzle) -> list[str]:
    """Tell the computer's line in plain text, with a line for each move that did something."""
    story = []
    for move in puzzle.line:
        events = [event for event in move.events if not event.heading]
        if len(events) <= _MOST_EVENTS_IN_FULL:
            texts = Counter(event.text for event in events)
        else:
            texts = Counter(event.short_text for event in events if event.short_text)
        words = "; ".join(text if times == 1 else f"{text} ×{times}" for text, times in texts.items())
        if words:
            story.append(words[0].upper() + words[1:])
    story.append(f"Final score: {puzzle.hard_score}")
    return story


def _try_deal(game: AnyGame, recipe: PuzzleRecipe, seed: int) -> DailyPuzzle | None:
    """Return the deal's puzzle if it qualifies. The tests that turn most deals away come first."""
    position = _reach_last_round(game, recipe, seed)
    if not game.waiting_on(position):
        return None
    hard = _without_needless_moves(game, recipe, position, play_to_end(game, position, HARD, seed))
    easy_scores = []
    for attempt in range(_EASY_ATTEMPTS):
        easy_scores.append(play_to_end(game, position, EASY, _derived_seed(seed, f"easy {attempt}")).score)
        if hard.score - easy_scores[-1] < recipe.lead:
            return None
    if not _leads_on_redeals(game, recipe, position, seed):
        return None
    clicks = clicks_for_line(game, position, _SEAT, [move.move for move in hard.line])
    if clicks is None or clicks > MOST_CLICKS:
        return None
    easy_score = max(easy_scores)
    target = ceil((easy_score + hard.score) / 2)
    return DailyPuzzle(game.key, dict(recipe.options), game.dump(position), target, easy_score, hard.score, hard.line)


def _reach_last_round(game: AnyGame, recipe: PuzzleRecipe, seed: int) -> AnyState:
    """Return the position in which the easy player begins the last round, or in which the game ended early."""
    state = game.start(1, recipe.options, seed)
    for _ in _play(game, state, EASY, seed):
        if game.rounds_played(game.view(state)) >= recipe.rounds - 1:
            break
    return state


def _without_needless_moves(game: AnyGame, recipe: PuzzleRecipe, position: AnyState, played: _Played) -> _Played:
    """Return the shorter line, unless it is illegal, unfinished or scores less."""
    kept = [move for move in played.line if move.move.split()[0] not in recipe.needless_verbs]
    if len(kept) == len(played.line):
        return played
    state = game.copy(position)
    try:
        line = tuple(_make_move(game, state, move.move, move.why) for move in kept)
    except IllegalMove:
        return played
    result = game.result(state)
    if result is None or result.scores[_SEAT] < played.score:
        return played
    return _Played(line, result.scores[_SEAT])


def _leads_on_redeals(game: AnyGame, recipe: PuzzleRecipe, position: AnyState, seed: int) -> bool:
    """Tell whether the hard player leads by a point on average when all that is hidden is dealt afresh."""
    total_lead = 0
    for redeal in range(recipe.redeals):
        state = game.imagine(game.view(position, _SEAT), _derived_seed(seed, f"redeal {redeal}"))
        total_lead += play_to_end(game, state, HARD, seed).score - play_to_end(game, state, EASY, seed).score
    return total_lead >= recipe.redeals


def play_to_end(game: AnyGame, position: AnyState, level: str, seed: int) -> _Played:
    """Play a copy of the position to the end."""
    state = game.copy(position)
    line = tuple(_play(game, state, level, seed))
    result = game.result(state)
    assert result is not None, "nobody is waited on only at the end"
    return _Played(line, result.scores[_SEAT])


def _play(game: AnyGame, state: AnyState, level: str, seed: int) -> Iterator[LineMove]:
    notes = ""
    turn = 0
    while game.waiting_on(state):
        turn += 1
        # What the computer imagines from the deal's own seed would have the real rolls.
        decision = game.decide(game.view(state, _SEAT), level, _derived_seed(seed, f"turn {turn}"), notes)
        notes = decision.notes
        yield _make_move(game, state, decision.move, decision.why)


def _make_move(game: AnyGame, state: AnyState, notation: str, why: str) -> LineMove:
    events = game.apply(state, _SEAT, game.parse(state, _SEAT, notation))
    return LineMove(notation, why, tuple(events))


def _derived_seed(secret: int | str | bytes, purpose: str) -> int:
    digest = sha256(f"{secret!r} {purpose}".encode()).digest()
    return int.from_bytes(digest[:_SEED_BYTES], "big")
