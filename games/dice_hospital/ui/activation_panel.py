"""The panel's steps during activation. The picture shows the beds, so the words do not list them."""

from engine import Choice, Menu, Step
from engine.wording import count
from games.dice_hospital.cards import Improvement
from games.dice_hospital.moves import Done, Skip
from games.dice_hospital.rules import activation
from games.dice_hospital.rules.activation import Treatments
from games.dice_hospital.rules.neglect import spareable, would_die
from games.dice_hospital.state import Bonus, Hospital, View
from games.dice_hospital.ui.forecast import (
    Forecast,
    describe_filing,
    describe_not_sparing,
    forecast,
    forecast_before_sparing,
)
from games.dice_hospital.ui.summary import hospital_subject, open_report_facts
from games.dice_hospital.ui.treatments import (
    blood_choices,
    bonus_choices,
    has_many_groups,
    recolour_choices,
    tick_menu,
)
from games.dice_hospital.ui.worker_menus import (
    MOST_CHOICES,
    count_choices,
    department_menu,
    menus_of_one_worker,
    worker_menus,
)

TREAT_PROMPT = "Treat your patients"
RECOLOUR_PATH = "recolour"
_CONFIRM_DONE_PATH = "done"
_MOST_BONUS_BUTTONS = 4
_DONE_EARLY = Menu("Done", (Choice("Done early…", opens=_CONFIRM_DONE_PATH),), buttons=True, quiet=True)
"""This grey button stands in for the green Done while finishing would be a waste."""
_SKIP = Menu("Skip", (Choice("Skip, and lose it", str(Skip())),), buttons=True, quiet=True)
_DONE_IS_FINAL = "Done cannot be undone."


def _blood_menu(view: View, hospital: Hospital) -> Menu:
    recolour = Choice("Change a patient's colour…", detail="No step, but counts as treatment", opens=RECOLOUR_PATH)
    return Menu(f"Blood bags ({hospital.blood_bags})", (*blood_choices(view, hospital), recolour))


def can_use_blood(hospital: Hospital) -> bool:
    return hospital.blood_bags > 0 and len(hospital.beds) > 0


def usable_treatments(view: View, hospital: Hospital) -> Treatments:
    """Return what the unused departments could heal, if a worker is free to go there."""
    if not activation.free_workers(view, hospital):
        return {}
    return activation.possible_treatments(view, hospital)


def _ending_choice(view: View, hospital: Hospital, done: Done) -> Choice:
    if done.spare:
        detail = describe_not_sparing(view, spareable(view, hospital), done.spare)
        return Choice(f"Done, spare {done.spare.label}", str(done), detail)
    if done.file:
        return Choice(f"Done, file {' '.join(done.file)}", str(done), describe_filing(view, done.file))
    return Choice("Done", str(done))


def _card_step(seat: int, prompt: str, card: Improvement, menus: tuple[Menu, ...]) -> Step:
    return Step(prompt, (f"{card.name}: {card.effect}.",), menus, subjects=(hospital_subject(seat),))


def _bonus_step(view: View, seat: int, bonus: Bonus) -> Step:
    specialist = view.box.specialists[bonus.specialist]
    groups = activation.bonus_groups(view, bonus)
    if has_many_groups(specialist, groups):
        menu = tick_menu(specialist, bonus.targets, lead="bonus")
    else:
        choices = bonus_choices(view, view.hospitals[seat], groups, specialist.steps)
        menu = Menu("Use the bonus", tuple(choices), buttons=len(groups) * specialist.patients <= _MOST_BONUS_BUTTONS)
    return _card_step(seat, f"Use the {specialist.name}'s bonus", specialist, (menu, _SKIP))


def _recolour_step(view: View, seat: int) -> Step:
    return Step(
        "Change a colour for this round",
        menus=(Menu("Patient and colour", tuple(recolour_choices(view, view.hospitals[seat]))),),
        subjects=(hospital_subject(seat),),
        hint="This spends a blood bag, and does not heal.",
    )


def _forecast_before_done(view: View, hospital: Hospital) -> Forecast:
    patients = spareable(view, hospital)
    if len(patients) <= 1:
        return forecast(view, hospital, spared=patients)
    return forecast_before_sparing(view, hospital, patients)


def _done_is_wasteful(view: View, hospital: Hospital, treatments: Treatments) -> bool:
    """Done is wasteful if no worker has been placed, or if a free one could still keep a patient from neglect."""
    if treatments and not hospital.placed:
        return True
    for groups in treatments.values():
        for group in groups:
            for patient in group:
                # After the last round, only a death still matters.
                if would_die(view, patient) or (view.rounds_left and not patient.treated):
                    return True
    return False


def _main_menus(view: View, hospital: Hospital, treatments: Treatments, buttons: int) -> tuple[Menu, ...]:
    blood = [_blood_menu(view, hospital)] if can_use_blood(hospital) else []
    if not treatments:
        return tuple(blood)
    room = MOST_CHOICES - buttons - count_choices(blood)
    return (*worker_menus(view, hospital, treatments, room), *blood)


def _stranded_facts(view: View, hospital: Hospital, treatments: Treatments) -> list[str]:
    """Say why a free worker has no menu."""
    if treatments or not hospital.beds or not activation.free_workers(view, hospital):
        return []
    return ["No unused department fits a patient."]


def _main_step(view: View, seat: int, treatments: Treatments, confirming: bool) -> Step:
    hospital = view.hospitals[seat]
    expected = _forecast_before_done(view, hospital)
    finish = tuple(_ending_choice(view, hospital, done) for done in activation.endings(view, hospital))
    hint = _DONE_IS_FINAL if len(view.waiting) == 1 else ""
    menus: tuple[Menu, ...] = ()
    if not _done_is_wasteful(view, hospital, treatments):
        menus = _main_menus(view, hospital, treatments, buttons=len(finish))
        prompt = TREAT_PROMPT if menus else "Finish your shift"
    elif confirming:
        prompt = f"Finish with {count(len(activation.free_workers(view, hospital)), 'worker')} unused?"
    else:
        menus = (*_main_menus(view, hospital, treatments, buttons=1), _DONE_EARLY)
        prompt, finish, hint = TREAT_PROMPT, (), ""
    return Step(
        prompt,
        facts=(*_stranded_facts(view, hospital, treatments), *open_report_facts(view), *expected.facts),
        menus=menus,
        warnings=expected.warnings,
        finish=finish,
        subjects=(hospital_subject(seat),),
        hint=hint,
    )


def activation_step(view: View, seat: int, path: str) -> Step:
    """A path names a worker, a worker and a department, the change of colour, or the question before Done."""
    hospital = view.hospitals[seat]
    if hospital.bonus:
        return _bonus_step(view, seat, hospital.bonus)
    treatments = usable_treatments(view, hospital)
    worker, _, key = path.partition(" ")
    is_free = worker in activation.free_workers(view, hospital)
    if is_free and key in treatments:
        department = view.box.departments[key]
        menu = department_menu(view, hospital, worker, key, treatments[key])
        return _card_step(seat, f"{view.box.name(worker)} in {department.name}", department, (menu,))
    if is_free and treatments and not key:
        menus = tuple(menus_of_one_worker(view, hospital, worker, treatments))
        return Step(f"Place the {view.box.name(worker)}", menus=menus, subjects=(hospital_subject(seat),))
    if path == RECOLOUR_PATH and can_use_blood(hospital):
        return _recolour_step(view, seat)
    return _main_step(view, seat, treatments, confirming=path == _CONFIRM_DONE_PATH)
