"""The position in words, shared by the panel and the pictures' text forms."""

from engine import who
from engine.wording import count, listed
from games.rush_md.box import EPIDEMIC
from games.rush_md.items import brief
from games.rush_md.rules import needs, placing
from games.rush_md.rules.forecast import Fate, Outlook, epidemics_to_end, outlook
from games.rush_md.state import NURSE, Patient, View
from games.rush_md.ui.details import fits, fitted

_SYMBOLS = {
    Fate.DIES: "💀",
    Fate.SUFFERS: "🔻",
    Fate.HOLDS_STEADY: "🛡",
    Fate.GOES_HOME: "✅",
    Fate.SPREADS: "☣",
    Fate.EVALUATED: "🛏",
}


def _whereabouts(view: View, patient: Patient) -> str:
    """Return where the patient lies, and who is busy with them or has marked them."""
    details = []
    if patient.pile == EPIDEMIC:
        details.append(f"ward {patient.bed}")
    elif patient.bed:
        details.append(patient.bed)
    solver = view.solver_of(patient.number)
    if solver is not None:
        details.append(f"with {who(solver)} now")
    elif patient.marked_by is not None:
        details.append(who(patient.marked_by))
    return ", ".join(details)


def _forecast_words(foreseen: Outlook) -> str:
    _, words, cost = foreseen
    return f"{words}, −{cost} MP" if cost else words


def _needs_sentences(view: View, patient: Patient) -> list[str]:
    sentences = []
    if surplus := needs.surplus(view, patient).items:
        sentences.append(f"Surplus {brief(surplus)} keeps them in")
    if due := needs.needs_in_words(view, patient):
        sentences.append(f"Needs {due}")
    if epidemics := epidemics_to_end(view, patient):
        names = listed(needs.full_name(view, epidemic) for epidemic in epidemics)
        sentences.append(f"To spare them, {'also ' if due else ''}end {names}")
    return sentences


def patient_line(view: View, patient: Patient) -> str:
    return outlook_line(view, patient, outlook(view, patient))


def outlook_line(view: View, patient: Patient, foreseen: Outlook) -> str:
    line = f"{_SYMBOLS[foreseen.fate]} {needs.full_name(view, patient)}"
    if whereabouts := _whereabouts(view, patient):
        line += f" ({whereabouts})"
    if forecast := _forecast_words(foreseen):
        line += f" {forecast}"
    if view.over:
        return line
    return ". ".join([line, *_needs_sentences(view, patient)])


def _fate_sentence(view: View, patient: Patient, foreseen: Outlook) -> str:
    forecast = _forecast_words(foreseen) or f"in ward {patient.ward}"
    opening = f"{_SYMBOLS[foreseen.fate]} {forecast[0].upper()}{forecast[1:]}"
    if patient.marked_by not in (None, view.seat):
        opening += ". A teammate's"
    return opening


def prospects(view: View, patient: Patient) -> str:
    """Return what would become of the patient, and all that they need."""
    return ". ".join([_fate_sentence(view, patient, outlook(view, patient)), *_needs_sentences(view, patient)])


def short_prospects(view: View, patient: Patient, foreseen: Outlook) -> str:
    """Return the prospects for a line under the patient's name, with as many of the first needs as fit."""
    fate = _fate_sentence(view, patient, foreseen)
    whole = ". ".join([fate, *_needs_sentences(view, patient)])
    if fits(whole):
        return whole
    due = needs.needs_in_order(view, patient)
    for shown in range(len(due) - 1, 0, -1):
        line = f"{fate}. Needs {', '.join(due[:shown])}, and more"
        if fits(line):
            return line
    return fitted([fate, "Open them for their needs"])


def medic_line(view: View, seat: int) -> str:
    """Return what a player has left this minute."""
    medic = view.medics[seat]
    line = f"{count(medic.placements, 'placement')}, doctor ×{medic.doctor}"
    if medic.passed:
        line += f" (passed the {medic.passed})"
    return line


def slots_line(view: View) -> str:
    """Return what is left of the slots that have been used this minute."""
    used = [f"{placing.slot_name(slot)} ×{placing.uses_left(view, slot)}" for slot in view.used if slot != NURSE]
    return f"Slots left: {', '.join(used)}. All others are free" if used else "Every slot is free"


def nurses_left(view: View) -> int:
    return placing.uses_left(view, NURSE)


def stock_line(view: View) -> str:
    in_stock = {item: number for item, number in view.stores.items() if number}
    return f"Stores: {brief(in_stock) or 'empty'}"


def headline(view: View) -> str:
    if view.over:
        return f"After round {view.round}"
    which_round = f"Round {view.round}/{view.box.numbers.rounds.value}"
    if view.deciding is not None:
        return f"{which_round} · Evaluation"
    return f"{which_round} · Minute {view.minute}/{view.minutes}"
