"""Dice, bags, decks and hands. Each tells the state's `Chance` when it shows something new."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import Self, TypeVar

from msgspec import Struct

T = TypeVar("T")


class Chance(Struct):
    """Each roll is a keyed hash of a counter, so earlier rolls say nothing of later ones, and every process agrees."""

    key: bytes
    exposed: int = 0
    """How often anything was rolled or revealed. A move that raises it cannot be undone."""

    @classmethod
    def seeded(cls, seed: int) -> Self:
        return cls(blake2b(str(seed).encode(), digest_size=32).digest())

    def reveal(self) -> None:
        self.exposed += 1

    def below(self, limit: int) -> int:
        self.exposed += 1
        digest = blake2b(self.exposed.to_bytes(8, "big"), key=self.key, digest_size=16).digest()
        return int.from_bytes(digest, "big") % limit

    def roll(self, faces: Sequence[T]) -> T:
        return faces[self.below(len(faces))]

    def shuffled(self, things: Iterable[T]) -> list[T]:
        pile = list(things)
        return [pile.pop(self.below(len(pile))) for _ in range(len(pile))]


class Bag(Struct):
    """Pieces drawn blind. How many of each kind it holds is no secret."""

    counts: dict[str, int]

    def __len__(self) -> int:
        return sum(self.counts.values())

    def draw(self, chance: Chance) -> str:
        place = chance.below(len(self))
        # Sorted, so that the order in which a save lists the kinds cannot change the draw.
        for kind in sorted(self.counts):
            place -= self.counts[kind]
            if place < 0:
                break
        self.counts[kind] -= 1
        return kind

    def put(self, kinds: Iterable[str]) -> None:
        for kind in kinds:
            self.counts[kind] += 1

    def copy(self) -> "Bag":
        return Bag(dict(self.counts))


class Deck(Struct):
    """Face-down cards, top first. A view never holds one."""

    cards: tuple[str, ...]

    @classmethod
    def shuffled(cls, cards: Iterable[str], chance: Chance) -> Self:
        return cls(tuple(chance.shuffled(cards)))

    def deal(self, count: int, chance: Chance) -> tuple[str, ...]:
        chance.reveal()
        dealt, self.cards = self.cards[:count], self.cards[count:]
        return dealt

    def put_under(self, card: str) -> None:
        self.cards += (card,)


class Hand(Struct, frozen=True):
    """Cards or tokens that only their owner may look at. A view never holds one."""

    owner: int
    cards: tuple[str, ...]

    def seen_by(self, seat: int | None) -> tuple[str, ...]:
        return self.cards if seat == self.owner else ()
