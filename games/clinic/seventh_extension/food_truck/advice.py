"""How the computer players buy food trucks and allow for lunch."""

from games.clinic.offers import Offer, Question
from games.clinic.pieces import RED
from games.clinic.players.advisor import Advisor
from games.clinic.players.cars import best_offer
from games.clinic.players.consulting import own_offers
from games.clinic.players.estimates import Case, Outlook
from games.clinic.players.weighing import best_by_forecast
from games.clinic.seventh_extension.food_truck.goal import ONE_TRUCK
from games.clinic.seventh_extension.food_truck.state import TRUCK, TruckNumbers, lunch, trucks_of
from games.clinic.state import Clinic, Phase, Position, State

_CROWD = 5
"""The easy player buys a truck for a clinic with more people than this."""


class TruckAdvisor(Advisor):
    order = 40

    def easy_takes(self, position: Position, clinic: Clinic) -> bool:
        return len(clinic.people) > _CROWD and position.goal != ONE_TRUCK.key

    def hard_answer(self, state: State, seat: int, question: Question) -> Offer:
        if question.offers[0].verb == TRUCK:
            return best_offer(state, state.clinics[seat], question.offers)
        return best_by_forecast(state, seat, question.offers)

    def hire_extra(self, state: State, seat: int) -> Offer | None:
        offers = own_offers(self, state, seat)
        if not offers or state.goal == ONE_TRUCK.key:
            return None
        return best_offer(state, state.clinics[seat], offers)

    def expected_cases(self, outlook: Outlook, cases: list[Case]) -> list[Case]:
        """Worsen the mildest cases, unless lunch is over."""
        position = outlook.position
        if position.phase is Phase.MOVE:
            return cases
        worsen = lunch(outlook.staff.size, trucks_of(outlook.clinic), position.box).worsen
        spared = max(0, len(cases) - worsen)
        worsened = [(min(RED, level + 1), service) for level, service in cases[spared:]]
        return sorted(cases[:spared] + worsened, reverse=True)

    def prospects(self, outlook: Outlook) -> float:
        box = outlook.position.box
        numbers = box.numbers_of(TruckNumbers)
        rounds = outlook.position.rounds_left + 1
        trucks = trucks_of(outlook.clinic)
        eaters = outlook.staff.size
        if rounds > 1:
            # Somebody more will be hired.
            eaters += 1
        queue = lunch(eaters, trucks, box)
        truck_worth = numbers.truck_points.value + rounds * numbers.truck_income.value * outlook.dollar
        lunch_cost = queue.time / box.score.time_per_point.value + queue.popularity + queue.worsen / 2
        return trucks * truck_worth - rounds * lunch_cost

    def explain_offer(self, position: Position, offer: Offer) -> str:
        if offer.verb == TRUCK:
            numbers = position.box.numbers_of(TruckNumbers)
            income = numbers.truck_income.value
            return f"Add trucks as you hire, away from building sites: each shortens lunch and earns ${income} a round."
        if offer.verb == "lunch":
            return "All staff eat before anyone walks, so add trucks as you hire, or the queue costs time."
        return "Pick a patient whom you can still cure one colour worse, who then pays more, and never a red one."

    def name_purchase(self, notation: str) -> str:
        return "a food truck" if notation.startswith(TRUCK) else ""
