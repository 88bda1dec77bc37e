"""Prenatal Ultrasound: probe a grainy card, and name the sexes. The card is turned over only at evaluation."""

from collections.abc import Iterable

from msgspec.structs import replace

from engine import Chance, Deck, Event, Menu
from engine.wording import listed
from games.rush_md.box import REGULAR, Box
from games.rush_md.items import without
from games.rush_md.maternity_dental.components import MATERNITY, MaternityCard, MaternityChart, MaternityNumbers
from games.rush_md.puzzles.kinds import PuzzleKind, answer_choice
from games.rush_md.rules.exams import Exam
from games.rush_md.rules.needs import full_name
from games.rush_md.rules.procedures import patient_of
from games.rush_md.state import Desk, Patient, Puzzle, State

# A cell shows shadow or grain until it is probed. Then it shows a sex, or nothing.
SHADOW = "shadow"
GRAIN = "grain"
UNPROBED = (SHADOW, GRAIN)
NOTHING = "nothing"
SEXES = ("boy", "girl")
READINGS = ("boy", "girl", "boy boy", "boy girl", "girl girl")
_CELLS = tuple("123456789")
_SHADOWS = 5
"""There is one shadow more than a placement's looks, so that ruling out a twin can cost something."""
_TWINS = 2


def sexes_in_words(sexes: Iterable[str]) -> str:
    return listed(f"a {sex}" for sex in sexes)


def _sexes_seen(puzzle: Puzzle) -> list[str]:
    return sorted(tile for tile in puzzle.tiles if tile in SEXES)


def _unprobed_cells(puzzle: Puzzle) -> list[str]:
    return [cell for cell, tile in zip(_CELLS, puzzle.tiles, strict=True) if tile in UNPROBED]


def _best_reading(puzzle: Puzzle) -> str:
    return " ".join(_sexes_seen(puzzle)) or READINGS[0]


class Scan(PuzzleKind):
    key = "scan"
    prompt = "look under shadows, then name the sexes"
    rule = "A baby, or twins, lie under the shadows. You are checked at evaluation."
    stakes = "A wrong reading costs MP."
    try_noun = "look"

    def answers(self, puzzle: Puzzle, can_try: bool) -> list[str]:
        return [*_unprobed_cells(puzzle), *READINGS] if can_try else list(READINGS)

    def why_spent(self, puzzle: Puzzle, answer: str) -> str:
        if answer in _CELLS and answer not in _unprobed_cells(puzzle):
            return f"Cell {answer} is already open"
        return ""

    def solution(self, puzzle: Puzzle) -> tuple[str, ...]:
        """Return the next cell to probe or, when there is no more to learn, the reading."""
        if SHADOW in puzzle.tiles and len(_sexes_seen(puzzle)) < _TWINS:
            return (_CELLS[puzzle.tiles.index(SHADOW)],)
        return (_best_reading(puzzle),)

    def best_answer(self, puzzle: Puzzle, notes: str, can_try: bool) -> str:
        return self.solution(puzzle)[0] if can_try else _best_reading(puzzle)

    def menus(self, puzzle: Puzzle, can_try: bool) -> tuple[Menu, ...]:
        readings = tuple(answer_choice(listed(reading.split()).capitalize(), reading) for reading in READINGS)
        naming = Menu("Name the sexes", readings)
        cells = _unprobed_cells(puzzle)
        return (self.buttons(cells, "Look at"), naming) if can_try and cells else (naming,)

    def lines(self, puzzle: Puzzle) -> list[str]:
        return [
            f"{cell}: {tile}" if tile in UNPROBED else f"{cell}: probed, {tile}"
            for cell, tile in zip(_CELLS, puzzle.tiles, strict=True)
        ]

    def fits(self, puzzle: Puzzle, box: Box, card: str) -> bool:
        sexes = box.card_as(MaternityCard, card).sexes
        seen = _sexes_seen(puzzle)
        if without(seen, sexes):
            return False
        return len(without(sexes, seen)) <= puzzle.tiles.count(SHADOW)

    def hidden_tiles(self, puzzle: Puzzle, box: Box, card: str, chance: Chance) -> list[str]:
        unseen = without(box.card_as(MaternityCard, card).sexes, _sexes_seen(puzzle))
        empty_shadows = puzzle.tiles.count(SHADOW) - len(unseen)
        under_shadows = chance.shuffled(unseen + [NOTHING] * empty_shadows)
        hidden = []
        for tile in puzzle.tiles:
            if tile == SHADOW:
                hidden.append(under_shadows.pop())
            elif tile == GRAIN:
                hidden.append(NOTHING)
            else:
                hidden.append(tile)
        return hidden


class PrenatalUltrasound(Exam):
    purpose = "scores if right"
    advice = "Scan an outpatient mother, because she cannot go home without it"

    def __init__(self) -> None:
        super().__init__("Prenatal Ultrasound", MATERNITY, Scan(), slot=MATERNITY)

    def about(self, box: Box) -> str:
        numbers = box.numbers_as(MaternityNumbers)
        return (
            f"A doctor's exam for an outpatient mother. Look under the scan's shadows, "
            f"and name the sex of the baby or of both twins. {self.allowance(box, self.kind)} "
            "At evaluation a right reading earns the card's Reputation, "
            f"and a wrong one costs {numbers.wrong_sexes.value} MP."
        )

    def examines(self, patient: Patient, sign: str) -> bool:
        return sign == self.sign and patient.pile == REGULAR

    def tries_a_placement(self, box: Box) -> int:
        return box.numbers_as(MaternityNumbers).looks.value

    def deal(self, state: State, seat: int, card: str) -> Desk:
        tiles = state.chance.shuffled([SHADOW] * _SHADOWS + [GRAIN] * (len(_CELLS) - _SHADOWS))
        puzzle = Puzzle(Scan.key, card=(), tiles=tuple(tiles))
        return Desk.of(puzzle, card, self.kind.hidden_tiles(puzzle, state.box, card, state.chance))

    def _probe(self, state: State, seat: int, cell: str) -> list[Event]:
        events = self.pay_for_try(state, seat)
        desk = state.desks[seat]
        place = _CELLS.index(cell)
        tiles = list(desk.puzzle.tiles)
        tiles[place] = desk.hidden.cards[place]
        desk.puzzle = replace(desk.puzzle, tiles=tuple(tiles), tries=desk.puzzle.tries + 1)
        return events

    def answer(self, state: State, seat: int, answer: str) -> list[Event]:
        if answer in _CELLS:
            return self._probe(state, seat, answer)
        mother = patient_of(state, seat)
        sexes = tuple(answer.split())
        card = self.complete(state, seat)
        state.face_down[mother.number] = Deck((card,))
        state.change_chart(mother.number, MaternityChart, sexes=sexes, scan_unchecked=True)
        return [Event(f"scanned {full_name(state, mother)}: {sexes_in_words(sexes)}", seat)]
