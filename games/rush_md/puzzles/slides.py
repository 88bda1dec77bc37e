"""The Blood Exam: red and white spots on a Y. A pattern is its centre, then each arm clockwise, inner spot first."""

from engine import Chance
from games.rush_md.puzzles.kinds import SIX, Kind
from games.rush_md.state import Puzzle

RED, WHITE = "R", "W"


def turnings(pattern: str) -> list[str]:
    centre, arms = pattern[0], pattern[1:]
    return [centre + arms[start:] + arms[:start] for start in (0, 2, 4)]


def _near_misses(pattern: str) -> list[str]:
    """Two spots of different colours change places, so counting the reds does not help. No two are the same turned."""
    swapped = (
        pattern[:one] + pattern[other] + pattern[one + 1 : other] + pattern[one] + pattern[other + 1 :]
        for other in range(len(pattern))
        for one in range(other)
    )
    return sorted({min(turnings(one)) for one in swapped} - {min(turnings(pattern))})


def _spelled(pattern: str) -> str:
    return f"{pattern[0]}, {pattern[1:3]} {pattern[3:5]} {pattern[5:]}"


class Slides(Kind):
    key, prompt = "slides", "pick the slide that matches the card"
    rule = "A slide may be turned, but not mirrored. A miss costs a placement."

    def deal(self, chance: Chance, bed: str) -> Puzzle:
        while True:
            pattern = "".join(chance.shuffled(RED * 3 + WHITE * 3 + chance.roll(RED + WHITE)))
            if len(misses := _near_misses(pattern)) >= len(SIX) - 1:
                slides = chance.shuffled([pattern, *chance.shuffled(misses)[: len(SIX) - 1]])
                return Puzzle(self.key, (pattern,), tuple(chance.roll(turnings(slide)) for slide in slides))

    def solution(self, puzzle: Puzzle) -> tuple[str, ...]:
        return tuple(name for name, slide in zip(SIX, puzzle.tiles, strict=True) if slide in turnings(puzzle.card[0]))

    def lines(self, puzzle: Puzzle) -> list[str]:
        return [
            "Each is its centre spot, then its three arms clockwise, inner spot first. R is red and W white",
            f"Card: {_spelled(puzzle.card[0])}",
            *(f"Slide {name}: {_spelled(slide)}" for name, slide in zip(SIX, puzzle.tiles, strict=True)),
        ]
