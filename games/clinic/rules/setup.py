"""Set-up: the table, each player's first modules, and the bonus tiles."""

from copy import copy
from math import ceil

from engine import Bag, Chance, Event, Hand, IllegalMove
from engine.options import named_first_player
from engine.wording import listed
from games.clinic import pieces
from games.clinic.box import Box
from games.clinic.hooks import in_play
from games.clinic.moves import Bonus, Layout
from games.clinic.pieces import SERVICES, SPECIALS, Person, Role
from games.clinic.rules.admitting import fill_book
from games.clinic.rules.hiring import refill_university, room_for_an_orderly, welcome
from games.clinic.rules.placement import put, why_not_there
from games.clinic.state import Clinic, Pool, Position, State, Task
from games.clinic.wording import with_article

FREE = "free"
"""This layout lets the player place each starting piece."""
STARTING_PIECES = (pieces.PSYCHIATRY, pieces.TREATMENT, pieces.SUPPLY, pieces.ENTRANCE)
MONEY = "money"
BONUS_TILES = (MONEY, "nurse", "orderly", "doctor", pieces.LOT, pieces.ENTRANCE, pieces.GARDEN)
_SOLO_SPECIALS = 2
_MOST_PLAYERS = 4


# The table


def lay_out(box: Box, seats: int, options: dict[str, str], chance: Chance) -> State:
    order = _turn_order(seats, options, chance)
    supply = _starting_supply(box, seats, chance)
    doctor_mix = tuple(each * seats for each in box.numbers.doctors.value)
    patient_mix = tuple(ceil(in_the_box * seats / _MOST_PLAYERS) for in_the_box in box.numbers.patients.value)
    state = State(
        box=box,
        options=options,
        chance=chance,
        clinics=[Clinic(box.numbers.starting_money.value, task=Task.LAYOUT) for _ in range(seats)],
        hands=[Hand(seat, ()) for seat in range(seats)],
        order=order,
        supply=supply,
        doctors=Pool(doctor_mix, Bag({})),
        patients=Pool(patient_mix, Bag({})),
    )
    _show_bonus_tiles(state)
    state.book = tuple(() for _ in state.services)
    fill_book(state)
    refill_university(state)
    for expansion in in_play(state):
        expansion.set_up(state)
    return state


def _turn_order(seats: int, options: dict[str, str], chance: Chance) -> tuple[int, ...]:
    first = named_first_player(options, seats)
    if first is None:
        first = chance.below(seats)
    return (*range(first, seats), *range(first))


def _starting_supply(box: Box, seats: int, chance: Chance) -> dict[str, int]:
    """Each player adds a service beyond psychiatry. A solo game has only two kinds of special module."""
    specials = SPECIALS if seats > 1 else chance.shuffled(SPECIALS)[:_SOLO_SPECIALS]
    by_players = {
        **dict.fromkeys(SERVICES[1 : seats + 1], box.supply.hub),
        **{special: box.supply.special for special in SPECIALS if special in specials},
        pieces.TREATMENT: box.supply.treatment,
        pieces.SUPPLY: box.supply.supply,
        pieces.CONVEYOR: box.supply.conveyor,
        pieces.ENTRANCE: box.supply.entrance,
        pieces.HELIPAD: box.supply.helipad,
        pieces.LOT: box.supply.lot,
        pieces.GARDEN: box.supply.garden,
        Role.ORDERLY.value: box.supply.orderly,
    }
    return {piece: amounts.value[seats - 1] for piece, amounts in by_players.items()}


def _show_bonus_tiles(state: State) -> None:
    """One more tile is shown than there are players."""
    tiles = list(BONUS_TILES)
    for expansion in in_play(state):
        tiles += expansion.bonus_tiles
    state.bonus_tiles = tuple(state.chance.shuffled(tiles)[: state.seats + 1])


# Each player's first modules


def ready_made_places(box: Box, name: str) -> dict[str, str]:
    """Return where a ready-made layout puts each starting piece."""
    layout = box.layouts[name]
    places = (layout.psychiatry, layout.treatment, layout.supply, layout.entrance)
    return dict(zip(STARTING_PIECES, places, strict=True))


