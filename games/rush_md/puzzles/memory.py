"""Tokens are shown once and turned over. Then the player must find the one that the card asks for."""

from collections.abc import Iterable

from msgspec.structs import replace

from engine import Chance, Choice, Deck, Menu
from games.rush_md.box import Card
from games.rush_md.moves import ANSWER
from games.rush_md.puzzles.kinds import FACE_DOWN, Kind
from games.rush_md.state import Desk, Puzzle

READY, GONE = "ready", ""
GERMS = ("virus", "bacillus", "fungus", "parasite")


class Memory(Kind):
    tokens: tuple[str, ...]
    noun, columns = "token", 4
    rule = "Two flips a placement. Played on trust: no screenshots."

    def lay_out(self, chance: Chance, tokens: Iterable[str]) -> Puzzle:
        return Puzzle(self.key, (), tuple(chance.shuffled(tokens)))

    def ask(self, chance: Chance) -> str:
        """What a card's back may ask for."""
        return chance.roll(self.tokens)

    def matches(self, token: str, wanted: str) -> bool:
        return token == wanted

    def turn_over(self, desk: Desk, wanted: tuple[str, ...]) -> None:
        desk.hidden = Deck(desk.puzzle.tiles)
        desk.puzzle = replace(desk.puzzle, card=wanted, tiles=(FACE_DOWN,) * len(desk.hidden.cards))

    def flip(self, desk: Desk, place: int) -> str:
        """The last one goes face down again."""
        tiles = [tile and FACE_DOWN for tile in desk.puzzle.tiles]
        tiles[place] = desk.hidden.cards[place]
        desk.puzzle = replace(desk.puzzle, tiles=tuple(tiles), tries=desk.puzzle.tries + 1)
        return tiles[place]

    def answers(self, puzzle: Puzzle, spare: bool) -> list[str]:
        if not puzzle.card:
            return [READY]
        return [str(place) for place, tile in enumerate(puzzle.tiles, 1) if tile != GONE and spare]

    def question(self, puzzle: Puzzle) -> str:
        return f"find the card's {self.noun}" if puzzle.card else f"remember where each {self.noun} lies"

    def menus(self, puzzle: Puzzle, spare: bool) -> tuple[Menu, ...]:
        if not puzzle.card:
            return (Menu("Ready", (Choice("Turn them over, and show the card", f"{ANSWER} {READY}"),), buttons=True),)
        return super().menus(puzzle, spare)

    def lines(self, puzzle: Puzzle) -> list[str]:
        tiles = [f"{place}: {tile}" for place, tile in enumerate(puzzle.tiles, 1) if tile not in (FACE_DOWN, GONE)]
        if not puzzle.card:
            return tiles
        return [f"The card asks for: {' and '.join(puzzle.card)}", *(f"Flipped {tile}" for tile in tiles)]

    def imagine_hidden(self, puzzle: Puzzle, card: Card | None, chance: Chance) -> list[str]:
        guesses = zip(puzzle.tiles, chance.shuffled(self.tokens), strict=False)
        return [guess if tile == FACE_DOWN else tile for tile, guess in guesses] if puzzle.card else []


class Cultures(Memory):
    key, noun, tokens = "cultures", "germ", GERMS * 3
