"""The rules in our own words, for looking up."""

from engine import Topic
from engine.wording import listed
from games.rush_md.assembly import PARTS
from games.rush_md.box import DIFFICULTIES, Box

_EVERYTHING = {"icu": "on", "maternity": "on", "dental": "on", "research": "on", "department": "expanded"}
_NOTATION = """A patient is #7, or a bed such as A1. Add doctor to use yours where a nurse would do.
admit RRH · hospitalize #7 A · x-ray #7 (or any exam) · answer 3 · quit
store white · donate · bank heart
treat #7 · organs #7 · administer #7 · fetch #7 · give #7 white white · give #7 blood surgery · done
accept #7 · stabilize #7 · transfer #7 B · deliver #7
mark #7 · pass · pass round · resume"""


def _rules(box: Box) -> dict[str, str]:
    n = box.numbers
    return {
        "A minute": f"A round is {n.minutes.value[1]} minutes, or {n.minutes.value[0]} solo, and each is a turn for "
        f"everyone at once. You have {n.placements.value} placements. Your doctor (solo: two), each of the "
        f"{n.nurses.value} shared nurses and each slot can be used {n.uses.value} times. Effects are immediate, so "
        "the first to reach for something gets it. A pass can be taken back until the minute ends.",
        "Fetch and give": "It proposes the placements that store what a patient lacks and give it to them, and plays "
        "them when you confirm. If a teammate has meanwhile made it dearer, nothing is played.",
        "Puzzles": "Each exam and procedure is a small puzzle that only you see, with a text form. Misses cost "
        "placements, and with none left, or if you give up or pass, the action is lost. Undo never crosses a puzzle. "
        "Memory puzzles are played on trust.",
        "Evaluation": "After the last minute every admitted patient is checked. One with every exam and exactly the "
        f"right items is discharged, for the Reputation of all their cards. Each surplus item costs "
        f"{n.overtreatment.value} MP and keeps the patient in. Anything missing is one Medical Error: Stable turns "
        f"Serious, Serious turns Critical, and Critical dies, for {listed(n.errors.value)} MP.",
        "Epidemics": "A Contagious patient on taking a ward bed, or a Contagious diagnosis, puts an Epidemic card on "
        "that ward. Treat it like a patient. While it stays, everyone there who is not ready for discharge has a "
        "Medical Error, unless they hold a Stability token.",
        "Research Tasks": "With the research option, each round shows a task, which earns Reputation if that round's "
        "discharges meet it.",
        "Objectives": "Reputation and Hospitalized discharges to reach, for one to four players. "
        + " ".join(
            f"{level.title()}{', with the ICU' * (cards == 'icu')}: "
            + ", ".join(
                f"{(one := box.objectives[f'{cards}-{p}-{level}']).reputation}/{one.hospitalized}" for p in "1234"
            )
            + "."
            for cards in ("base", "icu")
            for level in DIFFICULTIES
        )
        + f" You start with {listed(n.medical_points.value, 'or')} MP.",
    }


def topics(box: Box) -> list[Topic]:
    base, *expansions = PARTS
    return [
        Topic(base.title, "Rules", base.about(box)),
        *(Topic(title, "Rules", text) for title, text in _rules(box).items()),
        Topic("Typing moves", "Notation", _NOTATION),
        *(Topic(action.title, "Action", action.about(box)) for part in PARTS for action in part.actions(_EVERYTHING)),
        *(Topic(part.title, "Expansion", part.about(box)) for part in expansions),
    ]
