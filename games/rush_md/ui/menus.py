"""The panel's menus. A minute's menus are bounded, so that together they never hold more than 52 choices."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from engine import Choice, Menu
from engine.wording import count
from games.rush_md.lineup import actions_of
from games.rush_md.moves import PASS_MINUTE, Move
from games.rush_md.rules import fetching, needs
from games.rush_md.rules.admission import ADMIT
from games.rush_md.rules.forecast import Fate, Outlooks, ranked
from games.rush_md.rules.stores import Stocking, StoreOrgan
from games.rush_md.state import View
from games.rush_md.ui import consequences, labels, paths, summary

_PATIENTS_IN_A_MENU = 16
_MOST_NEXT_STEPS = 9


def with_choices(*menus: Menu) -> tuple[Menu, ...]:
    return tuple(menu for menu in menus if menu.choices)


def patients_menu(view: View, outlooks: Outlooks, title: str, start: int = 0) -> Menu:
    """Return a menu that opens a patient, the most urgent first. Its last choice leads to any who do not fit."""
    patients = ranked(view, outlooks)
    end = start + _PATIENTS_IN_A_MENU
    choices = []
    for patient in patients[start:end]:
        detail = summary.short_prospects(view, patient, outlooks[patient.number])
        choices.append(Choice(needs.full_name(view, patient), detail=detail, opens=paths.patient(patient)))
    if patients[end:]:
        choices.append(Choice(f"{len(patients) - end} more…", opens=paths.patients_from(end)))
    return Menu(title, tuple(choices))


def dying_patient_menu(view: View, outlooks: Outlooks) -> Menu:
    """Return a button that opens a patient who would die, for when no step is safe enough for one click."""
    dying = [patient for patient in ranked(view, outlooks) if outlooks[patient.number].fate is Fate.DIES]
    choices = tuple(Choice(f"Help #{patient.number}…", opens=paths.patient(patient)) for patient in dying[:1])
    return Menu("Next", choices, buttons=True)


def later_starts(view: View) -> range:
    """Return where each menu of patients after the first begins."""
    return range(_PATIENTS_IN_A_MENU, len(view.patients_and_epidemics()), _PATIENTS_IN_A_MENU)


def next_steps_menu(view: View, seat: int, steps: Iterable[Move], leading: Menu) -> Menu:
    """Return the next steps of the patients other than the one on the first button."""
    on_the_button = [choice.move for choice in leading.choices]
    moves = [move for move in steps if move.patient and str(move) not in on_the_button]
    return Menu("Suggestions", tuple(labels.action_choice(view, seat, move) for move in moves[:_MOST_NEXT_STEPS]))


def admission_menu(view: View, action_moves: list[Move]) -> Menu:
    spare = consequences.spare_placements(view)
    choices = [
        Choice(ADMIT.label(view, move), str(move), consequences.admission_outcome(view, move, spare))
        for move in action_moves
        if move.verb == ADMIT.key
    ]
    return Menu("Admit", tuple(choices))


def _stocking_moves(view: View, action_moves: list[Move], demand: Counter[str]) -> dict[Move, str]:
    """Return each way to stock, with its item. What patients lack most comes first."""
    items = {}
    for move in action_moves:
        action = actions_of(view)[move.verb]
        if isinstance(action, Stocking):
            items[move] = action.item(move)
    return dict(sorted(items.items(), key=lambda way: min(0, view.stores[way[1]] - demand[way[1]])))


def _stocking_choices(view: View, moves: dict[Move, str], demand: Counter[str]) -> list[Choice]:
    return [
        Choice(
            labels.action_label(view, move),
            str(move),
            consequences.stocking_outcome(view, view.stores[item], demand[item]),
        )
        for move, item in moves.items()
    ]


def full_stocking_menu(view: View, action_moves: list[Move]) -> Menu:
    demand = fetching.demand(view)
    return Menu("Stock", tuple(_stocking_choices(view, _stocking_moves(view, action_moves, demand), demand)))


def stocking_menu(view: View, action_moves: list[Move]) -> Menu:
    """Return one way to stock each item. The doctor's ways, and swaps in a full organ bank, are a step further."""
    demand = fetching.demand(view)
    moves = _stocking_moves(view, action_moves, demand)
    usual = {}
    for move, item in moves.items():
        nurse_can_do_it = move.doctor and replace(move, doctor=False) in moves
        is_swap = move.verb == StoreOrgan.key and consequences.discards(view, move)
        if not nurse_can_do_it and not is_swap:
            usual[move] = item
    choices = _stocking_choices(view, usual, demand)
    if len(usual) < len(moves):
        choices.append(Choice("Other ways…", detail="By your doctor, or into a full organ bank", opens=paths.STOCK))
    return Menu("Stock", tuple(choices))


def pass_menu(view: View, seat: int, outlooks: Outlooks, work_is_left: bool) -> Menu:
    """Return the passes as a menu, so that neither is ever the panel's first button."""
    minute = f"Gives up {count(view.medics[seat].placements, 'placement')}"
    if work_is_left:
        minute = f"⚠️ {minute}, while patients need care"
    if view.minute == view.minutes and consequences.risk(view, outlooks) >= view.points:
        minute = f"⚠️ The evaluation would then lose the game. {minute.removeprefix('⚠️ ')}"
    choices = (
        Choice("Pass this minute", str(PASS_MINUTE), minute),
        Choice("Pass the round…", detail="Shows what the evaluation would cost, and asks again", opens=paths.PASS),
    )
    return Menu("Pass", choices)
