"""Hospital improvement: the offer of departments and specialists, and each player's pick from it."""

from msgspec.structs import replace

from engine import Event, IllegalMove
from engine.wording import listed
from games.dice_hospital.moves import Move, Reveal, Take
from games.dice_hospital.state import Hospital, News, Position, State

KINDS = ("department", "specialist")


def deal_offer(state: State) -> None:
    each = max(state.seats - 1, 1)
    state.offer = state.tile_deck.deal(each, state.chance) + state.specialist_deck.deal(each, state.chance)


def _names(position: Position, cards: tuple[str, ...], last: str = "and") -> str:
    return listed(map(position.box.name, cards), last)


def offer_line(position: Position) -> str:
    return f"On offer: {' · '.join(map(position.box.name, position.offer))}"


def reveals(position: Position, seat: int) -> list[Move]:
    return [*map(Reveal, KINDS)]


def reveal(state: State, seat: int, move: Reveal) -> list[Event]:
    """With two players, the first player names the kind of a third improvement."""
    if move.kind not in KINDS:
        raise IllegalMove("The third improvement is a department or a specialist.")
    dealt = (state.tile_deck if move.kind == "department" else state.specialist_deck).deal(1, state.chance)
    state.offer, state.queue = state.offer + dealt, ()
    return [Event(f"added a {move.kind} to the offer: {_names(state, dealt)}", seat)]


def can_give(hospital: Hospital, card: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*hospital.improvements, card)))


def moves(position: Position, seat: int) -> list[Move]:
    hospital, cards = position.hospitals[seat], dict.fromkeys(position.offer)
    return [*map(Take, cards), *(Take(card, give) for card in cards for give in can_give(hospital, card))]


def _less(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]


def take(state: State, seat: int, move: Take) -> list[Event]:
    hospital = state.hospitals[seat]
    if move.card not in state.offer:
        raise IllegalMove(f"That is not on offer. You may take {_names(state, state.offer, 'or')}.")
    if move.give and move.give not in (gained := can_give(hospital, move.card)):
        raise IllegalMove(f"Only a gained tile or specialist can be given up: {_names(state, gained, 'or')}.")
    state.offer, state.queue = _less(state.offer, move.card), state.queue[1:]
    hospital.improvements += (move.card,)
    hospital.news = News(gained=move.card)
    events = [Event(f"took {state.box.name(move.card)}", seat)]
    if move.give:
        hospital.improvements = _less(hospital.improvements, move.give)
        hospital.blood_bags += 1
        if move.give == move.card:
            hospital.news = replace(hospital.news, gained="")
        state.deck_of(move.give).put_under(move.give)
        events.append(Event(f"gave up {state.box.name(move.give)} for a blood bag", seat))
    return events


def close(state: State) -> list[Event]:
    for card in state.offer:
        state.deck_of(card).put_under(card)
    state.offer = ()
    return []
