"""The ICU expansion's own kinds of puzzle."""

from collections.abc import Mapping
from itertools import combinations, permutations

from engine import Chance, Menu
from games.rush_md.box import Box
from games.rush_md.icu.components import ECG, PIDS, IcuCard
from games.rush_md.puzzles.kinds import Checklist, PuzzleKind, answer_choice
from games.rush_md.puzzles.memory import Memory
from games.rush_md.state import Puzzle

LETTERS = "ABCDEF"
ALLERGIES = ("pets", "food", "pollen")
_COUNTS = ("No welts", "1 welt", "2 welts", "3 welts")
WELT = "W"
_CLEAR = "-"
_PRICKS_IN_A_PATCH = 4
TRACES = "ABCD"


class Urinalysis(Memory):
    """Each sample shows four of the six letters, and a card asks for two."""

    key = "urinalysis"
    noun = "sample"
    columns = 5
    tokens = tuple("".join(letters) for letters in combinations(LETTERS, 4))
    rule = "It must show both letters. " + Memory.rule
    stakes = "It must show both letters."

    def ask(self, chance: Chance) -> str:
        return "".join(chance.roll(list(combinations(LETTERS, 2))))

    def matches(self, token: str, wanted: str) -> bool:
        return all(letter in token for letter in wanted)


def patches_of(puzzle: Puzzle) -> dict[str, str]:
    """Return each allergy's pricks, in the order in which the card shows them."""
    return dict(patch.split() for patch in puzzle.card)


class Allergies(PuzzleKind):
    """The card has a patch for each allergy, written as its name and its pricks: "food W--W"."""

    key = "allergies"
    rule = "The three counts are checked together. A miss costs a placement."
    entries = len(ALLERGIES)
    other_names: Mapping[str, str] = {"0": "No token", "1": "1 green", "2": "2 yellow", "3": "3 red"}

    def deal(self, chance: Chance, bed: str) -> Puzzle:
        welts = {allergy: chance.below(len(_COUNTS)) for allergy in chance.shuffled(ALLERGIES)}
        patches = []
        for allergy, number in welts.items():
            pricks = chance.shuffled((WELT * number).ljust(_PRICKS_IN_A_PATCH, _CLEAR))
            patches.append(f"{allergy} {''.join(pricks)}")
        return Puzzle(self.key, card=tuple(patches), tiles=())

    def answers(self, puzzle: Puzzle, can_try: bool) -> list[str]:
        return [str(welts) for welts in range(len(_COUNTS))]

    def solution(self, puzzle: Puzzle) -> tuple[str, ...]:
        patches = patches_of(puzzle)
        return tuple(str(patches[allergy].count(WELT)) for allergy in ALLERGIES)

    def question(self, puzzle: Puzzle) -> str:
        return f"count the red welts for {ALLERGIES[len(puzzle.entered)]}"

    def menus(self, puzzle: Puzzle, can_try: bool) -> tuple[Menu, ...]:
        choices = tuple(answer_choice(label, str(welts)) for welts, label in enumerate(_COUNTS))
        return (Menu("Red welts", choices, buttons=True, columns=2),)

    def lines(self, puzzle: Puzzle) -> list[str]:
        lines = []
        for allergy, pricks in patches_of(puzzle).items():
            spelled = ", ".join("welt" if prick == WELT else "clear" for prick in pricks)
            lines.append(f"Patch for {allergy}: {spelled}")
        for allergy, welts in zip(ALLERGIES, puzzle.entered, strict=False):
            lines.append(f"Your count for {allergy}: {welts}")
        return lines


class Ecg(PuzzleKind):
    key = ECG
    prompt = "put the traces in the monitor's order"
    rule = "A miss costs a placement, and brings a new card."

    def answers(self, puzzle: Puzzle, can_try: bool) -> list[str]:
        return ["".join(order) for order in permutations(TRACES)]

    def solution(self, puzzle: Puzzle) -> tuple[str, ...]:
        return ("".join(TRACES[puzzle.tiles.index(wave)] for wave in puzzle.card),)

    def menus(self, puzzle: Puzzle, can_try: bool) -> tuple[Menu, ...]:
        choices = tuple(answer_choice(" ".join(order), order) for order in self.answers(puzzle, can_try))
        return (Menu("The order, from the left", choices),)

    def lines(self, puzzle: Puzzle) -> list[str]:
        traces = [f"Trace {name}: {wave}" for name, wave in zip(TRACES, puzzle.tiles, strict=True)]
        return [f"Monitor: {', '.join(puzzle.card)}", *traces]

    def fits(self, puzzle: Puzzle, box: Box, card: str) -> bool:
        return puzzle.card == box.card_as(IcuCard, card).waves


class Pids(Checklist):
    key = PIDS
    prompt = "hang the drips (PIDs) in the picture"
    rule = "A mistake is not refused. Wrong PIDs kill at evaluation, unless you stabilize again."
    stakes = "Wrong PIDs kill at evaluation."
    names = ("red", "blue", "green", "yellow")
    menu_title = "Tick every colour to hang"
    can_miss = False

    def solution(self, puzzle: Puzzle) -> tuple[str, ...]:
        return (" ".join(colour for colour in self.names if colour in puzzle.card),)

    def lines(self, puzzle: Puzzle) -> list[str]:
        return [f"The bags to hang: {', '.join(puzzle.card)}"]
