"""What every kind of puzzle must answer."""

from collections.abc import Iterable, Mapping
from itertools import combinations

from engine import Chance, Choice, Menu
from games.rush_md.box import Box
from games.rush_md.moves import ANSWER
from games.rush_md.state import Puzzle

ONE_TO_SIX = tuple("123456")


def answer_choice(label: str, answer: str) -> Choice:
    return Choice(label, f"{ANSWER} {answer}")


class PuzzleKind:
    """A kind of puzzle. Wherever `can_try` is passed, it says that the player can pay for another flip or look."""

    key: str
    prompt: str
    rule: str
    stakes = "A miss costs a placement."
    """What the panel says of a mistake. The whole rule is behind its ? button."""
    try_noun = "try"
    """What it calls a flip or a look, if it counts them."""
    columns = 3
    """How many columns its picture has. Its buttons are laid out to match."""
    can_miss = True
    can_fall = False
    """A miss is a fall, which wastes the action."""
    entries = 1
    """How many answers make up a whole one."""
    other_names: Mapping[str, str] = {}
    """What else may be typed for an answer, besides its notation and its button's label."""

    def deal(self, chance: Chance, bed: str) -> Puzzle:
        raise NotImplementedError

    def answers(self, puzzle: Puzzle, can_try: bool) -> list[str]:
        """Return the possible answers, in an order that does not depend on which is right."""
        return list(ONE_TO_SIX)

    def why_spent(self, puzzle: Puzzle, answer: str) -> str:
        """Return why an answer is not among the possible ones, if it names a place that is already open."""
        return ""

    def solution(self, puzzle: Puzzle) -> tuple[str, ...]:
        """Work out the right answers from what is shown, as a player would."""
        raise NotImplementedError

    # The panel

    def lines(self, puzzle: Puzzle) -> list[str]:
        """Return the puzzle's text form."""
        raise NotImplementedError

    def question(self, puzzle: Puzzle) -> str:
        return self.prompt

    def menus(self, puzzle: Puzzle, can_try: bool) -> tuple[Menu, ...]:
        return (self.buttons(self.answers(puzzle, can_try)),)

    def buttons(self, answers: Iterable[str], title: str = "Your answer") -> Menu:
        choices = tuple(answer_choice(answer.capitalize(), answer) for answer in answers)
        return Menu(title, choices, buttons=True, columns=self.columns)

    # Computer players

    def study(self, puzzle: Puzzle, notes: str) -> str:
        """Return the notes that a computer player keeps, in place of a memory, after seeing the puzzle."""
        return notes

    def best_answer(self, puzzle: Puzzle, notes: str, can_try: bool) -> str:
        """Return the answer that a computer player should give next, or nothing if its notes do not say."""
        return self.solution(puzzle)[len(puzzle.entered)]

    # Imagining a state

    def fits(self, puzzle: Puzzle, box: Box, card: str) -> bool:
        """Return whether this could be the card that is set aside."""
        return True

    def hidden_tiles(self, puzzle: Puzzle, box: Box, card: str, chance: Chance) -> list[str]:
        """Return what might lie under the tiles, given the card that is set aside, if any."""
        return []


class Checklist(PuzzleKind):
    """A puzzle whose answer is any number of its `names`."""

    names: tuple[str, ...]
    menu_title: str

    def answers(self, puzzle: Puzzle, can_try: bool) -> list[str]:
        sizes = range(1, len(self.names) + 1)
        return [" ".join(ticked) for size in sizes for ticked in combinations(self.names, size)]

    def menus(self, puzzle: Puzzle, can_try: bool) -> tuple[Menu, ...]:
        choices = tuple(Choice(name.title(), name) for name in self.names)
        return (Menu(self.menu_title, choices, pick=len(choices), lead=ANSWER, fewest=1),)
