"""The computer players' reasons for walking the dog. They always take the proposal."""

from games.clinic.offers import Offer
from games.clinic.players.advisor import Advisor
from games.clinic.seventh_extension.poor_taste.state import DogNumbers
from games.clinic.state import Position


class DogAdvisor(Advisor):
    def explain_offer(self, position: Position, offer: Offer) -> str:
        way = offer.notation.split()[1]
        if way == "stays":
            return "The dog takes no time if it stays."
        if way == "statue":
            points = position.box.numbers_of(DogNumbers).poop_points.value
            return f"By way of the statue, the dog scores {points} points."
        return f"The dog waits in {way}."
