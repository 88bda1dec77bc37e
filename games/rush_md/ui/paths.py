"""The paths of the panel's further steps."""

from games.rush_md.moves import FETCH, Move
from games.rush_md.rules import fetching
from games.rush_md.state import Patient, View

PASS = "pass"
STOCK = "stock"
TEXT = "text"


def patient(patient: Patient) -> str:
    return f"#{patient.number}"


def patients_from(start: int) -> str:
    return f"patients {start}"


def patient_at(view: View, path: str) -> Patient | None:
    return next((each for each in view.patients_and_epidemics() if patient(each) == path), None)


def fetch_at(view: View, seat: int, path: str) -> Move | None:
    """Return the fetch that a path names, if it is still legal."""
    if path.startswith(FETCH):
        for each in view.patients_and_epidemics():
            for move in fetching.legal_fetches(view, seat, each):
                if str(move) == path:
                    return move
    return None
