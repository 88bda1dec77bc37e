"""What a kind of puzzle is."""

from itertools import combinations

from engine import Chance, Choice, Menu
from games.rush_md.box import Card
from games.rush_md.moves import ANSWER
from games.rush_md.state import Puzzle

SIX = tuple("123456")
FACE_DOWN = "?"


class Kind:
    key: str
    prompt: str
    rule: str
    columns = 3
    """Of its picture, which its buttons follow."""
    can_miss = True
    entries = 1
    """How many answers make up a whole one."""

    def deal(self, chance: Chance, bed: str) -> Puzzle:
        raise NotImplementedError

    def answers(self, puzzle: Puzzle, spare: bool) -> list[str]:
        """In an order that does not depend on which is right. `spare`: the player can pay for another try."""
        return list(SIX)

    def solution(self, puzzle: Puzzle) -> tuple[str, ...]:
        """Worked out from what is shown, as a player would."""
        raise NotImplementedError

    def lines(self, puzzle: Puzzle) -> list[str]:
        """The text form."""
        raise NotImplementedError

    def question(self, puzzle: Puzzle) -> str:
        return self.prompt

    def menus(self, puzzle: Puzzle, spare: bool) -> tuple[Menu, ...]:
        choices = (Choice(answer.capitalize(), f"{ANSWER} {answer}") for answer in self.answers(puzzle, spare))
        return (Menu("Your answer", tuple(choices), buttons=True, columns=self.columns),)

    # For imagining a state

    def fits(self, puzzle: Puzzle, card: Card) -> bool:
        """Whether this could be the card that is set aside."""
        return True

    def imagine_hidden(self, puzzle: Puzzle, card: Card | None, chance: Chance) -> list[str]:
        return []


class Ticking(Kind):
    """The answer is any number of its `names`."""

    names: tuple[str, ...]
    menu: str

    def answers(self, puzzle: Puzzle, spare: bool) -> list[str]:
        return [" ".join(some) for size in range(len(self.names)) for some in combinations(self.names, size + 1)]

    def menus(self, puzzle: Puzzle, spare: bool) -> tuple[Menu, ...]:
        choices = tuple(Choice(name.title(), name) for name in self.names)
        return (Menu(self.menu, choices, pick=len(choices), lead=ANSWER, fewest=1),)


KINDS: dict[str, Kind] = {}
"""Filled as the procedures are made."""
