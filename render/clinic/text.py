"""The pictures' text forms. A game can be played from them alone."""

from collections.abc import Iterable, Sequence

from engine.wording import count, listed
from games.clinic import pieces
from games.clinic.goals import goal_lines
from games.clinic.hooks import in_play
from games.clinic.pieces import LEVELS, OUTSIDE, Role, name_of
from games.clinic.plot import below, floor_of, space_of
from games.clinic.rules.parking import free_places, lot_size
from games.clinic.rules.rooms import lacks, triage_works
from games.clinic.rules.scoring import result, solo_target
from games.clinic.rules.setup import bonus_words
from games.clinic.state import Clinic, Phase, View
from games.clinic.ui.summary import book_lines, people_words, tracks_line


def _joined(separator: str, entries: Iterable[str], if_empty: str) -> str:
    return separator.join(entries) or if_empty


# The appointment book and the university


def book_text(view: View) -> list[str]:
    prices = view.box.prices
    return [
        *book_lines(view),
        f"University: {_joined(', ', _university(view), if_empty='empty')}",
        f"{count(view.nurses, 'nurse')} at ${prices.nurse.value}",
        f"{count(view.supply[Role.ORDERLY], 'orderly', 'orderlies')} at ${prices.orderly.value}",
    ]


def _university(view: View) -> list[str]:
    doctors = []
    for index, level in enumerate(view.university):
        if level is None:
            continue
        doctor = f"place {index + 1} {LEVELS[level]} ${view.box.prices.doctors.value[index]}"
        if item := view.university_items[index]:
            doctor += f" {item}"
        doctors.append(doctor)
    return doctors


# The tracks and the supply


def supply_text(view: View, names: Sequence[str]) -> list[str]:
    if view.phase is Phase.OVER:
        return _final_scores(view, names)
    lines = [_seat_line(view, seat, names[seat]) for seat in view.order]
    if view.seats == 1:
        lines.append(f"Target: {solo_target(view)}")
        lines += goal_lines(view)
    if view.bonus_tiles:
        lines.append(f"Bonus tiles: {listed(bonus_words(view, tile) for tile in view.bonus_tiles)}")
    lines.append(f"Supply: {', '.join(_stock(view, piece) for piece in view.supply)}")
    return lines


def _final_scores(view: View, names: Sequence[str]) -> list[str]:
    final = result(view)
    lines = []
    for seat, name in enumerate(names):
        line = f"{name}: {count(final.scores[seat], 'point')}"
        if seat in final.winners:
            line += ", winner"
        lines.append(line)
    if final.remark:
        lines.append(final.remark)
    return lines


def _seat_line(view: View, seat: int, name: str) -> str:
    clinic = view.clinics[seat]
    line = f"Seat {seat + 1}, {name}: {tracks_line(clinic)}"
    if clinic.actions:
        line += f" · chose {listed(clinic.actions)}"
    return line


def _stock(view: View, piece: str) -> str:
    sold = " (sold this round)" if piece in view.sold else ""
    return f"{name_of(piece)} {view.supply[piece]}{sold}"


# A clinic's floors


def floor_text(view: View, seat: int, floor: int) -> list[str]:
    clinic = view.clinics[seat]
    modules = [_module_line(view, clinic, space) for space in sorted(clinic.modules) if floor_of(space) == floor]
    if floor == 0:
        heading = f"{tracks_line(clinic)} · a plot from A1 to {view.plot.ground[-1]}"
        return [heading, *modules, *_open_ground_lines(view, clinic), *_outside_lines(view, clinic)]
    if not modules:
        return ["Nothing is built here"]
    return modules


def _space_line(clinic: Clinic, space: str, description: str) -> str:
    """Describe a space, and then whoever is in it."""
    people = [person for person in clinic.people if person.at == space]
    if people:
        return f"{space}: {description}; {people_words(people)}"
    return f"{space}: {description}"


def _module_line(view: View, clinic: Clinic, space: str) -> str:
    piece = clinic.modules[space]
    notes = [name_of(piece)]
    if piece == pieces.TREATMENT:
        missing = lacks(view, clinic, space)
        notes.append(f"needs {listed(missing)}" if missing else "working")
    elif piece == pieces.TRIAGE and not triage_works(clinic):
        notes.append("needs an entrance")
    if floor_of(space) > 0:
        notes.append(f"over the {name_of(clinic.modules[below(space)])}")
    notes += [f"entrance {entrance}" for entrance in clinic.entrances if space_of(entrance) == space]
    if space in clinic.conveyors:
        notes.append("conveyor")
    if space in clinic.helipads:
        notes.append("helipad")
    return _space_line(clinic, space, ", ".join(notes))


def _open_ground_lines(view: View, clinic: Clinic) -> list[str]:
    lines = [_space_line(clinic, garden, "garden") for garden in clinic.gardens]
    for lot in clinic.lots:
        lines.append(f"{lot}: parking lot, {clinic.cars.count(lot)} of {lot_size(view, clinic, lot)} cars")
    return lines


def _outside_lines(view: View, clinic: Clinic) -> list[str]:
    waiting = [person for person in clinic.people if person.at == OUTSIDE]
    street_cars = [car for car in clinic.cars if car not in clinic.lots]
    lines = [
        f"Outside and in pre-admissions: {people_words(waiting) if waiting else 'nobody'}",
        f"Cars on streets: {_joined(' ', street_cars, if_empty='none')}",
    ]
    lines += [f"{kind.title()} at {street}" for street, kind in clinic.vehicles.items()]
    for expansion in in_play(view):
        lines += expansion.notes(view, clinic)
    lines.append(f"Free to park: {_joined(' ', free_places(view, clinic), if_empty='nowhere')}")
    return lines
