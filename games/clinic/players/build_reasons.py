"""One sentence on what a component does where it is built."""

from engine.wording import count, listed
from games.clinic import pieces
from games.clinic.pieces import SERVICES, TREATMENT, name_of
from games.clinic.players.consulting import further_uses
from games.clinic.plot import floor_of, space_of
from games.clinic.rules.placement import with_piece
from games.clinic.rules.rooms import functional_rooms, lacks
from games.clinic.state import Clinic, Position
from games.clinic.wording import with_article


def explain_build(position: Position, clinic: Clinic, piece: str, place: str) -> str:
    if piece == TREATMENT:
        return _explain_room(position, clinic, place)
    if piece == pieces.GARDEN:
        return _explain_garden(position, clinic, place)
    if rooms := newly_functional(position, clinic, piece, place):
        return f"A room earns nothing until it works, and the {name_of(piece)} at {place} makes {listed(rooms)} work."
    if piece in SERVICES:
        return _explain_hub(position, clinic, piece, place)
    return _explain_other(position, piece, place)


def newly_functional(position: Position, clinic: Clinic, piece: str, place: str) -> list[str]:
    """Return the treatment rooms that building this piece would make functional."""
    before = functional_rooms(position, clinic)
    return [room for room in functional_rooms(position, with_piece(clinic, piece, place)) if room not in before]


def _explain_room(position: Position, clinic: Clinic, place: str) -> str:
    if needs := lacks(position, with_piece(clinic, TREATMENT, place), place):
        return f"A treatment room at {place} will hold two patients once it has {listed(needs)}."
    if points := position.box.score.rooms.value[floor_of(place)]:
        return f"Working rooms upstairs score as well as earn: one at {place} works at once, and scores {points}."
    return f"A room beside a hub and a supply room that you have works at once: {place} gives beds for two more."


def _explain_garden(position: Position, clinic: Clinic, place: str) -> str:
    rooms = [room for room in position.plot.beside[place] if clinic.modules.get(room) == TREATMENT]
    if rooms:
        more = position.box.business.garden_fee.value
        return f"Put gardens beside treatment rooms: one at {place} adds ${more} to each fee in {listed(rooms)}."
    return f"A garden at {place} will add to the fees of any treatment room built beside it."


def _explain_hub(position: Position, clinic: Clinic, service: str, place: str) -> str:
    stands_apart = clinic.modules.keys().isdisjoint(position.plot.adjacent[place])
    if clinic.modules and stands_apart:
        points = position.box.score.building.value
        return f"A hub at {place} starts another building, which scores {points} with a working treatment room."
    return f"Treatment rooms beside a hub at {place} will take {service} patients."


def _explain_other(position: Position, piece: str, place: str) -> str:
    numbers = position.box.numbers
    points = count(numbers.queue_points_per_entrance.value, "queue point")
    uses = further_uses(position, piece)
    reasons = {
        pieces.SUPPLY: "A supply room serves the treatment rooms adjacent to it, and holds an orderly.",
        pieces.ENTRANCE: f"This entrance leads straight into {space_of(place)}, and adds {points} to each Admit.",
        pieces.HELIPAD: f"A helipad leads straight into {place}, and adds {points} to each Admit.",
        pieces.CONVEYOR: "A ride from conveyor to conveyor takes no time.",
        pieces.LOT: f"Everyone brings a car, and a lot holds {numbers.lot_cars.value}{uses}.",
        pieces.UPGRADE: f"The upgraded lot holds {numbers.upgraded_lot_cars.value} cars{uses}.",
        pieces.OPERATING: "In the operating room, any doctor and one nurse cure any colour of its service.",
        pieces.OUTPATIENT: "In outpatient services, any doctor cures any patient, for half the fee.",
        pieces.LABORATORY: "A doctor in the laboratory rises instead of falling, and earns popularity.",
        pieces.TRIAGE: f"With an entrance, triage takes up to {numbers.triage_time.value} off each round's time.",
    }
    return reasons.get(piece, f"This adds {with_article(name_of(piece))} at {place}.")
