"""Each card's back hides two bed names among look-alikes."""

from engine import Chance
from games.rush_md.puzzles.kinds import SIX, Kind
from games.rush_md.state import WARDS, Puzzle

_BEDS = [bed for beds in WARDS.values() for bed in beds]
_DECOYS = ["A4", "A7", "A8", "B5", "B7", "B8", "R1", "R2", "R3", "P2", "P3", "E3", "H1", "H2", "V1", "V3", "81", "42"]
_DECOYS_ON_A_CARD = 4


class Search(Kind):
    prompt = "pick the first card that has this bed"
    rule = "Go through them in order, from 1. A miss costs a placement."

    def __init__(self, key: str) -> None:
        self.key = key

    def deal(self, chance: Chance, bed: str) -> Puzzle:
        first, backs = chance.below(len(SIX)), []
        for place in range(len(SIX)):
            beds = chance.shuffled(one for one in _BEDS if one != bed or place > first)[:2]
            beds[0] = bed if place == first else beds[0]
            backs.append(" ".join(chance.shuffled([*beds, *chance.shuffled(_DECOYS)[:_DECOYS_ON_A_CARD]])))
        return Puzzle(self.key, (bed,), tuple(backs))

    def solution(self, puzzle: Puzzle) -> tuple[str, ...]:
        return (next(name for name, back in zip(SIX, puzzle.tiles, strict=True) if puzzle.card[0] in back.split()),)

    def lines(self, puzzle: Puzzle) -> list[str]:
        return [
            f"Bed: {puzzle.card[0]}",
            *(f"Card {name}: {back}" for name, back in zip(SIX, puzzle.tiles, strict=True)),
        ]
