"""Prenatal Ultrasound: probe a grainy card, and name the sexes. The card is turned over only at evaluation."""

from collections import Counter

from msgspec.structs import replace

from engine import Chance, Choice, Deck, Event, Menu
from engine.wording import listed
from games.rush_md.box import REGULAR, Box, Card
from games.rush_md.items import without
from games.rush_md.maternity_dental.labor import MATERNITY
from games.rush_md.moves import ANSWER
from games.rush_md.puzzles.kinds import Kind
from games.rush_md.rules.exams import Exam
from games.rush_md.rules.needs import called
from games.rush_md.state import Patient, Position, Puzzle, State

SEXES, UNCHECKED = "sexes", "unchecked"
SHADOW, GRAIN, NOTHING = "shadow", "grain", "nothing"
READINGS = ("boy", "girl", "boy boy", "boy girl", "girl girl")
CELLS, SHADOWS = 9, 5
"""One shadow more than a placement's looks, so that ruling out a twin can cost something."""


class Scan(Kind):
    key, prompt = "scan", "probe the card, then name the sexes"
    rule = "A baby, or twins, lie under the shadows. Four looks a placement. You are checked at evaluation."

    def answers(self, puzzle: Puzzle, spare: bool) -> list[str]:
        looks = [str(cell) for cell in range(1, CELLS + 1) if spare]
        return [*looks, *READINGS]

    def solution(self, puzzle: Puzzle) -> tuple[str, ...]:
        """The next look, and at last the reading."""
        seen = [tile for tile in puzzle.tiles if tile in READINGS]
        return (
            str(puzzle.tiles.index(SHADOW) + 1)
            if SHADOW in puzzle.tiles and len(seen) < 2
            else self.best_guess(puzzle),
        )

    def best_guess(self, puzzle: Puzzle) -> str:
        return " ".join(sorted(tile for tile in puzzle.tiles if tile in READINGS)) or READINGS[0]

    def menus(self, puzzle: Puzzle, spare: bool) -> tuple[Menu, ...]:
        looks = tuple(Choice(one, f"{ANSWER} {one}") for one in self.answers(puzzle, spare) if one not in READINGS)
        readings = tuple(Choice(listed(one.split()).capitalize(), f"{ANSWER} {one}") for one in READINGS)
        return (
            *[Menu("Look at", looks, buttons=True, columns=self.columns)] * bool(looks),
            Menu("Name the sexes", readings),
        )

    def lines(self, puzzle: Puzzle) -> list[str]:
        return [
            f"{cell}: {tile if tile in (SHADOW, GRAIN) else f'probed, {tile}'}"
            for cell, tile in enumerate(puzzle.tiles, 1)
        ]

    def fits(self, puzzle: Puzzle, card: Card) -> bool:
        unseen = without(card.sexes, puzzle.tiles)
        seen = Counter(tile for tile in puzzle.tiles if tile in READINGS)
        return seen <= Counter(card.sexes) and len(unseen) <= puzzle.tiles.count(SHADOW)

    def imagine_hidden(self, puzzle: Puzzle, card: Card | None, chance: Chance) -> list[str]:
        unseen = without(card.sexes if card else (), puzzle.tiles)
        under = chance.shuffled(unseen + [NOTHING] * (puzzle.tiles.count(SHADOW) - len(unseen)))
        return [under.pop() if tile == SHADOW else NOTHING if tile == GRAIN else tile for tile in puzzle.tiles]


class PrenatalUltrasound(Exam):
    def __init__(self) -> None:
        super().__init__("Prenatal Ultrasound", MATERNITY, Scan(), "")
        self.slot = MATERNITY

    def about(self, box: Box) -> str:
        return (
            f"A doctor's exam for an outpatient mother. Probe the card, {box.numbers.looks.value} looks a placement, "
            "and name the sex of the baby or of both twins. At evaluation a right reading earns the card's Reputation, "
            f"and a wrong one costs {box.numbers.wrong_sexes.value} MP."
        )

    def examines(self, patient: Patient, sign: str) -> bool:
        return sign == self.sign and patient.pile == REGULAR

    def tries_a_placement(self, position: Position) -> int:
        return position.box.numbers.looks.value

    def deal(self, state: State, seat: int, card: str) -> tuple[Puzzle, tuple[str, ...]]:
        puzzle = Puzzle(Scan.key, (), tuple(state.chance.shuffled([SHADOW] * SHADOWS + [GRAIN] * (CELLS - SHADOWS))))
        return puzzle, tuple(self.kind.imagine_hidden(puzzle, state.box.cards[card], state.chance))

    def answer(self, state: State, seat: int, answer: str) -> list[Event]:
        desk = state.desks[seat]
        if answer not in READINGS:
            events, tiles = self.pay_for_try(state, seat), list(desk.puzzle.tiles)
            tiles[int(answer) - 1] = desk.hidden.cards[int(answer) - 1]
            desk.puzzle = replace(desk.puzzle, tiles=tuple(tiles), tries=desk.puzzle.tries + 1)
            return events
        mother, card = self.examined(state, seat)
        state.face_down[mother.number] = Deck((card,))
        state.keep(mother.number, SEXES, *answer.split())
        state.keep(mother.number, UNCHECKED, self.pile)
        return [Event(f"scanned {called(state, mother)}: {listed(f'a {sex}' for sex in answer.split())}", seat)]
