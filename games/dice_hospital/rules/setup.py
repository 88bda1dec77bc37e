"""Set-up: everyone at once gives their starting dice values and keeps an administrator."""

from collections.abc import Mapping
from itertools import permutations

from engine import Bag, Chance, Deck, Event, Hand, IllegalMove
from engine.options import named_first_player
from engine.wording import listed
from games.dice_hospital.box import Box
from games.dice_hospital.moves import Keep, Move, Start
from games.dice_hospital.patients import COLOURS, Patients, in_order, shown, sickest_first, untreated
from games.dice_hospital.state import Column, Hospital, News, Position, State
from games.dice_hospital.variants import variant

ADMINISTRATORS_DEALT = 2
REPORTS_IN_A_COLUMN = 2


def lay_out(box: Box, seats: int, options: Mapping[str, str], chance: Chance) -> State:
    numbers = box.numbers
    rules = variant(options, seats, numbers)
    first = named_first_player(options, seats)
    bag = Bag(dict.fromkeys(COLOURS, numbers.dice.value[seats - 1]))
    administrators = Deck.shuffled(box.administrators if rules.administrators else (), chance)
    reports = Deck.shuffled(box.reports if seats == 1 else (), chance)
    columns = numbers.report_columns.value if seats == 1 else 0
    state = State(
        box=box,
        variant=rules,
        bag=bag,
        chance=chance,
        first=chance.below(seats) if first is None else first,
        hospitals=[Hospital(appointing=rules.administrators) for _ in range(seats)],
        tile_deck=Deck.shuffled(box.tiles * numbers.copies.value, chance),
        specialist_deck=Deck.shuffled(tuple(box.specialists) * numbers.copies.value, chance),
        hands=[Hand(seat, administrators.deal(ADMINISTRATORS_DEALT, chance)) for seat in range(seats)],
        columns=tuple(Column(reports.deal(REPORTS_IN_A_COLUMN, chance)) for _ in range(columns)),
    )
    for seat, hospital in enumerate(state.hospitals):
        hospital.unset = tuple(sorted(COLOURS[bag.draw(chance)] for _ in rules.starting_values))
        if len(ways := starting_patients(state, hospital)) == 1:
            start(state, seat, Start(ways[0]))
    return state


def starting_patients(position: Position, hospital: Hospital) -> list[Patients]:
    values = position.variant.starting_values
    orders = dict.fromkeys(permutations(hospital.unset)) if hospital.unset else {}
    return list(dict.fromkeys(sickest_first(map(untreated, colours, values)) for colours in orders))


def waiting(position: Position) -> list[int]:
    return [seat for seat, hospital in enumerate(position.hospitals) if hospital.unset or hospital.appointing]


def moves(state: State, seat: int) -> list[Move]:
    hospital = state.hospitals[seat]
    administrators = state.hands[seat].cards if hospital.appointing else ()
    return [*map(Start, starting_patients(state, hospital)), *map(Keep, administrators)]


def start(state: State, seat: int, move: Start) -> list[Event]:
    hospital = state.hospitals[seat]
    if not hospital.unset:
        raise IllegalMove(f"Your starting patients are already set: {shown(hospital.beds)}.")
    if move.patients not in starting_patients(state, hospital):
        raise IllegalMove(
            f"You drew {listed(colour.word for colour in hospital.unset)}, and they must show "
            f"{listed(state.variant.starting_values)} in some order."
        )
    hospital.beds, hospital.unset = in_order(move.patients), ()
    hospital.news = News(admitted=hospital.beds)
    return [Event(f"starts with {shown(move.patients)}", seat)]


def keep(state: State, seat: int, move: Keep) -> list[Event]:
    hospital, cards = state.hospitals[seat], state.box.administrators
    if not hospital.appointing:
        raise IllegalMove("You have no administrator left to choose.")
    if move.administrator not in (dealt := state.hands[seat].cards):
        raise IllegalMove(
            f"You keep one of the two that you were dealt: {listed((cards[k].name for k in dealt), 'or')}."
        )
    state.hands[seat], hospital.appointing = Hand(seat, (move.administrator,)), False
    return [
        Event("chose an administrator", seat),
        Event(f"kept the {cards[move.administrator].name}", seat, secret=True),
    ]


def appoint(state: State) -> list[Event]:
    """The administrators are turned face up together, so that nobody chooses knowing another's."""
    events = []
    for seat, hand in enumerate(state.hands):
        for key in hand.cards:
            state.chance.reveal()
            state.hospitals[seat].administrator, card = key, state.box.administrators[key]
            events.append(Event(f"appoints the {card.name}: {card.effect}", seat))
        state.hands[seat] = Hand(seat, ())
    return [Event("Administrators", heading=True), *events] if events else []
