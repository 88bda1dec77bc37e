"""How Partying shows in the pictures."""

from types import MappingProxyType

from games.clinic.pieces import OUTSIDE
from games.clinic.seventh_extension.partying.state import FLASK, flask_carriers
from games.clinic.state import Clinic
from render import palette
from render.clinic.drawing import Drawing, Look, Sign, Waiting

_FLASK = Look("Flask", "bottle_wine", palette.RED)


def _has_flask(clinic: Clinic, place: str) -> bool:
    return any(doctor.at == place for doctor in flask_carriers(clinic))


class FlaskDrawing(Drawing):
    layer = 70
    looks = MappingProxyType({FLASK: _FLASK})

    def signs(self, clinic: Clinic, space: str) -> list[Sign]:
        if _has_flask(clinic, space):
            return [Sign(_FLASK.icon, _FLASK.ink)]
        return []

    def waiting(self, clinic: Clinic) -> list[Waiting]:
        if _has_flask(clinic, OUTSIDE):
            return [Waiting(_FLASK.icon, _FLASK.name)]
        return []


DRAWING = FlaskDrawing()
