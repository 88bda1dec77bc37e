"""The panel's steps during activation."""

from collections import Counter

from engine import Choice, Menu, Step
from engine.choices import MENU_WIDTH
from games.dice_hospital.cards import Improvement
from games.dice_hospital.moves import Blood, Done, Place, Skip, UseBonus
from games.dice_hospital.patients import Colour, Patients, describe_healing
from games.dice_hospital.rules import activation
from games.dice_hospital.rules.activation import Treatments
from games.dice_hospital.rules.healing import BLOOD_BAG_STEPS, eligible
from games.dice_hospital.rules.neglect import spareable
from games.dice_hospital.state import Bonus, Hospital, View
from games.dice_hospital.ui.forecast import (
    Forecast,
    describe_filing,
    describe_not_sparing,
    forecast,
    forecast_before_sparing,
)
from games.dice_hospital.ui.summary import beds_line, hospital_subject, open_report_facts

_RECOLOUR_PATH = "recolour"
_CONFIRM_DONE_PATH = "done"
_FEW_GROUPS = 6
"""A card for several patients lists up to this many groups. Beyond that, ticking the patients is quicker."""
_DONE_IS_FINAL = "Done ends the round, so it cannot be undone."


def _has_many_groups(card: Improvement, groups: list[Patients]) -> bool:
    return card.patients > 1 and len(groups) > _FEW_GROUPS


def _tick_menu(card: Improvement, patients: Patients, lead: str) -> Menu:
    choices = tuple(Choice(describe_healing([patient], card.steps), str(patient)) for patient in patients)
    return Menu(f"Tick {card.patients} patients", choices, pick=card.patients, lead=lead)


def _placement_choice(view: View, hospital: Hospital, move: Place) -> Choice:
    department = view.box.departments[move.department]
    detail = department.name
    if activation.bonus_earned(view, hospital, move):
        detail += " · ★ bonus"
    return Choice(describe_healing(move.group, department.steps), str(move), detail)


def _folded_departments(view: View, treatments: Treatments) -> set[str]:
    """Return the departments that get a step of their own, so that a worker's menu fits in one list."""
    folded = {key for key, groups in treatments.items() if _has_many_groups(view.box.departments[key], groups)}
    widest_first = sorted(treatments, key=lambda key: len(treatments[key]), reverse=True)
    for widest in widest_first:
        listed_groups = sum(len(groups) for key, groups in treatments.items() if key not in folded)
        if listed_groups + len(folded) <= MENU_WIDTH:
            break
        folded.add(widest)
    return folded


def _worker_menu(view: View, hospital: Hospital, worker: str, left: int, treatments: Treatments) -> Menu:
    cards = view.box.departments
    folded = _folded_departments(view, treatments)
    gained_first = sorted(treatments, key=lambda key: cards[key].starting)
    choices = []
    for key in gained_first:
        if key in folded:
            choices.append(Choice(f"{cards[key].name}…", detail=cards[key].effect, opens=f"{worker} {key}"))
        else:
            choices += [_placement_choice(view, hospital, Place(worker, key, group)) for group in treatments[key]]
    title = f"Place {view.box.name(worker)}"
    if left > 1:
        title += f" ({left} left)"
    return Menu(title, tuple(choices))


def _blood_menu(hospital: Hospital) -> Menu:
    choices = [
        Choice(describe_healing([patient], BLOOD_BAG_STEPS), str(Blood(patient)))
        for patient in dict.fromkeys(hospital.beds)
    ]
    choices.append(
        Choice("Change a patient's colour…", detail="No step, but counts as treatment", opens=_RECOLOUR_PATH)
    )
    return Menu(f"Use a blood bag ({hospital.blood_bags} left)", tuple(choices))


def _can_use_blood(hospital: Hospital) -> bool:
    return hospital.blood_bags > 0 and len(hospital.beds) > 0


def _ending_choice(view: View, hospital: Hospital, done: Done) -> Choice:
    if done.spare:
        detail = describe_not_sparing(view, spareable(view, hospital), done.spare)
        return Choice(f"Done, spare {done.spare.label}", str(done), detail)
    if done.file:
        return Choice(f"Done, file {' '.join(done.file)}", str(done), describe_filing(view, done.file))
    return Choice("Done", str(done))


