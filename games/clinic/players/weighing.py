"""The hard player's way to choose among an expansion's offers by trying each."""

from games.clinic.moves import Extra
from games.clinic.offers import Offer
from games.clinic.pieces import Role
from games.clinic.players.forecast import Forecast
from games.clinic.players.sketch import Sketch
from games.clinic.rules import questions
from games.clinic.state import Clinic, State

_ALL_DOCTORS_BARRED = 10
_SOME_DOCTORS_BARRED = 1


def _barring_cost(clinic: Clinic, room: str) -> int:
    """Return the points to take off for doctors who may not treat in the room. The forecast overlooks them."""
    barred = [room in doctor.barred for doctor in clinic.everyone(Role.DOCTOR)]
    if all(barred):
        return _ALL_DOCTORS_BARRED
    if any(barred):
        return _SOME_DOCTORS_BARRED
    return 0


def best_by_forecast(state: State, seat: int, offers: list[Offer]) -> Offer:
    forecast = Forecast(state)

    def worth(offer: Offer) -> float:
        after = Sketch(state, seat).then()
        questions.answer(after.state, seat, Extra(offer.notation))
        room = offer.notation.split()[-1]
        return forecast(after.clinic) - _barring_cost(after.clinic, room)

    return max(offers, key=worth)
