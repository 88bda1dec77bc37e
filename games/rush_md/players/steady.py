"""A player with rules of thumb: the worst-off patient first, and no more admitted than there is time for."""

from collections.abc import Iterator

from games.rush_md.box import HOSPITALIZED
from games.rush_md.items import DRUGS, IV, PILLS, SYRINGE, plural_of
from games.rush_md.players import care
from games.rush_md.players.care import Idea
from games.rush_md.rules import needs
from games.rush_md.rules.admission import ADMIT, MOST_ADMITTED
from games.rush_md.rules.forecast import by_urgency
from games.rush_md.rules.placing import placements_ahead
from games.rush_md.rules.stores import stocking_move
from games.rush_md.state import WARD_BEDS, View

# Roughly how many placements each takes.
_PER_OUTPATIENT = 3
_PER_BED = 4
_PER_SIGN = 2.5
_PER_NEW_HOSPITALIZED = _PER_BED + 2 * _PER_SIGN

_MOST_HOSPITALIZED_AT_ONCE = 2
_LAST_MINUTE_TO_HOSPITALIZE = 2
_LOW_STOCK = 2


def _backlog(view: View) -> float:
    """Estimate the placements that the patients already admitted will take."""
    backlog = 0.0
    for patient in view.patients.values():
        if needs.lacks_anything(view, patient):
            backlog += _PER_BED if patient.pile == HOSPITALIZED else _PER_OUTPATIENT
            backlog += _PER_SIGN * len(needs.signs_due(view, patient))
    return backlog


def _mix_to_admit(view: View) -> str:
    # Admitting takes a placement itself.
    spare = placements_ahead(view) - _backlog(view) - 1
    most_hospitalized = 0
    if view.minute <= _LAST_MINUTE_TO_HOSPITALIZE:
        beds = len(WARD_BEDS) - sum(1 for patient in view.patients.values() if patient.pile == HOSPITALIZED)
        most_hospitalized = min(beds, _MOST_HOSPITALIZED_AT_ONCE)
    mix = ""
    for _ in range(MOST_ADMITTED):
        if mix.count("H") < most_hospitalized and spare >= _PER_NEW_HOSPITALIZED:
            mix += "H"
            spare -= _PER_NEW_HOSPITALIZED
        elif spare >= _PER_OUTPATIENT:
            mix = "R" + mix
            spare -= _PER_OUTPATIENT
    return mix


def _ideas(view: View, seat: int) -> Iterator[Idea]:
    """Yield what the player would like to do, the best first."""
    if mix := _mix_to_admit(view):
        yield Idea(ADMIT.move(mix), care.WHY_ADMIT)
    reserved = care.reserved_stock(view, seat)
    for patient in by_urgency(view):
        if not care.is_marked_by_another(patient, seat):
            yield from care.care_ideas(view, patient, reserved)
    for item in (*PILLS, SYRINGE, *DRUGS, IV):
        if view.stores[item] < _LOW_STOCK:
            yield Idea(stocking_move(item), f"{care.WHY_STOCK}. The stores are low on {plural_of(item)}")


def steady_move(view: View, seat: int) -> Idea:
    if view.deciding is not None:
        return care.answer_for_the_team(view)
    for move, why in _ideas(view, seat):
        if legal := care.legal_staffings(view, seat, move):
            return Idea(legal[0], why)
    return care.NOTHING_USEFUL
