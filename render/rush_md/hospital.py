"""The scene of the whole hospital, with each patient in their place."""

from collections.abc import Mapping, Sequence

from games.rush_md.box import deck_of
from games.rush_md.lineup import in_play
from games.rush_md.rules import needs
from games.rush_md.rules.forecast import Outlook
from games.rush_md.state import WARDS, Patient, View
from render import palette
from render.art.furniture import BED, CHAIR, DESK, DRIP, MONITOR, PLANT, SHELVES
from render.art.people import DOCTOR, NURSE, SURGEON
from render.canvas import HEIGHTS, SIZE, Area, Canvas
from render.rush_md.art import Art
from render.rush_md.bays import GAP, Bay
from render.rush_md.charts import WORSENS, bay_of
from render.rush_md.floor_plan import MARGIN, Plan, Room, plan_rooms
from render.rush_md.progress import HEAD, paint_head
from render.rush_md.rooms import STREET, paint_grounds, paint_plan
from render.rush_md.stores import SHELF, paint_shelf

_TOP = HEAD + MARGIN


def _beds(view: View, beds: Sequence[str], bays: Mapping[int, Bay]) -> list[Bay]:
    by_bed = {patient.bed: bays[patient.number] for patient in view.patients.values()}
    taken = [by_bed[bed] for bed in beds if bed in by_bed]
    if len(taken) == len(beds):
        return taken
    return [*taken, Bay(BED, tint=palette.MIST, free_beds=len(beds) - len(taken))]


def _ward(view: View, ward: str, bays: Mapping[int, Bay]) -> Room:
    beds = _beds(view, WARDS[ward], bays)
    epidemics = [bays[number] for number, epidemic in view.epidemics.items() if epidemic.bed == ward]
    if epidemics:
        return Room(f"Ward {ward} · epidemic", palette.YELLOW, (*beds, *epidemics), (SURGEON, DRIP, MONITOR))
    return Room(f"Ward {ward}", palette.TEAL, tuple(beds), (NURSE, DRIP, MONITOR, PLANT))


def rooms_of(art: Art, view: View, outlooks: Mapping[int, Outlook]) -> tuple[list[Room], list[Room]]:
    """Return the rooms that have beds, and those that have none."""
    bays = {number: bay_of(art, view, view.find(number), outlook) for number, outlook in outlooks.items()}

    def bays_of(patients: Sequence[Patient]) -> tuple[Bay, ...]:
        return tuple(bays[patient.number] for patient in patients)

    waiting = [patient for patient in view.patients.values() if needs.waits_for_bed(patient)]
    outpatients = [patient for patient in view.patients.values() if not patient.bed and patient not in waiting]
    rooms = [_ward(view, ward, bays) for ward in WARDS]
    clinics = []
    for expansion in in_play(view):
        if expansion.beds:
            beds = _beds(view, expansion.beds, bays)
            rooms.append(Room(expansion.title, palette.RUST, tuple(beds), (MONITOR, SURGEON, DRIP)))
        if clinic := art.clinics.get(type(expansion)):
            own = [patient for patient in outpatients if deck_of(patient.card) in clinic.decks]
            outpatients = [patient for patient in outpatients if patient not in own]
            clinics.append(Room(clinic.name, clinic.ink, bays_of(own), clinic.furniture))
    admission = Room("Admission", palette.BLUE, bays_of(waiting), (DESK, NURSE, PLANT, CHAIR))
    hall = Room("Outpatients", palette.GREEN, bays_of(outpatients), (DOCTOR, CHAIR, SHELVES, PLANT))
    return rooms, [admission, hall, *clinics]


def plan_hospital(rooms: Sequence[Room]) -> Plan:
    return plan_rooms(rooms, HEIGHTS[-1] - _TOP - SHELF - GAP)


def height_of(plan: Plan) -> int:
    height = _TOP + plan.height + SHELF + GAP
    if height + STREET <= SIZE:
        height += STREET
    return max(height, HEIGHTS.start)


def _paint_key(canvas: Canvas) -> None:
    """Say what the arrow means, in the banner's corner."""
    canvas.icon(WORSENS, SIZE - 150, 47, 40, palette.WHITE)
    canvas.paragraph("would worsen", Area(SIZE - 124, 10, 116, 72), ink=palette.WHITE)


def paint_hospital(view: View, title: str, plan: Plan, canvas: Canvas) -> None:
    shelf = Area(MARGIN, _TOP + plan.height, SIZE - 2 * MARGIN, SHELF)
    paint_grounds(canvas, HEAD, shelf.bottom + GAP)
    paint_head(canvas, view, title)
    headings = [bay.heading for placed in plan.rooms for bay in placed.room.bays if bay.heading]
    if any(heading.icon == WORSENS for heading in headings):
        _paint_key(canvas)
    paint_plan(canvas, plan, _TOP)
    paint_shelf(canvas, view, shelf)
