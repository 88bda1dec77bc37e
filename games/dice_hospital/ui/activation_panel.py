"""The panel's steps during activation, and its forecast of the round's end."""

from collections import Counter

from engine import Choice, Menu, Step
from engine.choices import MENU_WIDTH
from engine.wording import count, listed
from games.dice_hospital.cards import Healer
from games.dice_hospital.moves import Blood, Done, Place, Skip, UseBonus
from games.dice_hospital.patients import Colour, Patients, healings, shown
from games.dice_hospital.rules import activation, reports
from games.dice_hospital.rules.discharge import can_spare, outcome, worsenings
from games.dice_hospital.rules.healing import bonus_targets, eligible
from games.dice_hospital.state import Bonus, Hospital, View
from games.dice_hospital.ui.summary import beds_line, hospital_subject, open_reports

_RECOLOUR, _DONE = "recolour", "done"
_FEW_GROUPS = 6
"""A department for several patients lists up to this many groups. Beyond that, ticking the patients is quicker."""


def forecast(view: View, hospital: Hospital, spared: Patients) -> tuple[list[str], list[str]]:
    """What ending the turn now would score, and whom it would harm."""
    end, card = outcome(view, hospital, spared), view.box.administrators.get(hospital.administrator)
    parts = [f"{len(hospital.discharged)} discharged"]
    if end.empty_points:
        parts.append(f"+{end.empty_points} for empty beds")
    if card and end.administrator_points:
        open_race = card.duty == "most" and any(seat != view.seat for seat in view.waiting)
        parts.append(f"+{end.administrator_points} {card.name}" + (", unless overtaken" if open_race else ""))
    facts = [f"This round scores {count(end.points, 'point')} ({', '.join(parts)})."]
    if len(filings := reports.filings(view, hospital)) == 1 and filings[0] and not hospital.done:
        facts.append(f"It files {_filed(view, filings[0])}.")
    if spared:
        facts.append(f"Your Guardian spares {shown(spared)}.")
    warnings = []
    if end.dying:
        warnings.append(f"Will die: {shown(end.dying)} (−{len(end.dying) * view.variant.fatality_cost} points)")
    if end.worsening:
        warnings.append(f"Will be neglected: {worsenings(end.worsening, view.variant.neglect)}")
    return facts, warnings


def _filed(view: View, filing: reports.Filing) -> str:
    return listed(f"{card.name} +{card.points}" for card in reports.reports_of(view, filing))


def _ending(view: View, hospital: Hospital, done: Done) -> Choice:
    if done.spare:
        points = outcome(view, hospital, (done.spare,)).points
        differs = points != outcome(view, hospital, ()).points
        return Choice(f"Done, spare {done.spare.label}", str(done), f"scores {points}" if differs else "")
    if done.file:
        return Choice(f"Done, file {' '.join(done.file)}", str(done), _filed(view, done.file))
    return Choice("Done", str(done))


def _tick(title: str, card: Healer, patients: Patients, lead: str) -> Menu:
    choices = tuple(Choice(patient.healing(card.steps), str(patient)) for patient in patients)
    return Menu(title, choices, pick=card.patients, lead=lead)


def _placement(view: View, hospital: Hospital, move: Place) -> Choice:
    department, specialist = view.box.departments[move.department], view.box.specialists.get(move.worker)
    bonus = specialist and bonus_targets(specialist, hospital.beds, move.group, department.steps)
    return Choice(healings(move.group, department.steps), str(move), department.name + (" · ★ bonus" if bonus else ""))


def _worker_menu(view: View, hospital: Hospital, worker: str, free: int, work: dict[str, list[Patients]]) -> Menu:
    """Every treatment in one list, with the widest departments folded into a second step until it fits."""
    cards = view.box.departments
    folded = {key for key, groups in work.items() if cards[key].patients > 1 and len(groups) > _FEW_GROUPS}
    for key in sorted(work, key=lambda key: -len(work[key])):
        if sum(1 if other in folded else len(groups) for other, groups in work.items()) > MENU_WIDTH:
            folded.add(key)
    choices = []
    for key in sorted(work, key=lambda key: cards[key].starting):
        if key in folded:
            choices.append(Choice(f"{cards[key].name}…", detail=cards[key].effect, opens=f"{worker} {key}"))
        else:
            choices += [_placement(view, hospital, Place(worker, key, group)) for group in work[key]]
    return Menu(f"Place {view.box.name(worker)}" + (f" ({free} left)" if free > 1 else ""), tuple(choices))


