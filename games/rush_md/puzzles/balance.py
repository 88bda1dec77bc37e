"""A beam with three spots on each side of its pivot. A load pulls by its weight times its distance."""

from engine import Chance
from games.rush_md.puzzles.kinds import SIX, Kind
from games.rush_md.state import Puzzle

SPOTS = dict(zip("ABCDEF", (-3, -2, -1, 1, 2, 3), strict=True))


class Balance(Kind):
    key, prompt = "balance", "pick the spot where the hourglass balances the load"
    rule = "Each block pulls by its distance from the pivot, and the hourglass is one block. A fall wastes the action."

    def deal(self, chance: Chance, bed: str) -> Puzzle:
        """The spot is drawn first, so that each is right as often."""
        spot = chance.roll(list(SPOTS.values()))
        while True:
            loads = chance.shuffled([0, 0, 0, *(1 + chance.below(3) for _ in range(len(SIX) - 3))])
            if sum(load * reach for load, reach in zip(loads, SPOTS.values(), strict=True)) == -spot:
                return Puzzle(self.key, (), tuple(map(str, loads)))

    def answers(self, puzzle: Puzzle, spare: bool) -> list[str]:
        return list(SPOTS)

    def solution(self, puzzle: Puzzle) -> tuple[str, ...]:
        pull = sum(int(load) * reach for load, reach in zip(puzzle.tiles, SPOTS.values(), strict=True))
        return tuple(name for name, reach in SPOTS.items() if reach == -pull)

    def lines(self, puzzle: Puzzle) -> list[str]:
        return [
            f"{name}, {abs(reach)} {'left' if reach < 0 else 'right'} of the pivot: load {load}"
            for (name, reach), load in zip(SPOTS.items(), puzzle.tiles, strict=True)
        ]
