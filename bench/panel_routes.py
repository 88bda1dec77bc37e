"""Finds the clicks that play a computer player's moves, through a game's own steps."""

from collections.abc import Iterator
from itertools import combinations
from typing import Any, NamedTuple

from bot.ui.step import PATH_PREFIX, chosen_word
from engine import AnyGame, Decision, IllegalMove, Step
from engine.players import EASY

_MOST_MOVES_FORESEEN = 8
_MOST_CLICKS = 5


class Click(NamedTuple):
    words: tuple[str, ...]
    """This is the word of one button or menu entry, or of each entry that is picked together."""
    lead: str = ""

    @property
    def chosen(self) -> str:
        return chosen_word(self.lead, self.words)


class Route(NamedTuple):
    clicks: list[Click]
    """There are none if the panel has no way to the move."""
    decisions: list[Decision]
    """One choice may play several of the computer's moves."""


def next_route(game: AnyGame, state: Any, seat: int, seed: int, notes: str) -> Route:
    """Return the route that plays the easy computer's next moves at the fewest clicks a move."""
    foreseen = _foresee(game, state, seat, seed, notes)
    decisions = list(foreseen.values())
    verbs = {decision.move.split()[0] for decision in decisions}
    view = game.view(state, seat)
    routes: list[Route] = []
    level: dict[str, list[Click]] = {"": []}
    seen = {""}
    for _ in range(_MOST_CLICKS):
        is_last_level = bool(routes)
        deeper = {}
        for path, clicks in level.items():
            for click in _clicks(game.choices(view, path), verbs):
                if click.chosen.startswith(PATH_PREFIX):
                    deeper[click.chosen.removeprefix(PATH_PREFIX)] = [*clicks, click]
                elif (reached := _state_after(game, state, seat, click.chosen)) in foreseen:
                    played = list(foreseen).index(reached) + 1
                    routes.append(Route([*clicks, click], decisions[:played]))
        if is_last_level:
            break
        level = {path: clicks for path, clicks in deeper.items() if path not in seen}
        seen.update(level)
    return min(routes, key=lambda route: len(route.clicks) / len(route.decisions), default=Route([], decisions[:1]))


def _foresee(game: AnyGame, state: Any, seat: int, seed: int, notes: str) -> dict[bytes, Decision]:
    """Return the seat's next decisions by the state that each leads to, until a roll or the end of its turn."""
    foreseen = {}
    trial = game.copy(state)
    for number in range(_MOST_MOVES_FORESEEN):
        decision = game.decide(game.view(trial, seat), EASY, seed + number, notes)
        notes = decision.notes
        game.apply(trial, seat, game.parse(trial, seat, decision.move))
        foreseen[game.dump(trial)] = decision
        if seat not in game.waiting_on(trial) or game.phase(trial) != game.phase(state):
            break
        if game.exposed(trial) != game.exposed(state):
            break
    return foreseen


def _clicks(step: Step, verbs: set[str]) -> Iterator[Click]:
    """Yield the step's buttons, and the entries that open a further step or play a move with one of the verbs.

    A button is tried whatever its verb, because it may be a shortcut for several moves.
    """
    for choice in step.finish:
        yield Click((choice.move or PATH_PREFIX + choice.opens,))
    for menu in step.menus:
        words = [choice.move or PATH_PREFIX + choice.opens for choice in menu.choices]
        for size in range(menu.fewest or menu.pick, menu.pick + 1):
            for picked in combinations(words, size):
                click = Click(picked, menu.lead)
                if menu.buttons or click.chosen.startswith(PATH_PREFIX) or click.chosen.split()[0] in verbs:
                    yield click


def _state_after(game: AnyGame, state: Any, seat: int, line: str) -> bytes:
    """Return the saved state after moves joined by ";", or nothing if one is refused."""
    trial = game.copy(state)
    try:
        for move in line.split(";"):
            if seat in game.waiting_on(trial):
                game.apply(trial, seat, game.parse(trial, seat, move.strip()))
    except IllegalMove:
        return b""
    return game.dump(trial)
