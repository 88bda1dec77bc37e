"""The ICU expansion's own kinds of puzzle."""

from itertools import combinations, permutations

from engine import Chance, Choice, Menu
from games.rush_md.box import Card
from games.rush_md.moves import ANSWER
from games.rush_md.puzzles.kinds import Kind, Ticking
from games.rush_md.puzzles.memory import Memory
from games.rush_md.state import Puzzle

LETTERS = "ABCDEF"
ALLERGIES = ("pets", "food", "pollen")
STACKS = ("No token", "1 green", "2 yellow", "3 red")
TRACES = "ABCD"
PID_COLOURS = ("red", "blue", "green", "yellow")


class Urinalysis(Memory):
    key, noun, columns = "urinalysis", "sample", 5
    tokens = tuple("".join(letters) for letters in combinations(LETTERS, 4))
    rule = "It must show both of the card's letters. " + Memory.rule

    def ask(self, chance: Chance) -> str:
        return "".join(chance.roll(list(combinations(LETTERS, 2))))

    def matches(self, token: str, wanted: str) -> bool:
        return all(letter in token for letter in wanted)


class Allergies(Kind):
    key, prompt, entries = "allergies", "stack the tokens", len(ALLERGIES)
    rule = "Stack as many tokens as that patch has red welts. A miss costs a placement."

    def deal(self, chance: Chance, bed: str) -> Puzzle:
        """A patch is four pricks: W is a welt."""
        patches = [(name, chance.below(len(STACKS))) for name in chance.shuffled(ALLERGIES)]
        return Puzzle(
            self.key, tuple(f"{name} {''.join(chance.shuffled('W' * n + '-' * (4 - n)))}" for name, n in patches), ()
        )

    def answers(self, puzzle: Puzzle, spare: bool) -> list[str]:
        return [str(level) for level in range(len(STACKS))]

    def solution(self, puzzle: Puzzle) -> tuple[str, ...]:
        welts = {name: pricks.count("W") for name, pricks in map(str.split, puzzle.card)}
        return tuple(str(welts[name]) for name in ALLERGIES)

    def question(self, puzzle: Puzzle) -> str:
        return f"stack the tokens for {ALLERGIES[len(puzzle.entered)]}"

    def menus(self, puzzle: Puzzle, spare: bool) -> tuple[Menu, ...]:
        return (Menu("Stack", tuple(Choice(name, f"{ANSWER} {n}") for n, name in enumerate(STACKS)), buttons=True),)

    def lines(self, puzzle: Puzzle) -> list[str]:
        patches = [
            f"Patch for {name}: {', '.join('welt' if prick == 'W' else 'clear' for prick in pricks)}"
            for name, pricks in map(str.split, puzzle.card)
        ]
        return patches + [f"Your stack for {name}: {n}" for name, n in zip(ALLERGIES, puzzle.entered, strict=False)]


class Ecg(Kind):
    key, prompt = "ecg", "put the four traces in the card's order"
    rule = "A miss costs a placement, and brings a new card."

    def from_card(self, chance: Chance, card: Card) -> Puzzle:
        return Puzzle(self.key, card.waves, tuple(chance.shuffled(card.waves)))

    def answers(self, puzzle: Puzzle, spare: bool) -> list[str]:
        return ["".join(order) for order in permutations(TRACES)]

    def solution(self, puzzle: Puzzle) -> tuple[str, ...]:
        return ("".join(TRACES[puzzle.tiles.index(wave)] for wave in puzzle.card),)

    def menus(self, puzzle: Puzzle, spare: bool) -> tuple[Menu, ...]:
        choices = (Choice(" ".join(order), f"{ANSWER} {order}") for order in self.answers(puzzle, spare))
        return (Menu("The order, from the left", tuple(choices)),)

    def lines(self, puzzle: Puzzle) -> list[str]:
        return [
            f"Card: {', '.join(puzzle.card)}",
            *(f"Trace {a}: {b}" for a, b in zip(TRACES, puzzle.tiles, strict=True)),
        ]

    def fits(self, puzzle: Puzzle, card: Card) -> bool:
        return puzzle.card == card.waves


class Pids(Ticking):
    key, prompt, names, menu = "pids", "hang the PIDs that the card shows", PID_COLOURS, "Tick every colour to hang"
    can_miss = False
    rule = "A mistake is not refused. Wrong PIDs kill at evaluation, unless you stabilize again."

    def solution(self, puzzle: Puzzle) -> tuple[str, ...]:
        return (" ".join(colour for colour in PID_COLOURS if colour in puzzle.card),)

    def lines(self, puzzle: Puzzle) -> list[str]:
        return [f"The card's bags: {', '.join(puzzle.card)}"]
