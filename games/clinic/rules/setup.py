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

FREE = "free"
STARTING_PIECES = (pieces.PSYCHIATRY, pieces.TREATMENT, pieces.SUPPLY, pieces.ENTRANCE)
MONEY = "money"
BONUS_TILES = (MONEY, "nurse", "orderly", "doctor", pieces.LOT, pieces.ENTRANCE, pieces.GARDEN)
_SOLO_SPECIALS = 2


def lay_out(box: Box, seats: int, options: dict[str, str], chance: Chance) -> State:
    def stock(name: str) -> int:
        return int(getattr(box.supply, name).value[seats - 1])

    named = named_first_player(options, seats)
    first = chance.below(seats) if named is None else named
    specials = SPECIALS if seats > 1 else chance.shuffled(SPECIALS)[:_SOLO_SPECIALS]
    plain = (
        pieces.TREATMENT,
        pieces.SUPPLY,
        pieces.CONVEYOR,
        pieces.ENTRANCE,
        pieces.HELIPAD,
        pieces.LOT,
        pieces.GARDEN,
    )
    state = State(
        box=box,
        options=options,
        chance=chance,
        clinics=[Clinic(box.numbers.starting_money.value, task=Task.LAYOUT) for _ in range(seats)],
        hands=[Hand(seat, ()) for seat in range(seats)],
        order=tuple((first + step) % seats for step in range(seats)),
        supply=dict.fromkeys(SERVICES[1 : seats + 1], stock("hub"))
        | {piece: stock("special") for piece in SPECIALS if piece in specials}
        | {piece: stock(piece) for piece in (*plain, Role.ORDERLY.value)},
        doctors=Pool(tuple(each * seats for each in box.numbers.doctors.value), Bag({})),
        patients=Pool(tuple(ceil(all_four * seats / 4) for all_four in box.numbers.patients.value), Bag({})),
        book=((),) * (seats + 1),
    )
    tiles = (*BONUS_TILES, *(tile for one in in_play(state) for tile in one.bonus_tiles))
    state.bonus_tiles = tuple(chance.shuffled(tiles)[: seats + 1])
    fill_book(state)
    refill_university(state)
    for expansion in in_play(state):
        expansion.set_up(state)
    return state


def laid(position: Position, clinic: Clinic, name: str) -> Clinic | None:
    """The clinic with a ready-made layout, if that is legal."""
    clinic = copy(clinic)
    for piece in STARTING_PIECES:
        if why_not_there(position.plot, clinic, piece, place := getattr(position.box.layouts[name], piece)):
            return None
        put(clinic, piece, place)
    return clinic


def layouts(position: Position, clinic: Clinic) -> list[Layout]:
    if clinic.done:
        return []
    return [*(Layout(name) for name in position.box.layouts if laid(position, clinic, name)), Layout(FREE)]


def choose_layout(state: State, seat: int, move: Layout) -> list[Event]:
    clinic = state.clinics[seat]
    if move not in (legal := layouts(state, clinic)):
        raise IllegalMove(
            f"The layouts are {listed(one.name for one in legal)}." if legal else "You have chosen a layout."
        )
    if move.name == FREE:
        clinic.free_pieces = STARTING_PIECES
    else:
        state.clinics[seat] = clinic = laid(state, clinic, move.name) or clinic
    clinic.done = (move.name,)
    return [
        Event("places the first modules freely" if move.name == FREE else f"starts with the {move.name} layout", seat)
    ]


def seat_first_doctor(state: State, seat: int) -> None:
    """In the hub, once everything is placed."""
    if (clinic := state.clinics[seat]).entrances and not clinic.people:
        welcome(clinic, Person(Role.DOCTOR, next(iter(clinic.modules))))
        for expansion in in_play(state):
            expansion.laid_out(state, seat)


def bonus_words(position: Position, tile: str) -> str:
    return {
        MONEY: f"${position.box.numbers.bonus_money.value}",
        "doctor": "a yellow doctor for your white one",
        "nurse": "a nurse",
        "orderly": "an orderly",
        pieces.ENTRANCE: "an entrance",
    }.get(tile, f"a {pieces.name_of(tile)}")


def bonuses(position: Position, clinic: Clinic) -> list[Bonus]:
    """At least two tiles are always left, and only the orderly can be out of a clinic's reach."""

    def usable(tile: str) -> bool:
        return position.supply.get(tile, 1) > 0 and (tile != Role.ORDERLY or room_for_an_orderly(position, clinic))

    return [] if clinic.done else [Bonus(tile) for tile in position.bonus_tiles if usable(tile)]


def take_bonus(state: State, seat: int, move: Bonus) -> list[Event]:
    clinic, tile = state.clinics[seat], move.tile
    if move not in (legal := bonuses(state, clinic)):
        raise IllegalMove(
            f"You can take {listed((one.tile for one in legal), 'or')}." if legal else "You have had your bonus."
        )
    state.bonus_tiles, clinic.done, clinic.news = tuple(one for one in state.bonus_tiles if one != tile), (tile,), ()
    if tile == MONEY:
        clinic.receive(state.box.numbers.bonus_money.value)
    elif tile == Role.DOCTOR:
        clinic.change(clinic.everyone(Role.DOCTOR)[0], level=1)
    elif tile in (Role.NURSE, Role.ORDERLY):
        welcome(clinic, Person(Role(tile)))
        state.supply[Role.ORDERLY] -= tile == Role.ORDERLY
    elif owner := next((one for one in in_play(state) if tile in one.bonus_tiles), None):
        owner.bonus_taken(state, seat, tile)
    else:
        clinic.free_pieces = (tile,)
    return [Event(f"took the bonus of {bonus_words(state, tile)}".replace("your", "the"), seat)]
