"""The Build action, and placing free pieces."""

from engine import Event, IllegalMove
from games.clinic import pieces
from games.clinic.hooks import in_play
from games.clinic.moves import Build
from games.clinic.pieces import FIXTURES, HUB, PIECES, SPECIAL, SUPPLY, TREATMENT, kind_of, name_of
from games.clinic.plot import floor_of, place_words
from games.clinic.rules.parking import liftable
from games.clinic.rules.placement import places_for, put, why_not_there
from games.clinic.state import Clinic, Position, State, Task

_SOLD_ONCE_A_ROUND = (HUB, SPECIAL)


def price(position: Position, clinic: Clinic, piece: str, place: str) -> int:
    """Return what a piece costs there. Modules and conveyors cost more on each higher floor."""
    if clinic.free_pieces:
        return 0
    prices = position.box.prices
    if piece not in FIXTURES:
        return prices.module.value + prices.floor.value * floor_of(place)
    if piece == pieces.CONVEYOR:
        return prices.conveyor.value + prices.floor.value * floor_of(place)
    # Every other fixture has one price, which is listed under its name.
    return int(getattr(prices, piece).value)


def added_modules(position: Position) -> list[str]:
    """Return the kinds of module that the expansions in play add."""
    return [piece for expansion in in_play(position) for piece in expansion.modules]


def components_used(position: Position, built: tuple[str, ...]) -> int:
    """Count the pieces against a Build's limit. A treatment room allows a supply room and an added module beyond it."""
    rooms = built.count(TREATMENT)
    if not rooms:
        return len(built)
    beyond_the_limit = sum(min(rooms, built.count(piece)) for piece in (SUPPLY, *added_modules(position)))
    return len(built) - beyond_the_limit


def components_left(position: Position, clinic: Clinic) -> int:
    return position.box.numbers.components_per_build.value - components_used(position, clinic.done)


def why_not_now(position: Position, clinic: Clinic, piece: str) -> str:
    """Return why the player cannot have this piece now, wherever it would go, or "" if they can."""
    if clinic.free_pieces:
        due = clinic.free_pieces[0]
        return "" if piece == due else f"Place your {name_of(due)} first"
    if clinic.task is not Task.BUILD:
        return "Building takes the Build action"
    limit = position.box.numbers.components_per_build.value
    if components_used(position, (*clinic.done, piece)) > limit:
        return f"A Build is {limit} components, and a supply room more for each treatment room"
    if piece != pieces.UPGRADE and not position.supply.get(piece):
        return f"The supply has no {name_of(piece)}"
    kind = kind_of(piece)
    if kind == SPECIAL and piece in clinic.modules.values():
        return f"A clinic has only one {name_of(piece)}"
    if kind in _SOLD_ONCE_A_ROUND:
        if kind in clinic.bought:
            return f"A player buys one {name_of(kind)} a round"
        if piece in position.sold:
            return f"One {name_of(piece)} is sold a round, and this round's has gone"
    return ""


def sites_for(position: Position, clinic: Clinic, piece: str) -> list[str]:
    """Return the places where this piece can be built and afforded now."""
    if why_not_now(position, clinic, piece):
        return []
    places = places_for(position.plot, clinic, piece)
    return [place for place in places if price(position, clinic, piece, place) <= clinic.money]


def sites(position: Position, clinic: Clinic) -> dict[str, list[str]]:
    """Return each piece that can be had now, with the places where it can be afforded."""
    places_by_piece = {}
    for piece in (*PIECES, *added_modules(position)):
        if places := sites_for(position, clinic, piece):
            places_by_piece[piece] = places
    return places_by_piece


def may_build(position: Position, clinic: Clinic) -> bool:
    return any(sites_for(position, clinic, piece) for piece in (*PIECES, *added_modules(position)))


def builds(position: Position, clinic: Clinic) -> list[Build]:
    return [Build(piece, place) for piece, places in sites(position, clinic).items() for place in places]


def build(state: State, seat: int, move: Build) -> list[Event]:
    clinic = state.clinics[seat]
    piece, place = move.piece, move.place
    if reason := why_not_now(state, clinic, piece):
        raise IllegalMove(f"{reason}.")
    if reason := why_not_there(state.plot, clinic, piece, place):
        raise IllegalMove(f"{reason}.")
    cost = price(state, clinic, piece, place)
    if cost > clinic.money:
        raise IllegalMove(f"That {name_of(piece)} costs ${cost}, and you have ${clinic.money}.")

    _take_piece(state, clinic, piece)
    clinic.pay(cost)
    put(clinic, piece, place)
    clinic.done += (piece,)
    clinic.news += (place,)
    for expansion in in_play(state):
        expansion.built(state, seat, piece, place)
    clinic.may_rearrange = piece in (pieces.LOT, pieces.UPGRADE) and bool(liftable(state, clinic))

    where = place_words(place) if piece == pieces.ENTRANCE else f"at {place}"
    paid = f" for ${cost}" if cost else ""
    return [Event(f"built {name_of(piece)} {where}{paid}", seat, gist=f"built {name_of(piece)}")]


def _take_piece(state: State, clinic: Clinic, piece: str) -> None:
    if clinic.free_pieces:
        clinic.free_pieces = clinic.free_pieces[1:]
    elif kind_of(piece) in _SOLD_ONCE_A_ROUND:
        clinic.bought += (kind_of(piece),)
        state.sold += (piece,)
    # Neither the starting pieces nor upgrades come from the supply.
    if clinic.task is not Task.LAYOUT and piece != pieces.UPGRADE:
        state.supply[piece] -= 1
