"""Tokens are shown once and turned over. Then the player must find the one that the card asks for."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from engine import Chance, Deck, Menu
from games.rush_md.box import Box
from games.rush_md.puzzles.kinds import PuzzleKind, answer_choice
from games.rush_md.state import Desk, Puzzle

READY = "ready"
FACE_DOWN = "?"
GONE = ""
GERMS = ("virus", "bacillus", "fungus", "parasite")
_NOTE_SEPARATOR = "|"


def is_being_studied(puzzle: Puzzle) -> bool:
    """Return whether the tokens are still face up. The card is shown only when they have been turned over."""
    return not puzzle.card


def is_face_up(tile: str) -> bool:
    return tile not in (FACE_DOWN, GONE)


class Memory(PuzzleKind):
    tokens: tuple[str, ...]
    noun = "token"
    columns = 4
    rule = "Played on trust: no screenshots."
    stakes = ""
    try_noun = "flip"
    other_names: Mapping[str, str] = {READY: "Turn them over, and show the card"}

    def lay_out(self, chance: Chance, tokens: Iterable[str]) -> Puzzle:
        return Puzzle(self.key, card=(), tiles=tuple(chance.shuffled(tokens)))

    def ask(self, chance: Chance) -> str:
        """Roll what a card's back asks for."""
        return chance.roll(self.tokens)

    def matches(self, token: str, wanted: str) -> bool:
        return token == wanted

    def turn_over(self, desk: Desk, wanted: tuple[str, ...]) -> None:
        desk.hidden = Deck(desk.puzzle.tiles)
        desk.puzzle = replace(desk.puzzle, card=wanted, tiles=(FACE_DOWN,) * len(desk.hidden.cards))

    def flip(self, desk: Desk, place: int) -> str:
        """Show and return the token at a place, counted from 1. The last one goes face down again."""
        token = desk.hidden.cards[place - 1]
        tiles = [GONE if tile == GONE else FACE_DOWN for tile in desk.puzzle.tiles]
        tiles[place - 1] = token
        desk.puzzle = replace(desk.puzzle, tiles=tuple(tiles), tries=desk.puzzle.tries + 1)
        return token

    def answers(self, puzzle: Puzzle, can_try: bool) -> list[str]:
        if is_being_studied(puzzle):
            return [READY]
        if not can_try:
            return []
        return [str(place) for place, tile in enumerate(puzzle.tiles, 1) if tile == FACE_DOWN]

    def why_spent(self, puzzle: Puzzle, answer: str) -> str:
        face_up = [str(place) for place, tile in enumerate(puzzle.tiles, 1) if is_face_up(tile)]
        if answer in face_up and not is_being_studied(puzzle):
            return f"{self.noun.capitalize()} {answer} is already face up"
        return ""

    def question(self, puzzle: Puzzle) -> str:
        if is_being_studied(puzzle):
            return f"remember where each {self.noun} lies"
        return f"flip the {self.noun} that the doctor asks for"

    def menus(self, puzzle: Puzzle, can_try: bool) -> tuple[Menu, ...]:
        if is_being_studied(puzzle):
            ready = answer_choice("Ready: hide them", READY)
            return (Menu("Ready", (ready,), buttons=True),)
        return super().menus(puzzle, can_try)

    def lines(self, puzzle: Puzzle) -> list[str]:
        shown = [f"{place}: {tile}" for place, tile in enumerate(puzzle.tiles, 1) if is_face_up(tile)]
        if is_being_studied(puzzle):
            return shown
        return [f"The doctor asks for: {', then '.join(puzzle.card)}", *(f"Flipped {tile}" for tile in shown)]

    def study(self, puzzle: Puzzle, notes: str) -> str:
        return _NOTE_SEPARATOR.join(puzzle.tiles) if is_being_studied(puzzle) else notes

    def best_answer(self, puzzle: Puzzle, notes: str, can_try: bool) -> str:
        if is_being_studied(puzzle):
            return READY
        wanted = puzzle.card[len(puzzle.entered)]
        remembered = notes.split(_NOTE_SEPARATOR)
        for place, (tile, token) in enumerate(zip(puzzle.tiles, remembered, strict=False), 1):
            if tile == FACE_DOWN and self.matches(token, wanted):
                return str(place)
        return ""

    def hidden_tiles(self, puzzle: Puzzle, box: Box, card: str, chance: Chance) -> list[str]:
        guesses = chance.shuffled(self.tokens)
        if is_being_studied(puzzle):
            return []
        return [guess if tile == FACE_DOWN else tile for tile, guess in zip(puzzle.tiles, guesses, strict=False)]


class Cultures(Memory):
    key = "cultures"
    noun = "germ"
    tokens = GERMS * 3
