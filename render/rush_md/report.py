"""The picture of an evaluation: who died, who worsened, and who went home."""

import re

from engine.wording import signed
from games.rush_md.box import CONDITIONS
from games.rush_md.rules.evaluation import DIED, DISCHARGED, WORSENED
from games.rush_md.state import Verdict, View
from render import palette
from render.art.furniture import BED_WITH_PATIENT, DRIP, MONITOR, PLANT
from render.art.outdoors import BUSH, HEADSTONE, HOUSE, TREE
from render.art.people import CURED, DOCTOR, NURSE
from render.art.tokens import HEART, STAR
from render.boards import paint_banner
from render.canvas import HEIGHTS, SIZE, Canvas
from render.palette import Ink
from render.rush_md.bays import Bay, Entry, Heading
from render.rush_md.charts import BLANKETS, named
from render.rush_md.floor_plan import MARGIN, Plan, Room, plan_rooms
from render.rush_md.progress import HEAD, paint_progress
from render.rush_md.rooms import STREET, paint_grounds, paint_plan
from render.rush_md.supplies import CLIPBOARD

_TOP = HEAD + MARGIN
_CLOTHES = (palette.PINK, palette.BLUE, palette.YELLOW, palette.VIOLET, palette.TEAL)


def _phrases(words: str) -> list[str]:
    """Split the words where a row may end, which is never between a number and what it counts."""
    return re.findall(r"(?:\(?\d+ )?\S+", words)


def _cause(words: str) -> list[Entry]:
    """Return words that a crowded picture does without."""
    return [Entry(None, word, "") for word in _phrases(words)]


def _heading(words: str, ink: Ink, icon: str = "") -> Heading:
    return Heading(words, words, ink, icon)


def _bay(verdict: Verdict) -> Bay:
    """Return the verdict as a figure with a chart. Its subject is a patient's number and name, or a task's name."""
    numbered = re.match(r"#(\d+)", verdict.subject)
    label = numbered[0] if numbered else verdict.subject
    number = int(numbered[1]) if numbered else 0
    outcome, _, cause = verdict.words.partition(": ")
    figures = []
    if verdict.reputation:
        figures.append(named(STAR, signed(verdict.reputation)))
    if verdict.points:
        figures.append(named(HEART, f"{signed(verdict.points)} MP"))

    figure, tint = CLIPBOARD, palette.PINK
    if verdict.words == DISCHARGED:
        tint = _CLOTHES[number % len(_CLOTHES)]
        figure, heading, entries = CURED, _heading(label, palette.GREEN), figures
    elif verdict.words.startswith(DIED):
        figure, heading, entries = HEADSTONE, _heading(f"{label} died", palette.RED, "skull"), _cause(cause) + figures
    elif verdict.words.startswith(WORSENED):
        tint = BLANKETS[CONDITIONS.index(outcome.removeprefix(WORSENED).lower())]
        figure, heading, entries = BED_WITH_PATIENT, _heading(f"{label} {outcome}", tint), _cause(cause) + figures
    else:
        heading = _heading(label, palette.ORANGE if verdict.points else palette.LINEN)
        entries = [*(named(None, word) for word in _phrases(outcome)), *figures]
    return Bay(figure, heading, tuple(entries), tint, number, urgency=-verdict.points)


def plan_report(view: View) -> Plan:
    bays = [_bay(verdict) for verdict in view.report]
    earned = sum(verdict.reputation for verdict in view.report if verdict.words == DISCHARGED)
    places = {
        CURED: Room(f"Went home · {signed(earned)} Reputation", palette.GREEN, (), (HOUSE, TREE, BUSH), outdoors=True),
        BED_WITH_PATIENT: Room("Worsened", palette.ORANGE, (), (MONITOR, NURSE, DRIP)),
        HEADSTONE: Room("Died", palette.SLATE, (), (TREE, BUSH), outdoors=True),
        CLIPBOARD: Room("Also", palette.BLUE, (), (DOCTOR, PLANT)),
    }
    rooms = [room._replace(bays=tuple(bay for bay in bays if bay.figure == figure)) for figure, room in places.items()]
    return plan_rooms([room for room in rooms if room.bays], HEIGHTS[-1] - _TOP)


def report_height(plan: Plan) -> int:
    height = _TOP + plan.height
    if height + STREET <= SIZE:
        height += STREET
    return max(height, HEIGHTS.start)


def paint_report(view: View, title: str, plan: Plan, canvas: Canvas) -> None:
    paint_grounds(canvas, HEAD, _TOP + plan.height)
    paint_banner(canvas, title, view.evaluated, view.box.numbers.rounds.value)
    paint_progress(canvas, view)
    paint_plan(canvas, plan, _TOP)
