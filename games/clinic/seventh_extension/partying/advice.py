"""What the computer players make of a doctor with a flask."""

from games.clinic.offers import Offer
from games.clinic.players.advisor import Advisor
from games.clinic.players.estimates import Outlook
from games.clinic.seventh_extension.partying.state import flask_carriers
from games.clinic.state import Position

_FLASK_COST = 2


class FlaskAdvisor(Advisor):
    order = 10

    def prospects(self, outlook: Outlook) -> float:
        return -_FLASK_COST * len(flask_carriers(outlook.clinic))

    def explain_offer(self, position: Position, offer: Offer) -> str:
        return "Somebody must fall, so pick a mild patient and a short drop, with a psychiatry bed free for them."
