"""The position in words, shared by the panel and the pictures' text forms."""

from engine.wording import count
from games.dice_hospital.patients import Colour, shown
from games.dice_hospital.rules.reports import laid_out
from games.dice_hospital.state import Hospital, Phase, Position

TABLE = "table"
"""The shared picture's subject."""

_SWATCHES = "🟥🟨🟩"
_PHASES = {
    Phase.OFFER: "The offer",
    Phase.LOADING: "Tied dice",
    Phase.INTAKE: "Intake",
    Phase.IMPROVEMENT: "Improvement",
    Phase.ACTIVATION: "Activation",
}


def hospital_subject(seat: int) -> str:
    return f"hospital-{seat + 1}"


def headline(position: Position) -> str:
    if position.phase in _PHASES:
        return f"Round {position.round} of {position.box.numbers.rounds.value} · {_PHASES[position.phase]}"
    return "Set-up" if position.phase is Phase.SETUP else "Final score"


def beds_line(position: Position, hospital: Hospital) -> str:
    wards = [[patient for patient in hospital.beds if patient.colour is colour] for colour in Colour]
    patients = "  ".join(f"{swatch}\u00a0{shown(ward)}" for swatch, ward in zip(_SWATCHES, wards, strict=True) if ward)
    return f"Beds {len(hospital.beds)}/{position.box.numbers.beds.value}: {patients or 'all empty'}"


def tokens_line(hospital: Hospital) -> str:
    fatalities = count(hospital.fatalities, "fatality", "fatalities")
    return f"{count(hospital.points, 'point')} · {count(hospital.blood_bags, 'blood bag')} · {fatalities}"


def report_lines(position: Position) -> list[str]:
    return [
        f"Report {place}, {card.name} ({status}): {card.needs} for {card.points}"
        for place, card, status in laid_out(position)
    ]


def open_reports(position: Position) -> list[str]:
    """In one short line, if there are any."""
    wants = [
        f"{place}\u00a0{''.join(colour.letter * card.wanted[colour] for colour in Colour)}\u00a0({card.points})"
        for place, card, status in laid_out(position)
        if status == "open"
    ]
    return [f"Open reports: {' · '.join(wants)}"] if wants else []
