"""The choices that heal, each with its consequence. In every list, those that do the most come first."""

from engine import Choice, Menu
from engine.wording import count, listed
from games.dice_hospital.cards import Improvement
from games.dice_hospital.moves import Blood, Place, UseBonus
from games.dice_hospital.patients import Colour, Patient, Patients, describe_healing
from games.dice_hospital.rules import activation
from games.dice_hospital.rules.discharge import points_for_discharging
from games.dice_hospital.rules.healing import BLOOD_BAG_STEPS, beds_after_recolouring, department_groups
from games.dice_hospital.rules.neglect import would_die
from games.dice_hospital.state import Hospital, View

_FEW_GROUPS = 6
"""A card for several patients lists up to this many groups. Beyond that, ticking the patients is quicker."""


def has_many_groups(card: Improvement, groups: list[Patients]) -> bool:
    return card.patients > 1 and len(groups) > _FEW_GROUPS


def _discharged(group: Patients, steps: int) -> list[Patient]:
    return [patient for patient in group if steps >= patient.steps_to_discharge]


def _saved(view: View, group: Patients) -> list[Patient]:
    return [patient for patient in group if would_die(view, patient)]


def _merit(view: View, group: Patients, steps: int) -> tuple[int, ...]:
    """Rank a healing by lives saved, then discharges, then steps that count, and then nearness to going home."""
    useful_steps = sum(min(steps, patient.steps_to_discharge) for patient in group)
    values = sum(patient.value for patient in group)
    return len(_saved(view, group)), len(_discharged(group, steps)), useful_steps, values


def _best_first(view: View, groups: list[Patients], steps: int) -> list[Patients]:
    return sorted(groups, key=lambda group: _merit(view, group, steps), reverse=True)


def _gains(view: View, hospital: Hospital, group: Patients, steps: int) -> list[str]:
    """Name what the healing gains besides its steps."""
    gains = []
    if leaving := _discharged(group, steps):
        so_far = len(hospital.discharged)
        points = points_for_discharging(view, so_far + len(leaving)) - points_for_discharging(view, so_far)
        gains.append(f"scores {points}")
    if saved := _saved(view, group):
        gains.append(f"saves {count(len(saved), 'life', 'lives')}")
    return gains


def tick_menu(card: Improvement, patients: Patients, lead: str) -> Menu:
    choices = tuple(Choice(describe_healing([patient], card.steps), str(patient)) for patient in patients)
    return Menu(f"{card.name}: tick {card.patients} patients", choices, pick=card.patients, lead=lead)


def _placement_choice(view: View, hospital: Hospital, move: Place, has_bonus: bool) -> Choice:
    department = view.box.departments[move.department]
    details = _gains(view, hospital, move.group, department.steps)
    if has_bonus:
        details.append("★ bonus")
    label = f"{describe_healing(move.group, department.steps)} · {department.name}"
    return Choice(label, str(move), " · ".join(details))


def placement_choices(view: View, hospital: Hospital, moves: list[Place]) -> list[Choice]:
    """A placement that earns a specialist's bonus comes before any that does not."""
    with_bonus = {move for move in moves if activation.bonus_earned(view, hospital, move)}

    def merit(move: Place) -> tuple[bool, tuple[int, ...]]:
        return move in with_bonus, _merit(view, move.group, view.box.departments[move.department].steps)

    return [
        _placement_choice(view, hospital, move, move in with_bonus) for move in sorted(moves, key=merit, reverse=True)
    ]


def bonus_choices(view: View, hospital: Hospital, groups: list[Patients], steps: int) -> list[Choice]:
    choices = []
    for group in _best_first(view, groups, steps):
        label = " · ".join([describe_healing(group, steps), *_gains(view, hospital, group, steps)])
        choices.append(Choice(label, str(UseBonus(group))))
    return choices


def _blood_bag_cost(view: View) -> str:
    return f"gives up the bag's {count(view.box.numbers.blood_bag_points.value, 'point')}"


def blood_choices(view: View, hospital: Hospital) -> list[Choice]:
    groups: list[Patients] = [(patient,) for patient in dict.fromkeys(hospital.beds)]
    choices = []
    for group in _best_first(view, groups, BLOOD_BAG_STEPS):
        details = [*_gains(view, hospital, group, BLOOD_BAG_STEPS), _blood_bag_cost(view)]
        choices.append(Choice(describe_healing(group, BLOOD_BAG_STEPS), str(Blood(group[0])), " · ".join(details)))
    return choices


def _departments_opened(view: View, hospital: Hospital, patient: Patient, colour: Colour) -> list[str]:
    """Name the unused departments of that colour in which a free worker could heal the recoloured patient."""
    if not activation.free_workers(view, hospital):
        return []
    beds = beds_after_recolouring(hospital.beds, patient, colour)
    names = []
    for key in dict.fromkeys(activation.free_departments(view, hospital)):
        department = view.box.departments[key]
        if department.colour is not colour:
            continue
        if any(patient.recoloured(colour) in group for group in department_groups(department, beds)):
            names.append(department.name)
    return names


def recolour_choices(view: View, hospital: Hospital) -> list[Choice]:
    useful, others = [], []
    for patient in dict.fromkeys(hospital.beds):
        for colour in Colour:
            if colour is patient.colour:
                continue
            label, move = f"{patient.label} → {colour.word}", str(Blood(patient, colour))
            if opened := _departments_opened(view, hospital, patient, colour):
                useful.append(Choice(label, move, f"then fits {listed(opened)}"))
            else:
                others.append(Choice(label, move, "⚠️ opens no department that you can use now"))
    return useful + others
