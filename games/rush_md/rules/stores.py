"""Filling the stores, and taking from them."""

from collections import Counter
from collections.abc import Iterable, Mapping

from engine import Event
from engine.notation import expect_end, take_name
from games.rush_md.box import Box
from games.rush_md.hooks import Action, Staff
from games.rush_md.items import BLOOD, IV, MEDICINE, ORGANS, SYRINGE, name_of, spelled
from games.rush_md.moves import Move
from games.rush_md.rules.placing import was_first
from games.rush_md.state import Position, State

_FILLER = ("pill", "pills", "drug", "drugs", "bag", "bags", "fluid", "discard", "for", "and")


def take_items(words: list[str], among: Iterable[str]) -> tuple[str, ...]:
    known, items = list(among), list[str]()
    words = [word.removesuffix("s") or word for word in words if word not in _FILLER]
    while words or not items:
        times = int(words.pop(0)) if words and words[0] in tuple("123456789") else 1
        items += [take_name(words, "item", known)] * times
    return tuple(items)


def batch(box: Box, item: str) -> int:
    """How many one action stores."""
    numbers = box.numbers
    sizes = {IV: numbers.iv_bags, SYRINGE: numbers.syringes, BLOOD: numbers.blood}
    return 1 if item in ORGANS else sizes.get(item, numbers.pills).value


def bank_is_full(box: Box, stores: Mapping[str, int]) -> bool:
    return sum(stores[organ] for organ in ORGANS) >= box.numbers.organ_spaces.value


def why_short(position: Position, items: Iterable[str]) -> str:
    for item, number in Counter(items).items():
        if number > (held := position.stores[item]):
            return f"That takes {spelled({item: number})}, and the stores have {held}{was_first(position, item)}"
    return ""


def take(state: State, seat: int, items: Iterable[str]) -> None:
    for item in items:
        state.stores[item] -= 1
        state.last_taken[item] = seat


def stocking(item: str, discard: str = "") -> Move:
    """The move that stores an item."""
    if item in ORGANS:
        return Move(StoreOrgan.key, 0, (item, discard) if discard else (item,))
    return Move(Donate.key) if item == BLOOD else Move(StoreMedicine.key, 0, (item,))


class Stocking(Action):
    on_a_patient = False

    def item(self, move: Move) -> str:
        return move.words[0]

    def play(self, state: State, seat: int, move: Move) -> list[Event]:
        item, discarded = self.item(move), move.words[1:]
        state.stores[item] += (number := batch(state.box, item))
        state.last_taken.pop(item, None)
        take(state, seat, discarded)
        more = "".join(f", and discarded a {organ}" for organ in discarded)
        return [Event(f"stored {spelled({item: number})}{more}", seat)]

    def label(self, position: Position, move: Move) -> str:
        item = self.item(move)
        return spelled({item: batch(position.box, item)}) + "".join(f", for a {organ}" for organ in move.words[1:])


class StoreMedicine(Stocking):
    key, title, slot, staff = "store", "Store medicine", "medicine", Staff.NURSE

    def about(self, box: Box) -> str:
        return (
            f"A nurse stores {batch(box, MEDICINE[0])} of one pill or drug, {batch(box, IV)} IV bags or "
            f"{batch(box, SYRINGE)} syringes. Stock keeps between rounds."
        )

    def candidates(self, position: Position) -> Iterable[Move]:
        return map(stocking, MEDICINE)

    def read(self, words: list[str]) -> tuple[str, ...]:
        item, *more = take_items([word for word in words if not word.isdecimal()], MEDICINE)
        expect_end(more)
        return (item,)


class Donate(Stocking):
    key, title, slot, staff = "donate", "Blood donation", "donation", Staff.EITHER

    def about(self, box: Box) -> str:
        return f"A nurse or your doctor stores {batch(box, BLOOD)} blood."

    def item(self, move: Move) -> str:
        return BLOOD

    def candidates(self, position: Position) -> Iterable[Move]:
        return [stocking(BLOOD)]


class StoreOrgan(Stocking):
    key, title, slot = "bank", "Store organs", "bank"

    def about(self, box: Box) -> str:
        return (
            f"A doctor stores 1 heart, lung, liver or bone. The bank has {box.numbers.organ_spaces.value} spaces, and "
            "when it is full you name an organ to discard."
        )

    def candidates(self, position: Position) -> Iterable[Move]:
        discards = ORGANS if bank_is_full(position.box, position.stores) else ("",)
        return (stocking(organ, discard) for organ in ORGANS for discard in discards)

    def why_not(self, position: Position, move: Move) -> str:
        if not bank_is_full(position.box, position.stores):
            return "The bank has room, so nothing is discarded" * (len(move.words) > 1)
        if len(move.words) < 2 or move.words[0] == move.words[1]:
            return f"The bank is full. Name another organ to discard after the {name_of(move.words[0])}" + was_first(
                position, self.slot
            )
        return why_short(position, move.words[1:])

    def read(self, words: list[str]) -> tuple[str, ...]:
        organs = take_items(words, ORGANS)
        expect_end(list(organs[2:]))
        return organs