def _is_legal_layout(position: Position, clinic: Clinic, name: str) -> bool:
    trial = copy(clinic)
    for piece, place in ready_made_places(position.box, name).items():
        if why_not_there(position.plot, trial, piece, place):
            return False
        put(trial, piece, place)
    return True


def layouts(position: Position, clinic: Clinic) -> list[Layout]:
    if clinic.done:
        return []
    ready_made = [Layout(name) for name in position.box.layouts if _is_legal_layout(position, clinic, name)]
    return [*ready_made, Layout(FREE)]


def choose_layout(state: State, seat: int, move: Layout) -> list[Event]:
    clinic = state.clinics[seat]
    legal = layouts(state, clinic)
    if not legal:
        raise IllegalMove("You have chosen a layout.")
    if move not in legal:
        raise IllegalMove(f"The layouts are {listed(layout.name for layout in legal)}.")
    clinic.done = (move.name,)
    if move.name == FREE:
        clinic.free_pieces = STARTING_PIECES
        return [Event("places the first modules freely", seat)]
    for piece, place in ready_made_places(state.box, move.name).items():
        put(clinic, piece, place)
    return [Event(f"starts with the {move.name} layout", seat)]


def seat_first_doctor(state: State, seat: int) -> None:
    """The white doctor starts in the hub, once the entrance is placed, which is the last starting piece."""
    clinic = state.clinics[seat]
    if not clinic.entrances or clinic.people:
        return
    hub = next(iter(clinic.modules))
    welcome(clinic, Person(Role.DOCTOR, hub))
    for expansion in in_play(state):
        expansion.laid_out(state, seat)


# The bonus tiles


def bonus_words(position: Position, tile: str, whose: str = "your") -> str:
    """Say what a bonus tile gives."""
    if tile == MONEY:
        return f"${position.box.numbers.bonus_money.value}"
    if tile == Role.DOCTOR:
        return f"a yellow doctor for {whose} white one"
    return with_article(pieces.name_of(tile))


def _can_use(position: Position, clinic: Clinic, tile: str) -> bool:
    if tile in position.supply and position.supply[tile] <= 0:
        return False
    return tile != Role.ORDERLY or room_for_an_orderly(position, clinic)


def bonuses(position: Position, clinic: Clinic) -> list[Bonus]:
    """Return the tiles that the player can take. At least two are always left, and only the orderly needs a room."""
    if clinic.done:
        return []
    return [Bonus(tile) for tile in position.bonus_tiles if _can_use(position, clinic, tile)]


def take_bonus(state: State, seat: int, move: Bonus) -> list[Event]:
    clinic = state.clinics[seat]
    legal = bonuses(state, clinic)
    if not legal:
        raise IllegalMove("You have had your bonus.")
    if move not in legal:
        raise IllegalMove(f"You can take {listed((bonus.tile for bonus in legal), 'or')}.")
    state.bonus_tiles = tuple(tile for tile in state.bonus_tiles if tile != move.tile)
    clinic.done = (move.tile,)
    clinic.news = ()
    _give_bonus(state, seat, move.tile)
    return [Event(f"took the bonus of {bonus_words(state, move.tile, whose='the')}", seat)]


def _give_bonus(state: State, seat: int, tile: str) -> None:
    clinic = state.clinics[seat]
    if tile == MONEY:
        clinic.receive(state.box.numbers.bonus_money.value)
    elif tile == Role.DOCTOR:
        clinic.change(clinic.everyone(Role.DOCTOR)[0], level=pieces.YELLOW)
    elif tile == Role.NURSE:
        welcome(clinic, Person(Role.NURSE))
    elif tile == Role.ORDERLY:
        welcome(clinic, Person(Role.ORDERLY))
        state.supply[Role.ORDERLY] -= 1
    elif tile in BONUS_TILES:
        clinic.free_pieces = (tile,)
    else:
        owner = next(expansion for expansion in in_play(state) if tile in expansion.bonus_tiles)
        owner.bonus_taken(state, seat, tile)
