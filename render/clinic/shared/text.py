"""The shared pictures' text forms."""

from collections.abc import Sequence

from engine.wording import count, listed
from games.clinic.goals import goal_lines
from games.clinic.medals import solo_target
from games.clinic.pieces import LEVELS, Role, name_of
from games.clinic.rules.rooms import functional_rooms
from games.clinic.rules.setup import bonus_words
from games.clinic.state import Clinic, View
from games.clinic.ui.outlook import rooms_for
from games.clinic.ui.summary import people_words, scoreboard, tracks_line


def fees_line(view: View) -> str:
    fees = zip(LEVELS, view.box.business.fees.value, strict=True)
    return f"Fees: {', '.join(f'{colour} ${fee}' for colour, fee in fees)}"


def university_text(view: View) -> list[str]:
    prices = view.box.prices
    doctors = []
    for index, level in enumerate(view.university):
        if level is None:
            continue
        doctor = f"place {index + 1} {LEVELS[level]} ${prices.doctors.value[index]}"
        if item := view.university_items[index]:
            doctor += f" {item}"
        doctors.append(doctor)
    return [
        f"University: {', '.join(doctors) or 'empty'}",
        f"{count(view.nurses, 'nurse')} at ${prices.nurse.value}",
        f"{count(view.supply[Role.ORDERLY], 'orderly', 'orderlies')} at ${prices.orderly.value}",
    ]


def own_text(view: View) -> list[str]:
    if view.seat is None:
        return []
    clinic = view.clinics[view.seat]
    served = [service for service in view.services if rooms_for(view, clinic, service)]
    return [
        f"You have {people_words(clinic.people) if clinic.people else 'nobody'}",
        f"You have a working room for {listed(served) if served else 'no service'}",
    ]


def actions_line(view: View, names: Sequence[str]) -> str:
    return "; ".join(f"{names[seat]} chose {view.clinics[seat].actions[-1].title()}" for seat in view.order)


def supply_text(view: View) -> list[str]:
    lines = []
    if view.bonus_tiles:
        lines.append(f"Bonus tiles: {listed(bonus_words(view, tile) for tile in view.bonus_tiles)}")
    lines.append(f"Supply: {', '.join(_stock(view, piece) for piece in view.supply)}")
    return lines


def _stock(view: View, piece: str) -> str:
    sold = " (sold this round)" if piece in view.sold else ""
    return f"{name_of(piece)} {view.supply[piece]}{sold}"


def census_words(view: View, clinic: Clinic) -> str:
    rooms = count(len(functional_rooms(view, clinic)), "working room")
    people = [count(len(clinic.everyone(role)), role) for role in (Role.DOCTOR, Role.NURSE, Role.PATIENT)]
    return " · ".join((rooms, *people))


def clinics_text(view: View, names: Sequence[str]) -> list[str]:
    scores = scoreboard(view).scores
    lines = []
    for seat in view.order:
        clinic = view.clinics[seat]
        facts = [count(scores[seat], "point"), tracks_line(clinic), count(len(clinic.modules), "module")]
        facts.append(census_words(view, clinic))
        if clinic.actions:
            facts.append(f"chose {listed(clinic.actions)}")
        lines.append(f"Seat {seat + 1}, {names[seat]}: {' · '.join(facts)}")
    if view.seats == 1:
        lines.append(f"Target: {solo_target(view)}")
        lines += goal_lines(view)
    return lines
