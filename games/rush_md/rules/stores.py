"""Filling the stores, and taking from them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from engine import Event
from engine.notation import expect_end, take_name
from games.rush_md.box import Box
from games.rush_md.hooks import Action, Staff
from games.rush_md.items import BLOOD, IV, MEDICINE, ORGANS, PILLS, SYRINGE, name_of, spelled
from games.rush_md.moves import Move
from games.rush_md.rules.placing import who_was_first
from games.rush_md.state import Position, State

_FILLER_WORDS = ("pill", "pills", "drug", "drugs", "bag", "bags", "fluid", "discard", "for", "and")
_QUANTITIES = tuple("123456789")


def read_items(words: list[str], among: Sequence[str]) -> tuple[str, ...]:
    """Read one or more typed items, each of which may follow a quantity, as in "2 white pills and blue"."""
    words = [word.removesuffix("s") or word for word in words if word not in _FILLER_WORDS]
    items: list[str] = []
    while words or not items:
        quantity = int(words.pop(0)) if words and words[0] in _QUANTITIES else 1
        items += [take_name(words, "item", among)] * quantity
    return tuple(items)


def batch_size(box: Box, item: str) -> int:
    """Return how many of an item one action stores."""
    if item in ORGANS:
        return 1
    numbers = box.numbers
    sizes = {IV: numbers.iv_bags, SYRINGE: numbers.syringes, BLOOD: numbers.blood}
    return sizes.get(item, numbers.pills).value


def bank_is_full(box: Box, stores: Mapping[str, int]) -> bool:
    return sum(stores[organ] for organ in ORGANS) >= box.numbers.organ_spaces.value


def why_short(position: Position, items: Iterable[str]) -> str:
    for item, number in Counter(items).items():
        held = position.stores[item]
        if number > held:
            return f"That takes {spelled({item: number})}, and the stores have {held}{who_was_first(position, item)}"
    return ""


def take(state: State, seat: int, items: Iterable[str]) -> None:
    for item in items:
        state.stores[item] -= 1
        state.last_taken[item] = seat


def stocking_move(item: str, discard: str = "") -> Move:
    """Return the move that stores an item. For a full organ bank it also names an organ to discard."""
    if item == BLOOD:
        return Move(Donate.key)
    if item not in ORGANS:
        return Move(StoreMedicine.key, words=(item,))
    return Move(StoreOrgan.key, words=(item, discard) if discard else (item,))


@lru_cache(maxsize=256)
def _batch_words(box: Box, item: str, discards: tuple[str, ...]) -> str:
    return spelled({item: batch_size(box, item)}) + "".join(f", for a {organ}" for organ in discards)


class Stocking(Action):
    """An action that fills the stores. Its move's words are the item, and then any organ that is discarded."""

    on_a_patient = False
    advice = "Stock what a waiting patient lacks, because treatment comes only from the stores"

    def item(self, move: Move) -> str:
        return move.words[0]

    def discards(self, move: Move) -> tuple[str, ...]:
        return move.words[1:]

    def play(self, state: State, seat: int, move: Move) -> list[Event]:
        item = self.item(move)
        number = batch_size(state.box, item)
        state.stores[item] += number
        state.last_taken.pop(item, None)
        take(state, seat, self.discards(move))
        discarded = "".join(f", and discarded a {organ}" for organ in self.discards(move))
        return [Event(f"stored {spelled({item: number})}{discarded}", seat, gist="restocked")]

    def label(self, position: Position, move: Move) -> str:
        return _batch_words(position.box, self.item(move), self.discards(move))


class StoreMedicine(Stocking):
    key = "store"
    title = "Store medicine"
    slot = "medicine"
    staff = Staff.NURSE

    def about(self, box: Box) -> str:
        return (
            f"A nurse stores {batch_size(box, PILLS[0])} of one pill or drug, {batch_size(box, IV)} IV bags or "
            f"{batch_size(box, SYRINGE)} syringes. Stock keeps between rounds."
        )

    def candidates(self, position: Position) -> Iterable[Move]:
        return map(stocking_move, MEDICINE)

    def read(self, words: list[str]) -> tuple[str, ...]:
        item, *more = read_items([word for word in words if not word.isdecimal()], MEDICINE)
        expect_end(more)
        return (item,)


class Donate(Stocking):
    key = "donate"
    title = "Blood donation"
    slot = "donation"
    staff = Staff.EITHER

    def about(self, box: Box) -> str:
        return f"A nurse or your doctor stores {batch_size(box, BLOOD)} blood."

    def item(self, move: Move) -> str:
        return BLOOD

    def candidates(self, position: Position) -> Iterable[Move]:
        return [stocking_move(BLOOD)]


class StoreOrgan(Stocking):
    key = "bank"
    title = "Store organs"
    slot = "bank"

    def about(self, box: Box) -> str:
        return (
            f"A doctor stores 1 heart, lung, liver or bone. The bank has {box.numbers.organ_spaces.value} spaces, and "
            "when it is full you name an organ to discard."
        )

    def candidates(self, position: Position) -> Iterable[Move]:
        if bank_is_full(position.box, position.stores):
            return (stocking_move(organ, discard) for organ in ORGANS for discard in ORGANS)
        return map(stocking_move, ORGANS)

    def why_not(self, position: Position, move: Move) -> str:
        organ = self.item(move)
        discards = self.discards(move)
        if not bank_is_full(position.box, position.stores):
            return "The bank has room, so nothing is discarded" if discards else ""
        if not discards or organ in discards:
            first = who_was_first(position, self.slot)
            return f"The bank is full. Name another organ to discard after the {name_of(organ)}{first}"
        return why_short(position, discards)

    def read(self, words: list[str]) -> tuple[str, ...]:
        organs = read_items(words, ORGANS)
        expect_end(list(organs[2:]))
        return organs
