"""The position in words, shared by the panel and the pictures' text forms."""

from engine.game import Scoreboard
from engine.wording import count, signed
from games.dice_hospital.patients import Colour, labels, of_colour
from games.dice_hospital.rules.reports import dealt_reports, open_reports
from games.dice_hospital.rules.scoring import report_points, running_score
from games.dice_hospital.state import Hospital, Phase, View

TABLE = "table"
"""This is the subject of the picture that all players share."""
HOSPITALS = "hospitals"
"""This picture compares all the hospitals. A solo game has none."""

_SWATCHES = {Colour.RED: "🟥", Colour.YELLOW: "🟨", Colour.GREEN: "🟩"}
_NO_BREAK = "\u00a0"
_PHASE_NAMES = {
    Phase.OFFER: "The offer",
    Phase.LOADING: "Tied dice",
    Phase.INTAKE: "Intake",
    Phase.IMPROVEMENT: "Improvement",
    Phase.ACTIVATION: "Activation",
}


def hospital_subject(seat: int) -> str:
    return f"hospital-{seat + 1}"


def headline(view: View) -> str:
    if view.phase is Phase.SETUP:
        return "Set-up"
    if view.phase is Phase.OVER:
        return "Final score"
    return f"Round {view.round} of {view.box.numbers.rounds.value} · {_PHASE_NAMES[view.phase]}"


def scoreboard(view: View) -> Scoreboard:
    scores = tuple(running_score(view, hospital) for hospital in view.hospitals)
    unfiled = sum(report_points(view, report) for report in dealt_reports(view) if report.status != "filed")
    if not unfiled:
        return Scoreboard(scores)
    return Scoreboard(scores, remark=f"includes {signed(unfiled)} for unfiled reports")


def beds_line(view: View, hospital: Hospital) -> str:
    groups = []
    for colour in Colour:
        patients = of_colour(hospital.beds, colour)
        if patients:
            groups.append(f"{_SWATCHES[colour]}{_NO_BREAK}{labels(patients)}")
    occupants = "  ".join(groups) or "all empty"
    return f"Beds {len(hospital.beds)}/{view.box.numbers.beds.value}: {occupants}"


def tokens_line(view: View, hospital: Hospital) -> str:
    points = count(running_score(view, hospital), "point").replace("-", "−")
    fatalities = count(hospital.fatalities, "fatality", "fatalities")
    return f"{points} · {count(hospital.blood_bags, 'blood bag')} · {fatalities}"


def report_lines(view: View) -> list[str]:
    return [
        f"Report {report.place}, {report.card.name} ({report.status}): {report.card.needs} for {report.card.points}"
        for report in dealt_reports(view)
    ]


def open_report_facts(view: View) -> list[str]:
    """Return one short line that lists the open reports, or no line if there are none."""
    entries = []
    for report in open_reports(view):
        letters = "".join(colour.letter * report.card.wanted[colour] for colour in Colour)
        entries.append(_NO_BREAK.join([letters, f"({report.card.points})"]))
    if not entries:
        return []
    return [f"To file reports, discharge: {' · '.join(entries)}"]
