"""The Blood Exam: red and white spots on a Y. A pattern is its centre, then each arm clockwise, inner spot first."""

from itertools import combinations

from engine import Chance
from games.rush_md.puzzles.kinds import ONE_TO_SIX, PuzzleKind
from games.rush_md.state import Puzzle

RED = "R"
WHITE = "W"
_WRONG_SLIDES = len(ONE_TO_SIX) - 1


def _rotations(pattern: str) -> list[str]:
    centre, arms = pattern[0], pattern[1:]
    return [centre + arms[start:] + arms[:start] for start in (0, 2, 4)]


def _near_misses(pattern: str) -> list[str]:
    """Return the patterns in which two spots have changed places, so that counting the reds does not help.

    None of them is a rotation of another, or of the pattern.
    """
    misses = set()
    for first, second in combinations(range(len(pattern)), 2):
        spots = list(pattern)
        spots[first], spots[second] = spots[second], spots[first]
        misses.add(min(_rotations("".join(spots))))
    return sorted(misses - {min(_rotations(pattern))})


def _spelled(pattern: str) -> str:
    return f"{pattern[0]}, {pattern[1:3]} {pattern[3:5]} {pattern[5:]}"


class Slides(PuzzleKind):
    key = "slides"
    prompt = "find the slide with the same pattern"
    rule = "A slide may be turned, but not mirrored. A miss costs a placement."
    stakes = "A mirror image is wrong. A miss costs a placement."

    def deal(self, chance: Chance, bed: str) -> Puzzle:
        while True:
            pattern = "".join(chance.shuffled(RED * 3 + WHITE * 3 + chance.roll(RED + WHITE)))
            misses = _near_misses(pattern)
            if len(misses) >= _WRONG_SLIDES:
                break
        slides = chance.shuffled([pattern, *chance.shuffled(misses)[:_WRONG_SLIDES]])
        return Puzzle(self.key, card=(pattern,), tiles=tuple(chance.roll(_rotations(slide)) for slide in slides))

    def solution(self, puzzle: Puzzle) -> tuple[str, ...]:
        matching = _rotations(puzzle.card[0])
        return tuple(name for name, slide in zip(ONE_TO_SIX, puzzle.tiles, strict=True) if slide in matching)

    def lines(self, puzzle: Puzzle) -> list[str]:
        return [
            "Each is its centre spot, then its three arms clockwise, inner spot first. R is red and W white",
            f"Card: {_spelled(puzzle.card[0])}",
            *(f"Slide {name}: {_spelled(slide)}" for name, slide in zip(ONE_TO_SIX, puzzle.tiles, strict=True)),
        ]
