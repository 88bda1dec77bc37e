"""The pictures' text forms. A game can be played from them alone."""

from collections.abc import Sequence

from engine.wording import count, listed
from games.clinic import pieces
from games.clinic.goals import goal_lines
from games.clinic.hooks import in_play
from games.clinic.pieces import LEVELS, OUTSIDE, Role, name_of
from games.clinic.plot import above, floor_of
from games.clinic.rules.parking import free_places, lot_size
from games.clinic.rules.rooms import lacks, triage_works
from games.clinic.rules.scoring import result, solo_target
from games.clinic.rules.setup import bonus_words
from games.clinic.state import Clinic, Phase, View
from games.clinic.ui.summary import book_lines, crowd, tracks_line


def book_text(view: View) -> list[str]:
    prices = view.box.prices
    doctors = [
        f"place {place + 1} {LEVELS[level]} ${prices.doctors.value[place]} {view.university_items[place]}".strip()
        for place, level in enumerate(view.university)
        if level is not None
    ]
    return [
        *book_lines(view),
        f"University: {', '.join(doctors) or 'empty'}",
        f"{count(view.nurses, 'nurse')} at ${prices.nurse.value}",
        f"{count(view.supply[Role.ORDERLY], 'orderly', 'orderlies')} at ${prices.orderly.value}",
    ]


def supply_text(view: View, names: Sequence[str]) -> list[str]:
    if view.phase is Phase.OVER:
        final = result(view)
        scores = [
            f"{name}: {count(final.scores[seat], 'point')}{', winner' * (seat in final.winners)}"
            for seat, name in enumerate(names)
        ]
        return [*scores, *filter(None, [final.remark])]
    lines = [
        f"Seat {seat + 1}, {names[seat]}: {tracks_line(clinic := view.clinics[seat])}"
        + (f" · chose {listed(clinic.actions)}" if clinic.actions else "")
        for seat in view.order
    ]
    lines += [f"Target: {solo_target(view)}", *goal_lines(view)] if view.seats == 1 else []
    lines += (
        [f"Bonus tiles: {listed(bonus_words(view, tile) for tile in view.bonus_tiles)}"] if view.bonus_tiles else []
    )
    stock = (
        f"{name_of(piece)} {left}{' (sold this round)' * (piece in view.sold)}" for piece, left in view.supply.items()
    )
    return [*lines, f"Supply: {', '.join(stock)}"]


def _module_line(view: View, clinic: Clinic, space: str) -> str:
    piece = clinic.modules[space]
    notes = [name_of(piece)]
    if piece == pieces.TREATMENT:
        notes.append(f"needs {listed(missing)}" if (missing := lacks(view, clinic, space)) else "functional")
    elif piece == pieces.TRIAGE and not triage_works(clinic):
        notes.append("needs an entrance")
    notes += [f"over the {name_of(clinic.modules[above(space, -1)])}"] if floor_of(space) else []
    notes += [f"entrance {entrance}" for entrance in clinic.entrances if entrance[:2] == space]
    notes += ["conveyor"] * (space in clinic.conveyors) + ["helipad"] * (space in clinic.helipads)
    people = crowd(person for person in clinic.people if person.at == space)
    return f"{space}: {', '.join(notes)}" + (f"; {people}" if people else "")


def floor_text(view: View, seat: int, floor: int) -> list[str]:
    clinic = view.clinics[seat]
    lines = [_module_line(view, clinic, space) for space in sorted(clinic.modules) if floor_of(space) == floor]
    if floor:
        return lines or ["Nothing is built here"]
    lines += [
        f"{space}: garden; {crowd(clinic.everyone(Role.PATIENT, space))}".rstrip("; ") for space in clinic.gardens
    ]
    lines += [
        f"{lot}: parking lot, {clinic.cars.count(lot)} of {lot_size(view, clinic, lot)} cars" for lot in clinic.lots
    ]
    return [
        f"{tracks_line(clinic)} · a plot from A1 to {view.plot.ground[-1]}",
        *lines,
        f"Outside and in pre-admissions: {crowd(one for one in clinic.people if one.at == OUTSIDE) or 'nobody'}",
        f"Cars on streets: {' '.join(car for car in clinic.cars if car not in clinic.lots) or 'none'}",
        *(f"{kind.title()} at {street}" for street, kind in clinic.vehicles.items()),
        *(note for one in in_play(view) for note in one.notes(view, clinic)),
        f"Free to park: {' '.join(free_places(view, clinic)) or 'nowhere'}",
    ]
