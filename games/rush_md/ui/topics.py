"""The rules in our own words, for looking up."""

from collections.abc import Sequence

from engine import Topic
from engine.wording import count, listed, signed
from games.rush_md.box import DIFFICULTIES, Box, Numbers
from games.rush_md.hooks import Expansion, fullest_options
from games.rush_md.lineup import PackedBox
from games.rush_md.rules.asides import MOST_MARKS, MOST_RESUMES
from games.rush_md.rules.objectives import MEDALS

_MEDALS = (
    "Whatever the difficulty, you earn the medal of the hardest Objective that you meet, if its starting MP would "
    "have lasted."
)
_FETCH_AND_GIVE = (
    "It plays the placements that store what a patient lacks and give it to them. The panel's Cure button is one. "
    "If a teammate has meanwhile made it dearer, nothing is played."
)
_PUZZLES = (
    "Each exam and procedure is a small puzzle that only you see, with a text form. Misses cost placements, and with "
    "none left, or if you give up or pass, the action is lost. Undo never crosses a puzzle. Memory puzzles are played "
    "on trust."
)
_RESEARCH_TASKS = (
    "With the research option, each round shows a task, which earns Reputation if that round's discharges meet it."
)


def _minute(numbers: Numbers) -> str:
    solo, with_others, *_ = numbers.minutes.value
    solo_doctors, doctors, *_ = numbers.doctors.value
    return (
        f"A round is {with_others} minutes, or {solo} solo, and each is a turn for everyone at once. You have "
        f"{numbers.placements.value} placements, and {count(doctors, 'doctor')} (solo: {solo_doctors}). Each doctor, "
        f"each of the {numbers.nurses.value} shared nurses and each slot can be used "
        f"{count(numbers.uses.value, 'time')}. Effects are immediate, so the first to reach "
        "for something gets it. A pass can be taken back until the minute ends. In a minute you can take back "
        f"{MOST_RESUMES} passes and change {MOST_MARKS} marks."
    )


def evaluation(numbers: Numbers) -> str:
    return (
        "After the last minute every admitted patient is checked. One with every exam and exactly the right items is "
        f"discharged, for the Reputation of all their cards. Each surplus item costs {numbers.overtreatment.value} MP "
        "and keeps the patient in. Anything missing is one Medical Error: Stable turns Serious, Serious turns "
        f"Critical, and Critical dies, for {listed(numbers.errors.value)} MP."
    )


def epidemics(expansions: Sequence[Expansion]) -> str:
    text = (
        "A Contagious patient on taking a ward bed, or a Contagious diagnosis, puts an Epidemic card on that ward. "
        "Treat it like a patient. While it stays, everyone there who is not ready for discharge has a Medical Error"
    )
    protections = [expansion.protection for expansion in expansions if expansion.protection]
    if protections:
        text += f", unless they hold {listed(protections, 'or')}"
    return f"{text}."


def _targets(box: Box, card_set: str, difficulty: str) -> str:
    cards = [box.objectives[f"{card_set}-{seats}-{difficulty}"] for seats in "1234"]
    return ", ".join(f"{card.reputation}/{card.hospitalized}" for card in cards)


def _objectives(box: Box, core: Expansion, expansions: Sequence[Expansion]) -> str:
    sentences = ["Reputation and Hospitalized discharges to reach, for one to four players."]
    for difficulty in DIFFICULTIES:
        sentences.append(f"{MEDALS[difficulty]}: {_targets(box, core.objectives, difficulty)}.")
    for expansion in expansions:
        if expansion.objectives:
            for difficulty in DIFFICULTIES:
                targets = _targets(box, expansion.objectives, difficulty)
                sentences.append(f"{MEDALS[difficulty]}, with the {expansion.title}: {targets}.")
    sentences.append(f"You start with {listed(box.numbers.medical_points.value, 'or')} MP.")
    return " ".join(sentences)


def _objective_changes(box: Box) -> dict[str, str]:
    """Return a page for each number of players, which says what the options do to the Reputation needed."""
    pages = {}
    for index, team in enumerate(("solo", "for two", "for three", "for four")):
        lines = []
        for change in box.objective_changes.values():
            easy, harder = change.easy[index], change.harder[index]
            if easy != harder:
                lines.append(f"{change.title}: {signed(harder)} (Easy {signed(easy)})")
            elif harder:
                lines.append(f"{change.title}: {signed(harder)}")
        if lines:
            pages[f"Reputation needed {team}"] = "\n".join(["These options move the Reputation needed.", *lines])
    return pages


def _notation(expansions: Sequence[Expansion]) -> str:
    lines = [
        "A patient is #7, or a bed such as A1. Add doctor to use yours where a nurse would do.",
        "admit RRH · hospitalize #7 A · x-ray #7 (or any exam) · answer 3 · quit",
        "store white · donate · bank heart",
        "treat #7 · organs #7 · administer #7 · fetch #7 · give #7 white white · give #7 blood surgery · done",
    ]
    examples = [move for expansion in expansions for move in expansion.example_moves]
    if examples:
        lines.append(" · ".join(examples))
    lines.append("mark #7 · mark #7 off · pass · pass round · resume")
    return "\n".join(lines)


def topics(box: PackedBox) -> list[Topic]:
    core, *expansions = box.parts
    rules = {
        core.title: core.about(box),
        "A minute": _minute(box.numbers),
        "Fetch and give": _FETCH_AND_GIVE,
        "Puzzles": _PUZZLES,
        "Evaluation": evaluation(box.numbers),
        "Epidemics": epidemics(expansions),
        "Research Tasks": _RESEARCH_TASKS,
        "Objectives": _objectives(box, core, expansions),
        "Medals": _MEDALS,
        **_objective_changes(box),
    }
    actions = box.lineup(fullest_options(box.parts)).actions.values()
    return [
        *(Topic(title, "Rules", text) for title, text in rules.items()),
        Topic("Typing moves", "Notation", _notation(expansions)),
        *(Topic(action.title, "Action", action.about(box)) for action in actions),
        *(Topic(expansion.title, "Expansion", expansion.about(box)) for expansion in expansions),
    ]
