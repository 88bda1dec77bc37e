"""The end of a round: neglect, discharge and the shift change."""

from msgspec import Struct

from engine import Event
from engine.wording import count
from games.dice_hospital.patients import Colour, Patients, in_order, shown, untreated, without
from games.dice_hospital.state import Hospital, News, Position, State


class Outcome(Struct, frozen=True):
    """How a hospital's round ends. The panel shows the same one before Done."""

    worsening: Patients
    dying: Patients
    discharge_points: int
    empty_points: int
    administrator_points: int

    @property
    def points(self) -> int:
        return self.discharge_points + self.empty_points + self.administrator_points


def can_spare(position: Position, hospital: Hospital) -> Patients:
    card = position.box.administrators.get(hospital.administrator)
    if not card or card.duty != "spare":
        return ()
    return tuple(dict.fromkeys(p for p in hospital.beds if not p.treated and p.die is card.hue))


def administrator_points(position: Position, hospital: Hospital) -> int:
    if not (card := position.box.administrators.get(hospital.administrator)):
        return 0
    discharged = hospital.discharged
    earned = {
        "pair": discharged.count(card.hue) >= 2,
        "every-colour": len(set(discharged)) == len(Colour),
        "most": 0 < len(discharged) == max(len(other.discharged) for other in position.hospitals),
        "spare": False,
    }[card.duty]
    return card.points if earned else 0


def outcome(position: Position, hospital: Hospital, spared: Patients) -> Outcome:
    """Untreated patients worsen, and those who fall below 1 die."""
    numbers, steps = position.box.numbers, position.variant.neglect
    neglected = without((patient for patient in hospital.beds if not patient.treated), spared)
    dying = tuple(patient for patient in neglected if patient.value <= steps)
    return Outcome(
        worsening=tuple(patient for patient in neglected if patient.value > steps),
        dying=dying,
        discharge_points=(0, *numbers.discharge_points.value)[len(hospital.discharged)],
        empty_points=numbers.empty_hospital_points.value if len(dying) == len(hospital.beds) else 0,
        administrator_points=administrator_points(position, hospital),
    )


def worsenings(patients: Patients, steps: int) -> str:
    return ", ".join(f"{patient.label} → {patient.value - steps}" for patient in patients)


def _account(state: State, hospital: Hospital, end: Outcome) -> list[str]:
    lines = []
    if hospital.spared:
        lines.append(f"{shown(hospital.spared)} was spared")
    if end.worsening:
        lines.append(f"neglected {worsenings(end.worsening, state.variant.neglect)}")
    if end.dying:
        lines.append(f"{shown(end.dying)} died")
    discharged = len(hospital.discharged)
    lines.append(f"discharged {discharged}: +{end.discharge_points}" if discharged else "discharged nobody")
    if end.empty_points:
        lines.append(f"every bed is empty: +{end.empty_points}")
    if end.administrator_points:
        lines.append(f"{state.box.administrators[hospital.administrator].name}: +{end.administrator_points}")
    if end.points:
        lines.append(f"now {count(hospital.points + end.points, 'point')}")
    return lines


def _change_shift(state: State, hospital: Hospital, end: Outcome) -> Hospital:
    healed = tuple(untreated(patient.die, patient.value) for patient in hospital.beds if patient.treated)
    worsened = tuple(untreated(patient.die, patient.value - state.variant.neglect) for patient in end.worsening)
    state.bag.put(colour.word for colour in (*hospital.discharged, *(patient.die for patient in end.dying)))
    return Hospital(
        beds=in_order(healed + worsened + hospital.spared),
        improvements=hospital.improvements,
        administrator=hospital.administrator,
        blood_bags=hospital.blood_bags,
        fatalities=hospital.fatalities + len(end.dying),
        discharge_points=hospital.discharge_points + end.discharge_points,
        empty_points=hospital.empty_points + end.empty_points,
        administrator_points=hospital.administrator_points + end.administrator_points,
        news=News(
            healed=healed,
            worsened=worsened,
            discharged=len(hospital.discharged),
            died=len(end.dying),
            points=end.points,
        ),
    )


def close_round(state: State) -> list[Event]:
    ends = [(hospital, outcome(state, hospital, hospital.spared)) for hospital in state.hospitals]
    events = [Event(line, seat) for seat, (hospital, end) in enumerate(ends) for line in _account(state, hospital, end)]
    state.hospitals = [_change_shift(state, hospital, end) for hospital, end in ends]
    state.ambulances, state.loaded = (), 0
    return [Event(f"Round {state.round} ends", heading=True), *events]
