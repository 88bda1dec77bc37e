"""How the computer players get ready for the elders."""

from games.clinic import moves
from games.clinic.moves import Move
from games.clinic.offers import Offer, Question
from games.clinic.pieces import Role
from games.clinic.players.advisor import Advisor
from games.clinic.players.estimates import Outlook
from games.clinic.players.weighing import best_by_forecast
from games.clinic.seventh_extension.h2o.state import WaterNumbers
from games.clinic.state import Clinic, Position, State

_CAR_WITHOUT_A_PLACE = 4
"""Sending someone away costs about this many points."""


class WaterAdvisor(Advisor):
    order = 50

    def easy_worth(self, position: Position, clinic: Clinic, move: Move) -> float:
        return 3 if move == moves.Hire(Role.ORDERLY) else 0

    def hard_answer(self, state: State, seat: int, question: Question) -> Offer:
        if question.offers[0].verb == "dismiss":
            return best_by_forecast(state, seat, question.offers)
        return question.offers[0]

    def prospects(self, outlook: Outlook) -> float:
        position, clinic, site = outlook.position, outlook.clinic, outlook.site
        box = position.box
        numbers = box.numbers_of(WaterNumbers)
        orderlies = outlook.staff.orderlies
        time_cost = (3 + site.spread * (1 + 1 / max(orderlies, 1))) / box.score.time_per_point.value
        elder_worth = numbers.elder_fee.value * outlook.dollar + box.numbers.death_popularity.value - time_cost

        worth = 0.0
        to_come = numbers.elders.value[max(position.round, 1) - 1 : box.numbers.rounds.value]
        for ahead, due in enumerate(to_come):
            watered = min(due, site.wards + 0.4 * ahead)
            if orderlies:
                worth += elder_worth * watered
            elif ahead and position.supply[Role.ORDERLY]:
                # An orderly will probably be hired by then.
                worth += elder_worth * 0.8 * watered
            if not ahead:
                worth -= _CAR_WITHOUT_A_PLACE * max(0, len(clinic.cars) + clinic.to_park + due - site.spots)
        return worth

    def explain_offer(self, position: Position, offer: Offer) -> str:
        match offer.notation.split():
            case ["faucet", _]:
                return "Orderlies carry each elder's water from a faucet, so keep it close to your treatment rooms."
            case ["elder", "none"]:
                return "Each elder needs a treatment room of their own, so build rooms before more elders come."
            case ["elder", "parks"]:
                return "Keep a parking place free for each elder, as here, and nobody has to be sent away."
            case ["elder", _]:
                fee = position.box.numbers_of(WaterNumbers).elder_fee.value
                return f"Elders walk slowly and pay ${fee} for water, so favour rooms near a door and a faucet."
        return "With no parking for an elder somebody must go, so give up whoever earns least, and build a lot."

    def further_use(self, position: Position, piece: str) -> str:
        return "carries water to the elders" if piece == Role.ORDERLY else ""