def _department_menu(view: View, hospital: Hospital, worker: str, key: str, groups: list[Patients]) -> Menu:
    card = view.box.departments[key]
    if card.patients > 1 and not card.pattern:
        return _tick(f"Tick {card.patients} patients", card, eligible(card, hospital.beds), f"{worker} {key}")
    return Menu("Choose whom to heal", tuple(_placement(view, hospital, Place(worker, key, group)) for group in groups))


def _blood_menu(hospital: Hospital) -> Menu:
    heals = [Choice(patient.healing(1), str(Blood(patient))) for patient in dict.fromkeys(hospital.beds)]
    recolour = Choice("Change a patient's colour…", detail="No step, but counts as treatment", opens=_RECOLOUR)
    return Menu(f"Use a blood bag ({hospital.blood_bags} left)", (*heals, recolour))


def _recolour_menu(hospital: Hospital) -> Menu:
    choices = tuple(
        Choice(f"{patient.label} → {colour.word}", str(Blood(patient, colour)))
        for patient in dict.fromkeys(hospital.beds)
        for colour in Colour
        if colour is not patient.colour
    )
    return Menu("Patient and colour", choices)


def _bonus_menus(view: View, bonus: Bonus) -> tuple[Menu, ...]:
    card, skip = view.box.specialists[bonus.specialist], Choice("Skip the bonus", str(Skip()))
    groups = activation.bonus_groups(view, bonus)
    if len(groups) > _FEW_GROUPS and card.patients > 1:
        return _tick(f"Tick {card.patients} patients", card, bonus.targets, "bonus"), Menu(
            "Skip", (skip,), buttons=True
        )
    choices = tuple(Choice(healings(group, card.steps), str(UseBonus(group))) for group in groups)
    return (Menu("Use the bonus", (*choices, skip), buttons=len(groups) <= _FEW_GROUPS),)


def activation_step(view: View, seat: int, path: str) -> Step:
    hospital, box, subjects = view.hospitals[seat], view.box, (hospital_subject(seat),)
    beds = beds_line(view, hospital)
    if hospital.bonus:
        card = box.specialists[hospital.bonus.specialist]
        facts: tuple[str, ...] = (beds, f"{card.name}: {card.effect}.")
        return Step(f"Use the {card.name}'s bonus", facts, _bonus_menus(view, hospital.bonus), subjects=subjects)
    workers = Counter(activation.free_workers(view, hospital))
    work = activation.treatments(view, hospital)
    worker, _, key = path.partition(" ")
    if worker in workers and key in work:
        menu, department = _department_menu(view, hospital, worker, key, work[key]), box.departments[key]
        facts = (beds, f"{department.name}: {department.effect}.")
        return Step(f"{box.name(worker)} in {department.name}", facts, (menu,), subjects=subjects)
    has_blood = hospital.blood_bags and hospital.beds
    if path == _RECOLOUR and has_blood:
        return Step("Change a colour for this round", (beds,), (_recolour_menu(hospital),), subjects=subjects)
    menus = [_worker_menu(view, hospital, worker, free, work) for worker, free in workers.items()] if work else []
    if has_blood:
        menus.append(_blood_menu(hospital))
    spareable = can_spare(view, hospital)
    expected, warnings = forecast(view, hospital, spareable if len(spareable) == 1 else ())
    if len(spareable) > 1:
        warnings.append(f"Your Guardian spares one of {shown(spareable)}: choose with Done.")
    facts = (beds, *open_reports(view), *expected)
    finish = tuple(_ending(view, hospital, done) for done in activation.endings(view, hospital))
    last = "Done ends the round, so it cannot be undone." if len(view.waiting) == 1 else ""
    # One stray tap must not throw away a whole round.
    if last and work and not hospital.placed:
        if path == _DONE:
            return Step("End the round with no worker placed?", facts, (), tuple(warnings), finish, subjects, last)
        finish, last = (Choice("Done", opens=_DONE),), ""
    prompt = "Treat your patients" if menus else "Finish your shift"
    return Step(prompt, facts, tuple(menus), tuple(warnings), finish, subjects, last)
