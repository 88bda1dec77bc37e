"""The computer players' reasons for walking the dog. They always take the proposal."""

from games.clinic.offers import Offer
from games.clinic.players.advisor import Advisor
from games.clinic.seventh_extension.poor_taste.state import DogNumbers
from games.clinic.state import Position


class DogAdvisor(Advisor):
    def explain_offer(self, position: Position, offer: Offer) -> str:
        way = offer.notation.split()[1]
        if way == "stays":
            return "Each step of the dog costs time and only the statue scores, so without that walk let it stay."
        if way == "statue":
            points = position.box.numbers_of(DogNumbers).poop_points.value
            return f"Walk the dog past the statue whenever the way is short: each visit scores {points} points."
        return f"Each step costs time, so move the dog to {way} only if that shortens its next walk to the statue."
