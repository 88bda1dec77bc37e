"""A beam with three spots on each side of its pivot. A load pulls by its weight times its distance."""

from collections.abc import Iterable

from engine import Chance
from games.rush_md.puzzles.kinds import PuzzleKind
from games.rush_md.state import Puzzle

SPOTS = {"A": -3, "B": -2, "C": -1, "D": 1, "E": 2, "F": 3}
"""Each spot's distance from the pivot. The left is negative."""
_LOADED_SPOTS = 3
_HEAVIEST_LOAD = 3


def _pull(loads: Iterable[int]) -> int:
    return sum(load * distance for load, distance in zip(loads, SPOTS.values(), strict=True))


class Balance(PuzzleKind):
    key = "balance"
    prompt = "place the hourglass to level the beam"
    rule = (
        "A block pulls by its distance from the middle: 1, 2 or 3. The hourglass weighs as much as one block. "
        "Both sides must pull the same. A wrong spot ends the exam with no result."
    )
    stakes = "Both sides must pull the same. A wrong spot ends the exam."
    can_fall = True

    def deal(self, chance: Chance, bed: str) -> Puzzle:
        # The spot is drawn first, so that each is right as often.
        distance = chance.roll(list(SPOTS.values()))
        empty = [0] * (len(SPOTS) - _LOADED_SPOTS)
        while True:
            weights = [1 + chance.below(_HEAVIEST_LOAD) for _ in range(_LOADED_SPOTS)]
            loads = chance.shuffled(empty + weights)
            if _pull(loads) == -distance:
                return Puzzle(self.key, card=(), tiles=tuple(map(str, loads)))

    def answers(self, puzzle: Puzzle, can_try: bool) -> list[str]:
        return list(SPOTS)

    def solution(self, puzzle: Puzzle) -> tuple[str, ...]:
        pull = _pull(map(int, puzzle.tiles))
        return tuple(spot for spot, distance in SPOTS.items() if distance == -pull)

    def lines(self, puzzle: Puzzle) -> list[str]:
        lines = []
        for (spot, distance), load in zip(SPOTS.items(), puzzle.tiles, strict=True):
            side = "left" if distance < 0 else "right"
            lines.append(f"{spot}, {abs(distance)} {side} of the pivot: load {load}")
        return lines
