"""Hospital improvement: the offer of departments and specialists, and each player's pick from it."""

from collections import Counter

from engine import Event, IllegalMove
from engine.wording import listed
from games.dice_hospital.moves import Move, Reveal, Take
from games.dice_hospital.state import Hospital, News, Position, State

KINDS = ("department", "specialist")


def deal_offer(state: State) -> None:
    """The offer has one fewer of each kind than there are players, and at least one."""
    each = max(state.seats - 1, 1)
    state.offer = state.tile_deck.deal(each, state.chance) + state.specialist_deck.deal(each, state.chance)


def cards_in_decks(position: Position) -> list[str]:
    """Return the improvements that are neither on offer nor in a hospital. Anyone can count them."""
    box = position.box
    cards = Counter((*box.tiles, *box.specialists) * box.numbers.copies.value)
    cards.subtract(position.offer)
    for hospital in position.hospitals:
        cards.subtract(hospital.improvements)
    return list(cards.elements())


def offer_line(position: Position) -> str:
    return f"On offer: {' · '.join(map(position.box.name, position.offer))}"


def has_third_card(position: Position) -> bool:
    """With two players, the first player names the kind of a third improvement."""
    return position.seats == 2


def third_card_moves(position: Position, seat: int) -> list[Move]:
    return [Reveal(kind) for kind in KINDS]


def reveal(state: State, seat: int, move: Reveal) -> list[Event]:
    if move.kind not in KINDS:
        raise IllegalMove("The third improvement is a department or a specialist.")
    deck = state.tile_deck if move.kind == "department" else state.specialist_deck
    dealt = deck.deal(1, state.chance)
    state.offer += dealt
    state.end_pick()
    return [Event(f"added a {move.kind} to the offer: {listed(map(state.box.name, dealt))}", seat)]


def _may_give_up(hospital: Hospital, taken: str) -> list[str]:
    """A player may give up any improvement that they have gained, even the new one."""
    return list(dict.fromkeys((*hospital.improvements, taken)))


def moves(position: Position, seat: int) -> list[Move]:
    hospital = position.hospitals[seat]
    cards = dict.fromkeys(position.offer)
    legal: list[Move] = [Take(card) for card in cards]
    for card in cards:
        legal += [Take(card, given_up) for given_up in _may_give_up(hospital, card)]
    return legal


def without_card(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    """Return the cards with the first copy of `card` taken out."""
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]


def _check_take(state: State, hospital: Hospital, move: Take) -> None:
    if move.card not in state.offer:
        names = map(state.box.name, state.offer)
        raise IllegalMove(f"That is not on offer. You may take {listed(names, 'or')}.")
    gained = _may_give_up(hospital, move.card)
    if move.give and move.give not in gained:
        names = map(state.box.name, gained)
        raise IllegalMove(f"Only a gained tile or specialist can be given up: {listed(names, 'or')}.")


def take(state: State, seat: int, move: Take) -> list[Event]:
    """A player takes one improvement from the offer, and may give one up for a blood bag."""
    hospital = state.hospitals[seat]
    _check_take(state, hospital, move)
    state.offer = without_card(state.offer, move.card)
    hospital.improvements += (move.card,)
    hospital.news = News() if move.give == move.card else News(gained=move.card)
    events = [Event(f"took {state.box.name(move.card)}", seat)]
    if move.give:
        hospital.improvements = without_card(hospital.improvements, move.give)
        hospital.blood_bags += 1
        state.deck_of(move.give).put_under(move.give)
        events.append(Event(f"gave up {state.box.name(move.give)} for a blood bag", seat))
    state.end_pick()
    return events


def close(state: State) -> None:
    """Unclaimed improvements go under their decks."""
    for card in state.offer:
        state.deck_of(card).put_under(card)
    state.offer = ()
