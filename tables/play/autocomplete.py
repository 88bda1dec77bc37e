"""Finishing a typed move."""

from engine import IllegalMove
from engine.notation import words_of
from tables.play.turns import MOST_MOVES_IN_A_LINE
from tables.table import Table


def _begins(typed: list[str], notation: str) -> bool:
    words = iter(words_of(notation))
    return all(any(word.startswith(part) or f"-{part}" in word for word in words) for part in typed)


def suggest_moves(table: Table, seat: int, line: str, most: int) -> list[str]:
    """Whole lines. Earlier moves are tried on an imagined state, so that no coming roll can show."""
    game = table.game
    state = game.imagine(table.view(seat), seed=0)
    exposed = game.exposed(state)
    *earlier, last = line.split(";")
    if len(earlier) >= MOST_MOVES_IN_A_LINE:
        return []
    played = []
    for text in filter(str.strip, earlier):
        try:
            game.apply(state, seat, move := game.parse(state, seat, text))
        except IllegalMove:
            return []
        played.append(str(move))
    if game.exposed(state) != exposed:
        return []
    legal, typed = list(map(str, game.moves(state, seat))), words_of(last)
    found = [notation for notation in legal if _begins(typed, notation)]
    try:
        if (read := str(game.parse(state, seat, last))) in legal:
            found = list(dict.fromkeys([read, *found]))
    except IllegalMove:
        pass
    return ["; ".join([*played, notation]) for notation in _spread(found, most)]


def _spread(notations: list[str], most: int) -> list[str]:
    """Too many to show: keep some of each first word, so that a long list cannot hide the move that ends a turn."""
    kinds: dict[str, list[int]] = {}
    for place, notation in enumerate(notations):
        kinds.setdefault(notation.split()[0], []).append(place)
    turns = sorted((turn, place) for places in kinds.values() for turn, place in enumerate(places))
    return [notations[place] for place in sorted(place for _, place in turns[:most])]
