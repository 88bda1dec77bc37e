"""How the computer players play with Street Lamps."""

from collections.abc import Collection

from games.clinic import moves
from games.clinic.moves import Move
from games.clinic.offers import Offer
from games.clinic.pieces import LOT, UPGRADE
from games.clinic.players.advisor import GOAL_STEP, PATIENTS_SEEN, Advisor
from games.clinic.players.estimates import Case, Outlook
from games.clinic.rules import parking
from games.clinic.seventh_extension.street_lamps.goal import LIT_CARS
from games.clinic.seventh_extension.street_lamps.state import LAMP, LampNumbers, Lamps, electricity, lit_streets
from games.clinic.state import Clinic, Position

_ENOUGH_LAMPS = 4
_FINAL_STAFF = 10


def _lit_spots(outlook: Outlook) -> int:
    return len(lit_streets(outlook.position, outlook.clinic) & outlook.places.parking)


class LampsAdvisor(Advisor):
    order = 30

    def easy_worth(self, position: Position, clinic: Clinic, move: Move) -> float:
        if not isinstance(move, moves.Build) or len(clinic.state_of(Lamps).corners) >= _ENOUGH_LAMPS:
            return 0
        if move.piece == LOT:
            return 5
        if move.piece == UPGRADE and position.goal == LIT_CARS.key:
            return 6
        return 0

    def prized_streets(self, position: Position, clinic: Clinic) -> Collection[str]:
        return lit_streets(position, clinic)

    def fixtures(self, clinic: Clinic) -> tuple[str, ...]:
        return clinic.state_of(Lamps).corners

    def waiting_worth(self, outlook: Outlook, left: tuple[Case, ...]) -> float:
        if outlook.position.rounds_left or not outlook.chases(LIT_CARS.key):
            return 0
        return -GOAL_STEP * max(0, outlook.staff.size + len(left) - _lit_spots(outlook))

    def prospects(self, outlook: Outlook) -> float:
        position, clinic = outlook.position, outlook.clinic
        numbers = position.box.numbers_of(LampNumbers)
        rounds = position.rounds_left
        spots = _lit_spots(outlook)

        final_staff = max(outlook.staff.size, _FINAL_STAFF - rounds)
        final_cars = final_staff + rounds
        lit = min(final_cars, spots)
        worth = lit * numbers.lit_car_points.value - (final_cars - lit) * numbers.dark_car_cost.value * 0.7
        if outlook.chases(LIT_CARS.key):
            worth -= GOAL_STEP / (1 + rounds) * max(0, final_staff - spots)

        dark_now = 0
        if clinic.popularity:
            free_spots = max(0, spots - len(clinic.cars) // 2)
            dark_now = max(0, clinic.to_park - free_spots)
        # Lit streets are kept for newcomers while the staff's cars stand in the dark.
        dark_later = rounds * max(0, PATIENTS_SEEN - 0.6 * spots) * 0.8
        bills = electricity(clinic) * (rounds + 1) * outlook.dollar
        return worth - (dark_now + dark_later) * numbers.dark_parking.value - bills

    def explain_offer(self, position: Position, offer: Offer) -> str:
        if offer.place:
            return "Each newcomer who parks in the dark costs popularity, so light a corner where free streets meet."
        return "Buy lamps only for streets that you will park on, since each pair costs $1 a round."

    def explain_move(self, position: Position, clinic: Clinic, move: Move) -> str:
        if isinstance(move, moves.Park) and move.place in lit_streets(position, clinic):
            street = parking.where_parked(clinic, move.place)
            return f"Park under a lamp whenever you can, as {street}: a newcomer in the dark costs popularity."
        return ""

    def further_use(self, position: Position, piece: str) -> str:
        if piece in (LOT, UPGRADE) and position.supply[LAMP]:
            return "lets you buy lamps"
        return ""
