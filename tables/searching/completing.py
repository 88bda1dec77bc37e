"""Working out how a typed line of moves could end."""

from collections import Counter
from contextlib import suppress

from engine import AnyGame, IllegalMove
from engine.game import AnyState, AnyView
from engine.notation import words_of
from tables.searching.trying import MOST_MOVES_IN_A_LINE


def whole_lines(game: AnyGame, view: AnyView, line: str, most: int) -> list[str]:
    """The earlier moves are tried on an imagined state, so that no coming roll can show."""
    seat = view.seat
    state = game.imagine(view, seed=0)
    exposed = game.exposed(state)
    *earlier, last = line.split(";")
    if len(earlier) >= MOST_MOVES_IN_A_LINE:
        return []
    try:
        played = [_try_move(game, state, seat, text) for text in earlier if words_of(text)]
    except IllegalMove:
        return []
    if game.exposed(state) != exposed:
        return []
    endings = _spread(_matching_moves(game, state, seat, last), most)
    return ["; ".join([*played, ending]) for ending in endings]


def _try_move(game: AnyGame, state: AnyState, seat: int, text: str) -> str:
    move = game.parse(state, seat, text)
    game.apply(state, seat, move)
    return str(move)


def _matching_moves(game: AnyGame, state: AnyState, seat: int, text: str) -> list[str]:
    """Return the legal moves that the text could be the start of. The one that it reads as comes first."""
    legal = [str(move) for move in game.moves(state, seat)]
    typed = words_of(text)
    matches = [notation for notation in legal if _matches(typed, notation)]
    with suppress(IllegalMove):
        exact = str(game.parse(state, seat, text))
        if exact in legal:
            return list(dict.fromkeys([exact, *matches]))
    return matches


def _matches(typed: list[str], notation: str) -> bool:
    """Return whether the typed words begin words of the notation, in order. A hyphen begins a word too."""
    unmatched = list(typed)
    for word in words_of(notation):
        if unmatched and (word.startswith(unmatched[0]) or f"-{unmatched[0]}" in word):
            del unmatched[0]
    return not unmatched


def _spread(notations: list[str], most: int) -> list[str]:
    """Keep some moves of each first word, in their order, so that a long list cannot hide the one that ends a turn."""
    seen: Counter[str] = Counter()
    ranks = []
    for notation in notations:
        first_word = notation.split()[0]
        ranks.append(seen[first_word])
        seen[first_word] += 1
    best_first = sorted(range(len(notations)), key=lambda index: ranks[index])
    return [notations[index] for index in sorted(best_first[:most])]
