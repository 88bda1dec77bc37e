"""Shift change: each hospital's outcome is announced and takes effect, and the table is reset for the next round."""

from engine import Event
from engine.goals import NO_GOAL
from engine.wording import count
from games.dice_hospital.patients import in_order, labels, untreated
from games.dice_hospital.rules.discharge import Outcome, outcome_of
from games.dice_hospital.rules.neglect import describe_worsening
from games.dice_hospital.rules.scoring import score
from games.dice_hospital.rules.ways import ways_at_shift_change
from games.dice_hospital.state import Hospital, News, Shift, State


def _describe(state: State, hospital: Hospital, outcome: Outcome) -> list[str]:
    lines = []
    if hospital.spared:
        lines.append(f"{labels(hospital.spared)} was spared")
    if outcome.worsening:
        lines.append(f"neglected {describe_worsening(state, outcome.worsening)}")
    if outcome.dying:
        lines.append(f"{labels(outcome.dying)} died")
    if hospital.discharged:
        lines.append(f"discharged {len(hospital.discharged)}: +{outcome.discharge_points}")
    else:
        lines.append("discharged nobody")
    if outcome.empty_points:
        lines.append(f"every bed is empty: +{outcome.empty_points}")
    if outcome.administrator_points:
        lines.append(f"{state.box.administrators[hospital.administrator].name}: +{outcome.administrator_points}")
    return lines


def _next_shift(state: State, hospital: Hospital, outcome: Outcome) -> Hospital:
    """Workers come back, and patients count as untreated again and regain their own colours."""
    healed = tuple(untreated(patient.die, patient.value) for patient in hospital.beds if patient.treated)
    worsened = tuple(untreated(patient.die, patient.value - state.variant.neglect) for patient in outcome.worsening)
    return Hospital(
        beds=in_order(healed + worsened + hospital.spared),
        improvements=hospital.improvements,
        administrator=hospital.administrator,
        blood_bags=hospital.blood_bags,
        fatalities=hospital.fatalities + len(outcome.dying),
        discharge_points=hospital.discharge_points + outcome.discharge_points,
        empty_points=hospital.empty_points + outcome.empty_points,
        administrator_points=hospital.administrator_points + outcome.administrator_points,
        news=News(
            healed=healed,
            worsened=worsened,
            discharged=len(hospital.discharged),
            died=len(outcome.dying),
            points=outcome.points,
            placed=hospital.placed if state.keeps_ways else (),
            ways=ways_at_shift_change(state, hospital),
        ),
    )


def close_round(state: State) -> list[Event]:
    """The discharged and the dead go back to the bag, and every hospital begins its next shift."""
    events = [Event(f"Round {state.round} ends", heading=True)]
    # No hospital is replaced until all are scored, because an administrator may compare their discharges.
    next_hospitals = []
    for seat, hospital in enumerate(state.hospitals):
        outcome = outcome_of(state, hospital, hospital.spared)
        events += [Event(line, seat) for line in _describe(state, hospital, outcome)]
        state.bag.put(colour.word for colour in hospital.discharged)
        state.bag.put(patient.die.word for patient in outcome.dying)
        next_hospital = _next_shift(state, hospital, outcome)
        if outcome.points:
            total = count(score(state, next_hospital), "point").replace("-", "−")
            events.append(Event(f"now {total}", seat))
        next_hospitals.append(next_hospital)
    if state.goal != NO_GOAL:
        state.shifts += (Shift.of(state.hospitals[0]),)
    state.hospitals = next_hospitals
    state.ambulances = ()
    state.loaded = 0
    return events
