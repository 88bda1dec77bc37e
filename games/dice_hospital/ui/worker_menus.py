"""The menus that place workers. A crowded hospital folds some choices away, so that the panel stays short."""

from engine import Choice, Menu
from engine.choices import MENU_WIDTH
from games.dice_hospital.box import NURSE
from games.dice_hospital.moves import Place
from games.dice_hospital.patients import Patients
from games.dice_hospital.rules import activation
from games.dice_hospital.rules.activation import Treatments
from games.dice_hospital.rules.healing import eligible
from games.dice_hospital.state import Hospital, View
from games.dice_hospital.ui.treatments import has_many_groups, placement_choices, tick_menu

MOST_CHOICES = 52
"""A step has at most this many buttons and menu entries, which leaves the host room for its own."""


def count_choices(menus: list[Menu]) -> int:
    return sum(len(menu.choices) for menu in menus)


def _folded_departments(view: View, treatments: Treatments) -> list[str]:
    """Return the departments that get a step of their own, so that a worker's menu fits in one list."""
    folded = {key for key, groups in treatments.items() if has_many_groups(view.box.departments[key], groups)}
    widest_first = sorted(treatments, key=lambda key: len(treatments[key]), reverse=True)
    for widest in widest_first:
        listed_groups = sum(len(groups) for key, groups in treatments.items() if key not in folded)
        if listed_groups + len(folded) <= MENU_WIDTH:
            break
        folded.add(widest)
    return [key for key in treatments if key in folded]


def _placements(worker: str, treatments: Treatments, leaving_out: list[str]) -> list[Place]:
    moves = []
    for key, groups in treatments.items():
        if key not in leaving_out:
            moves += [Place(worker, key, group) for group in groups]
    return moves


def _title(view: View, hospital: Hospital, worker: str) -> str:
    title = f"Place {view.box.name(worker)}"
    left = activation.free_workers(view, hospital).count(worker)
    return f"{title} ({left} left)" if left > 1 else title


def _department_links(view: View, worker: str, keys: list[str]) -> list[Choice]:
    cards = view.box.departments
    return [Choice(f"{cards[key].name}…", detail=cards[key].effect, opens=f"{worker} {key}") for key in keys]


def _whole_menu(view: View, hospital: Hospital, worker: str, treatments: Treatments) -> Menu:
    folded = _folded_departments(view, treatments)
    choices = placement_choices(view, hospital, _placements(worker, treatments, folded))
    return Menu(_title(view, hospital, worker), (*choices, *_department_links(view, worker, folded)))


def _each_department_first(choices: tuple[Choice, ...]) -> list[Choice]:
    """Put each department's best choice before any second best, so that one department cannot crowd out the rest."""
    best: dict[str, Choice] = {}
    for choice in choices:
        _, department, *_ = (choice.move or choice.opens).split()
        best.setdefault(department, choice)
    return list(dict.fromkeys([*best.values(), *choices]))


def _short_menu(view: View, worker: str, whole: Menu, width: int) -> Menu:
    """List the worker's best placements, and then a way to all of them."""
    if len(whole.choices) <= width:
        return whole
    kept = _each_department_first(whole.choices)[: width - 1]
    more = Choice("More…", detail=f"Opens a full list of what the {view.box.name(worker)} can do", opens=worker)
    return Menu(whole.title, (*(choice for choice in whole.choices if choice in kept), more))


def worker_menus(view: View, hospital: Hospital, treatments: Treatments, room: int) -> list[Menu]:
    """Give each kind of free worker a menu. If they do not fit in `room` choices, the specialists' are cut first."""
    workers = list(dict.fromkeys(activation.free_workers(view, hospital)))
    whole = {worker: _whole_menu(view, hospital, worker, treatments) for worker in workers}
    menus = list(whole.values())
    if count_choices(menus) <= room:
        return menus
    width = max(room // len(workers), 1)
    specialists = [_short_menu(view, worker, whole[worker], width) for worker in workers if worker != NURSE]
    if NURSE not in workers:
        return specialists
    room_for_nurses = max(room - count_choices(specialists), 1)
    return [_short_menu(view, NURSE, whole[NURSE], room_for_nurses), *specialists]


def department_menu(view: View, hospital: Hospital, worker: str, key: str, groups: list[Patients]) -> Menu:
    department = view.box.departments[key]
    if department.patients > 1 and not department.pattern:
        return tick_menu(department, eligible(department, hospital.beds), lead=f"{worker} {key}")
    choices = placement_choices(view, hospital, [Place(worker, key, group) for group in groups])
    return Menu(f"{department.name}: choose whom to heal", tuple(choices))


def menus_of_one_worker(view: View, hospital: Hospital, worker: str, treatments: Treatments) -> list[Menu]:
    """List all that the worker can do, with the folded departments opened out if there is room."""
    folded = _folded_departments(view, treatments)
    menus = [department_menu(view, hospital, worker, key, treatments[key]) for key in folded]
    if choices := placement_choices(view, hospital, _placements(worker, treatments, folded)):
        menus.insert(0, Menu("Other departments" if menus else "Full list", tuple(choices)))
    if count_choices(menus) > MOST_CHOICES:
        return [_whole_menu(view, hospital, worker, treatments)]
    return menus
