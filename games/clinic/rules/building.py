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


def price(position: Position, clinic: Clinic, piece: str, place: str) -> int:
    if clinic.free_pieces:
        return 0
    prices = position.box.prices
    base: int = (getattr(prices, piece) if piece in FIXTURES else prices.module).value
    return base + (prices.floor.value * floor_of(place) if piece not in FIXTURES or piece == pieces.CONVEYOR else 0)


def added_modules(position: Position) -> list[str]:
    return [piece for one in in_play(position) for piece in one.modules]


def components_used(position: Position, built: tuple[str, ...]) -> int:
    """Each treatment room allows a supply room beyond the limit."""
    return len(built) - sum(
        min(built.count(TREATMENT), built.count(piece)) for piece in (SUPPLY, *added_modules(position))
    )


def why_not_now(position: Position, clinic: Clinic, piece: str) -> str:
    if clinic.free_pieces:
        return "" if piece == clinic.free_pieces[0] else f"Place your {name_of(clinic.free_pieces[0])} first"
    if clinic.task is not Task.BUILD:
        return "Building takes the Build action"
    if components_used(position, (*clinic.done, piece)) > (most := position.box.numbers.components_per_build.value):
        return f"A Build is {most} components, and a supply room more for each treatment room"
    if piece != pieces.UPGRADE and not position.supply.get(piece):
        return f"The supply has no {name_of(piece)}"
    if (kind := kind_of(piece)) in (HUB, SPECIAL):
        if kind == SPECIAL and piece in clinic.modules.values():
            return f"A clinic has only one {name_of(piece)}"
        if kind in clinic.bought:
            return f"A player buys one {name_of(kind)} a round"
        if piece in position.sold:
            return f"One {name_of(piece)} is sold a round, and this round's has gone"
    return ""


def sites(position: Position, clinic: Clinic) -> dict[str, list[str]]:
    """Each piece that can be had now, with the places where it can be afforded."""
    found = {
        piece: [
            place
            for place in places_for(position.plot, clinic, piece)
            if price(position, clinic, piece, place) <= clinic.money
        ]
        for piece in (*PIECES, *added_modules(position))
        if not why_not_now(position, clinic, piece)
    }
    return {piece: places for piece, places in found.items() if places}


def builds(position: Position, clinic: Clinic) -> list[Build]:
    return [Build(piece, place) for piece, places in sites(position, clinic).items() for place in places]


def build(state: State, seat: int, move: Build) -> list[Event]:
    clinic, piece, place = state.clinics[seat], move.piece, move.place
    if reason := why_not_now(state, clinic, piece) or why_not_there(state.plot, clinic, piece, place):
        raise IllegalMove(f"{reason}.")
    if (cost := price(state, clinic, piece, place)) > clinic.money:
        raise IllegalMove(f"That {name_of(piece)} costs ${cost}, and you have ${clinic.money}.")
    if clinic.free_pieces:
        clinic.free_pieces = clinic.free_pieces[1:]
    elif kind_of(piece) in (HUB, SPECIAL):
        clinic.bought, state.sold = (*clinic.bought, kind_of(piece)), (*state.sold, piece)
    # The starting pieces are not the supply's.
    if clinic.task is not Task.LAYOUT and piece != pieces.UPGRADE:
        state.supply[piece] -= 1
    clinic.pay(cost)
    put(clinic, piece, place)
    clinic.done, clinic.news = (*clinic.done, piece), (*clinic.news, place)
    for expansion in in_play(state):
        expansion.built(state, seat, piece, place)
    clinic.may_rearrange = piece in (pieces.LOT, pieces.UPGRADE) and bool(liftable(state, clinic))
    where = place_words(place) if piece == pieces.ENTRANCE else f"at {place}"
    return [Event(f"built {name_of(piece)} {where}" + (f" for ${cost}" if cost else ""), seat)]
