"""Each die's way through a round. No rule depends on it: it is kept for the pictures."""

from games.dice_hospital.patients import Patient, untreated, without
from games.dice_hospital.state import Hospital, Position, Way


def follow(position: Position, hospital: Hospital, before: Patient, after: Patient) -> None:
    """Extend the way of a patient who has been treated. Of dice that look alike, the first to be treated goes on."""
    if not position.keeps_ways:
        return
    ways = hospital.ways
    for index, way in enumerate(ways):
        if way.patient == before:
            hospital.ways = (*ways[:index], *ways[index + 1 :], Way(way.start, after))
            return
    hospital.ways = (*ways, Way(before.value, after))


def ways_at_shift_change(position: Position, hospital: Hospital) -> tuple[Way, ...]:
    """Return where every patient of the round ended, in the die's own colour. One who died is below 1."""
    if not position.keeps_ways:
        return ()
    ways = [Way(start, patient.recoloured(patient.die)) for start, patient in hospital.ways]
    ways += [Way(patient.value, patient) for patient in hospital.spared]
    for patient in without(hospital.untreated_patients(), hospital.spared):
        ways.append(Way(patient.value, untreated(patient.die, patient.value - position.variant.neglect)))
    return tuple(ways)