def _card_step(view: View, seat: int, prompt: str, card: Improvement, menus: tuple[Menu, ...]) -> Step:
    facts = (beds_line(view, view.hospitals[seat]), f"{card.name}: {card.effect}.")
    return Step(prompt, facts, menus, subjects=(hospital_subject(seat),))


def _bonus_step(view: View, seat: int, bonus: Bonus) -> Step:
    specialist = view.box.specialists[bonus.specialist]
    groups = activation.bonus_groups(view, bonus)
    skip = Choice("Skip the bonus", str(Skip()))
    if _has_many_groups(specialist, groups):
        menus = [_tick_menu(specialist, bonus.targets, lead="bonus"), Menu("Skip", (skip,), buttons=True)]
    else:
        choices = [Choice(describe_healing(group, specialist.steps), str(UseBonus(group))) for group in groups]
        menus = [Menu("Use the bonus", (*choices, skip), buttons=len(groups) <= _FEW_GROUPS)]
    return _card_step(view, seat, f"Use the {specialist.name}'s bonus", specialist, tuple(menus))


def _department_step(view: View, seat: int, worker: str, key: str, groups: list[Patients]) -> Step:
    hospital = view.hospitals[seat]
    department = view.box.departments[key]
    if department.patients > 1 and not department.pattern:
        menu = _tick_menu(department, eligible(department, hospital.beds), lead=f"{worker} {key}")
    else:
        choices = tuple(_placement_choice(view, hospital, Place(worker, key, group)) for group in groups)
        menu = Menu("Choose whom to heal", choices)
    return _card_step(view, seat, f"{view.box.name(worker)} in {department.name}", department, (menu,))


def _recolour_step(view: View, seat: int) -> Step:
    hospital = view.hospitals[seat]
    choices = []
    for patient in dict.fromkeys(hospital.beds):
        for colour in Colour:
            if colour is not patient.colour:
                choices.append(Choice(f"{patient.label} → {colour.word}", str(Blood(patient, colour))))
    return Step(
        "Change a colour for this round",
        facts=(beds_line(view, hospital),),
        menus=(Menu("Patient and colour", tuple(choices)),),
        subjects=(hospital_subject(seat),),
    )


def _forecast_before_done(view: View, hospital: Hospital) -> Forecast:
    patients = spareable(view, hospital)
    if len(patients) <= 1:
        return forecast(view, hospital, spared=patients)
    return forecast_before_sparing(view, hospital, patients)


def _main_menus(view: View, hospital: Hospital, treatments: Treatments) -> tuple[Menu, ...]:
    menus = []
    if treatments:
        for worker, left in Counter(activation.free_workers(view, hospital)).items():
            menus.append(_worker_menu(view, hospital, worker, left, treatments))
    if _can_use_blood(hospital):
        menus.append(_blood_menu(hospital))
    return tuple(menus)


def _main_step(view: View, seat: int, treatments: Treatments, confirming: bool) -> Step:
    hospital = view.hospitals[seat]
    menus = _main_menus(view, hospital, treatments)
    prompt = "Treat your patients" if menus else "Finish your shift"
    finish = tuple(_ending_choice(view, hospital, done) for done in activation.endings(view, hospital))
    is_last = len(view.waiting) == 1
    hint = _DONE_IS_FINAL if is_last else ""
    # One stray tap must not throw away a whole round.
    if is_last and treatments and not hospital.placed:
        if confirming:
            prompt = "End the round with no worker placed?"
            menus = ()
        else:
            finish = (Choice("Done", opens=_CONFIRM_DONE_PATH),)
            hint = ""
    expected = _forecast_before_done(view, hospital)
    return Step(
        prompt,
        facts=(beds_line(view, hospital), *open_report_facts(view), *expected.facts),
        menus=menus,
        warnings=expected.warnings,
        finish=finish,
        subjects=(hospital_subject(seat),),
        hint=hint,
    )


def activation_step(view: View, seat: int, path: str) -> Step:
    hospital = view.hospitals[seat]
    if hospital.bonus:
        return _bonus_step(view, seat, hospital.bonus)
    treatments = activation.possible_treatments(view, hospital)
    worker, _, department = path.partition(" ")
    if worker in activation.free_workers(view, hospital) and department in treatments:
        return _department_step(view, seat, worker, department, treatments[department])
    if path == _RECOLOUR_PATH and _can_use_blood(hospital):
        return _recolour_step(view, seat)
    return _main_step(view, seat, treatments, confirming=path == _CONFIRM_DONE_PATH)
