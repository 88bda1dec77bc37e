"""Each card's back hides two bed names among look-alikes."""

from engine import Chance
from games.rush_md.puzzles.kinds import ONE_TO_SIX, PuzzleKind
from games.rush_md.state import WARD_BEDS, Puzzle

_DECOYS = ["A4", "A7", "A8", "B5", "B7", "B8", "R1", "R2", "R3", "P2", "P3", "E3", "H1", "H2", "V1", "V3", "81", "42"]
_BEDS_ON_A_CARD = 2
_DECOYS_ON_A_CARD = 4


class Search(PuzzleKind):
    rule = "Go through them in order, from 1. A miss costs a placement."

    def __init__(self, key: str, noun: str) -> None:
        self.key = key
        self.noun = noun

    def deal(self, chance: Chance, bed: str) -> Puzzle:
        first_match = chance.below(len(ONE_TO_SIX))
        other_beds = [other for other in WARD_BEDS if other != bed]
        backs = []
        for place in range(len(ONE_TO_SIX)):
            beds = chance.shuffled(WARD_BEDS if place > first_match else other_beds)[:_BEDS_ON_A_CARD]
            if place == first_match:
                beds[0] = bed
            decoys = chance.shuffled(_DECOYS)[:_DECOYS_ON_A_CARD]
            backs.append(" ".join(chance.shuffled(beds + decoys)))
        return Puzzle(self.key, card=(bed,), tiles=tuple(backs))

    def solution(self, puzzle: Puzzle) -> tuple[str, ...]:
        (bed,) = puzzle.card
        matches = [name for name, back in zip(ONE_TO_SIX, puzzle.tiles, strict=True) if bed in back.split()]
        return (matches[0],)

    def question(self, puzzle: Puzzle) -> str:
        return f"find the first {self.noun} with bed {puzzle.card[0]}"

    def lines(self, puzzle: Puzzle) -> list[str]:
        backs = [
            f"{self.noun.capitalize()} {name}: {back}" for name, back in zip(ONE_TO_SIX, puzzle.tiles, strict=True)
        ]
        return [f"Bed: {puzzle.card[0]}", *backs]
