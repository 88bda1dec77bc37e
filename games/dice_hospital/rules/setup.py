"""Set-up: everyone at once gives their starting dice values and keeps an administrator."""

from collections.abc import Mapping
from itertools import permutations

from engine import BadSetup, Bag, Chance, Deck, Event, Hand, IllegalMove
from engine.goals import GOAL, NO_GOAL
from engine.options import named_first_player
from engine.wording import count, listed
from games.dice_hospital.box import Box
from games.dice_hospital.moves import Keep, Move, Start
from games.dice_hospital.patients import COLOURS, Patients, in_order, labels, sickest_first, untreated
from games.dice_hospital.state import Column, Hospital, News, Position, State
from games.dice_hospital.variants import Variant, choose_variant

ADMINISTRATORS_DEALT = 2
REPORTS_IN_A_COLUMN = 2


def _check_supply(box: Box, seats: int, variant: Variant) -> None:
    """Corrected components may hold too few dice or cards to set this table up."""
    dice = box.numbers.dice.value[seats - 1] * len(COLOURS)
    dice_needed = seats * len(variant.starting_values)
    if dice < dice_needed:
        raise BadSetup(f"The starting patients take {dice_needed} dice, and the components have {dice}.")
    administrators_needed = seats * ADMINISTRATORS_DEALT
    if variant.administrators and len(box.administrators) < administrators_needed:
        administrators = count(len(box.administrators), "administrator")
        raise BadSetup(f"The components have {administrators}, and {seats} players are dealt {administrators_needed}.")


def lay_out(box: Box, seats: int, options: Mapping[str, str], chance: Chance) -> State:
    """Fill the bag, shuffle the decks, and deal each player their dice and administrators."""
    numbers = box.numbers
    variant = choose_variant(options, seats, numbers)
    _check_supply(box, seats, variant)
    administrators = Deck.shuffled(box.administrators if variant.administrators else (), chance)
    reports = Deck.shuffled(box.reports if seats == 1 else (), chance)
    first = named_first_player(options, seats)
    if first is None:
        first = chance.below(seats)
    state = State(
        box=box,
        variant=variant,
        keeps_ways=True,
        goal=options.get(GOAL, NO_GOAL),
        bag=Bag(dict.fromkeys(COLOURS, numbers.dice.value[seats - 1])),
        chance=chance,
        first=first,
        hospitals=[Hospital(appointing=variant.administrators) for _ in range(seats)],
        tile_deck=Deck.shuffled(box.tiles * numbers.copies.value, chance),
        specialist_deck=Deck.shuffled(tuple(box.specialists) * numbers.copies.value, chance),
        hands=[Hand(seat, administrators.deal(ADMINISTRATORS_DEALT, chance)) for seat in range(seats)],
    )
    if state.solo:
        for _ in range(numbers.report_columns.value):
            state.columns += (Column(reports.deal(REPORTS_IN_A_COLUMN, chance)),)
    for seat in range(seats):
        _draw_starting_dice(state, seat)
    return state


def _draw_starting_dice(state: State, seat: int) -> None:
    """Each player draws a die for each starting value. Dice that leave no choice set themselves."""
    hospital = state.hospitals[seat]
    drawn = [COLOURS[state.bag.draw(state.chance)] for _ in state.variant.starting_values]
    hospital.unset = tuple(sorted(drawn))
    ways = starting_patients(state, hospital)
    if len(ways) == 1:
        start(state, seat, Start(ways[0]))


def starting_patients(position: Position, hospital: Hospital) -> list[Patients]:
    """Return each different way to give the starting values to the dice that were drawn."""
    if not hospital.unset:
        return []
    ways = []
    for colours in dict.fromkeys(permutations(hospital.unset)):
        patients = sickest_first(map(untreated, colours, position.variant.starting_values))
        if patients not in ways:
            ways.append(patients)
    return ways


def waiting(position: Position) -> list[int]:
    return [seat for seat, hospital in enumerate(position.hospitals) if hospital.unset or hospital.appointing]


def moves(state: State, seat: int) -> list[Move]:
    hospital = state.hospitals[seat]
    legal: list[Move] = [Start(patients) for patients in starting_patients(state, hospital)]
    if hospital.appointing:
        legal += [Keep(administrator) for administrator in state.hands[seat].cards]
    return legal


def start(state: State, seat: int, move: Start) -> list[Event]:
    hospital = state.hospitals[seat]
    if not hospital.unset:
        raise IllegalMove(f"Your starting patients are already set: {labels(hospital.beds)}.")
    if move.patients not in starting_patients(state, hospital):
        drawn = listed(colour.word for colour in hospital.unset)
        values = listed(state.variant.starting_values)
        raise IllegalMove(f"You drew {drawn}, and they must show {values} in some order.")
    hospital.unset = ()
    hospital.beds = in_order(move.patients)
    hospital.news = News(admitted=hospital.beds)
    return [Event(f"starts with {labels(move.patients)}", seat)]


def check_appointing(position: Position, seat: int) -> None:
    if not position.variant.administrators:
        raise IllegalMove("This game is played without administrators.")
    if not position.hospitals[seat].appointing:
        raise IllegalMove("You have chosen your administrator already.")


def keep(state: State, seat: int, move: Keep) -> list[Event]:
    hospital = state.hospitals[seat]
    cards = state.box.administrators
    dealt = state.hands[seat].cards
    check_appointing(state, seat)
    if move.administrator not in dealt:
        names = [cards[key].name for key in dealt]
        raise IllegalMove(f"You keep one of the two that you were dealt: {listed(names, 'or')}.")
    state.hands[seat] = Hand(seat, (move.administrator,))
    hospital.appointing = False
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
            state.hospitals[seat].administrator = key
            card = state.box.administrators[key]
            events.append(Event(f"appoints the {card.name}: {card.effect}", seat))
        state.hands[seat] = Hand(seat, ())
    if not events:
        return []
    return [Event("Administrators", heading=True), *events]
