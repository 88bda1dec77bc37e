"""The panel's step for each phase. Activation has a file of its own."""

from collections.abc import Sequence

from engine import Choice, Menu, Step, who
from engine.wording import count, listed
from games.dice_hospital.moves import Admit, Ambulance, Evict, Keep, Load, Reveal, Start, Take
from games.dice_hospital.patients import Patients, labels, sickest_first
from games.dice_hospital.rules import ambulances, intake, setup
from games.dice_hospital.rules.healing import department_groups
from games.dice_hospital.rules.reports import open_reports
from games.dice_hospital.state import Hospital, Phase, View
from games.dice_hospital.ui.activation_panel import TREAT_PROMPT, activation_step, usable_treatments
from games.dice_hospital.ui.forecast import forecast
from games.dice_hospital.ui.summary import HOSPITALS, TABLE, beds_line, hospital_subject

THIRD_CARD_CHOICES = (
    Choice("A department", str(Reveal("department")), "a room that heals"),
    Choice("A specialist", str(Reveal("specialist")), "an extra worker"),
)
_MOST_BUTTONS = 6
_MOST_CARD_BUTTONS = 3
"""Each card's button needs a line of text. A larger offer goes in a list, which has room for the effects."""
_LAST_PICK = "This cannot be undone."
_BELOW_ZERO = "Solo, you start below zero: each report counts against you until you send its colours home in one round."


def _menu(title: str, choices: Sequence[Choice]) -> Menu:
    return Menu(title, tuple(choices), buttons=len(choices) <= _MOST_BUTTONS)


def _starting_patients_step(view: View, seat: int) -> Step:
    hospital = view.hospitals[seat]
    choices = [Choice(labels(patients), str(Start(patients))) for patients in setup.starting_patients(view, hospital)]
    return Step(
        "Give your starting patients their values",
        facts=(_BELOW_ZERO,) if open_reports(view) else (),
        menus=(_menu("Starting patients", choices),),
        subjects=(hospital_subject(seat),),
        hint="R4 is a red patient at 4. Higher is healthier, and 7 goes home.",
    )


def _administrator_step(view: View, seat: int) -> Step:
    cards = view.box.administrators
    choices = [Choice(cards[key].name, str(Keep(key)), cards[key].effect) for key in view.hand]
    return Step(
        "Keep one administrator",
        menus=(_menu("Administrators", choices),),
        subjects=(hospital_subject(seat),),
    )


def _third_card_step(view: View) -> Step:
    return Step(
        "Add a third card to the offer",
        menus=(_menu("Kind", THIRD_CARD_CHOICES),),
        subjects=(TABLE,),
        hint="Each player takes one card later this round. This cannot be undone.",
    )


def _loading_step(view: View, seat: int) -> Step:
    number = view.loaded + 1
    choices = [Choice(labels(patients), str(Load(number, patients))) for patients in ambulances.possible_loads(view)]
    return Step(
        f"Load ambulance {number}",
        facts=(beds_line(view, view.hospitals[seat]),),
        menus=(_menu("Patients", choices),),
        subjects=(TABLE,),
        hint="Choose its tied dice. You pick last.",
    )


def _cost_of_death(view: View) -> str:
    return f"Each death costs {count(view.variant.fatality_cost, 'point')}."


def _eviction_step(view: View, seat: int) -> Step:
    hospital = view.hospitals[seat]
    patients = dict.fromkeys(sickest_first(hospital.beds))
    choices = [Choice(f"{patient.label} dies", str(Evict(patient))) for patient in patients]
    short = intake.beds_short(view, hospital)
    closes_intake = len(view.queue) == 1 and short == 1
    return Step(
        "Choose who gives up a bed",
        facts=(f"Waiting for beds: {labels(hospital.arriving)}",),
        menus=(_menu("Who gives up a bed", choices),),
        warnings=(f"{count(short, 'more patient')} must die. {_cost_of_death(view)}",),
        subjects=(hospital_subject(seat),),
        hint=_LAST_PICK if closes_intake else "",
    )


def _ambulance_label(view: View, number: int) -> str:
    return f"{number}: {labels(view.ambulances[number - 1]) or 'empty'}"


def ambulance_choices(view: View, seat: int) -> list[Choice]:
    """The healthiest ambulance comes first, and each says whether it earns the blood bag."""
    taken = [hospital.ambulance for hospital in view.hospitals if hospital.ambulance]
    choices = []
    for number in reversed(intake.open_ambulances(view, seat)):
        label = _ambulance_label(view, number)
        if intake.is_sure_of_blood(view, seat, number):
            label += " + blood bag"
        elif all(number < other for other in taken) and _rivals_can_go_higher(view, seat, number):
            label += " + blood if none goes lower"
        choices.append(Choice(label, str(Ambulance(number))))
    return choices


def _rivals_can_go_higher(view: View, seat: int, number: int) -> bool:
    """Return whether a higher ambulance is left for everyone who picks after this seat."""
    higher = [other for other in intake.open_ambulances(view, seat) if other > number]
    return len(higher) >= len(view.queue) - 1


def _health(patients: Patients) -> int:
    return sum(patient.value for patient in patients)


def _solo_intake_choices(view: View) -> list[Choice]:
    choices = []
    for patients in sorted(intake.solo_intakes(view), key=_health, reverse=True):
        label = labels(patients)
        if intake.earns_solo_blood(view, patients):
            label += " + blood bag"
        choices.append(Choice(label, str(Admit(patients))))
    return choices


def bed_warnings(view: View, seat: int) -> tuple[str, ...]:
    shortages = intake.shortages(view, seat)
    short = max(shortages)
    if not short:
        return ()
    if len(shortages) > 1:
        return (f"Beds are short, so up to {short} of your patients will die. {_cost_of_death(view)}",)
    return (f"You are {count(short, 'bed')} short, so {short} of your patients will die. {_cost_of_death(view)}",)


def _intake_step(view: View, seat: int) -> Step:
    hospital = view.hospitals[seat]
    facts = [beds_line(view, hospital)]
    if hospital.arriving:
        facts.append(f"The epidemic adds {labels(hospital.arriving)}.")
    if view.solo:
        prompt = "Choose the patients to admit"
        choices = _solo_intake_choices(view)
        hint = "Higher dice go home sooner."
    else:
        prompt = "Take an ambulance"
        choices = ambulance_choices(view, seat)
        hint = "The lowest taken earns blood and picks cards first." if view.round == 1 else "Lower picks cards first."
        if seat == view.first:
            facts.append("Picking first, you cannot take ambulance 1.")
    warnings = bed_warnings(view, seat)
    # The intake stays open while its last player chooses who gives up a bed.
    if len(view.queue) == 1 and not warnings:
        hint += f" {_LAST_PICK}"
    return Step(
        prompt,
        facts=tuple(facts),
        menus=(_menu(prompt, choices),),
        warnings=warnings,
        subjects=(TABLE,),
        hint=hint,
    )


def _card_choice(view: View, key: str, give: str, remark: str = "") -> Choice:
    card = view.box.improvements[key]
    detail = f"extra worker; {card.effect}" if key in view.box.specialists else card.effect
    return Choice(card.name, str(Take(key, give)), detail + remark)


def offer_choices(view: View, hospital: Hospital, give: str = "") -> tuple[Choice, ...]:
    """Once the newcomers are in their beds, a department that could heal nobody says so, and comes last."""
    has_all_patients = view.phase is Phase.IMPROVEMENT or (hospital.ambulance and not hospital.arriving)
    useful, idle = [], []
    for key in dict.fromkeys(view.offer):
        department = view.box.departments.get(key)
        if has_all_patients and department and not department_groups(department, hospital.beds):
            idle.append(_card_choice(view, key, give, remark=" (fits nobody now)"))
        else:
            useful.append(_card_choice(view, key, give))
    return (*useful, *idle)


def _offer_menu(view: View, hospital: Hospital, give: str = "") -> Menu:
    choices = offer_choices(view, hospital, give)
    return Menu("Take a card", choices, buttons=len(choices) <= _MOST_CARD_BUTTONS)


def _trade_menu(view: View, hospital: Hospital) -> Menu:
    name = view.box.name
    choices = []
    for key in dict.fromkeys(hospital.improvements):
        choices.append(Choice(f"Give up {name(key)}…", detail="Gain a blood bag, and still take a card", opens=key))
    for key in dict.fromkeys(view.offer):
        choices.append(Choice(f"Take {name(key)} and give it up", str(Take(key, key)), "Gain only a blood bag"))
    return Menu("Trade a card for a blood bag", tuple(choices))


def _improvement_step(view: View, seat: int, path: str) -> Step:
    """A path names the improvement that the player means to give up."""
    hospital = view.hospitals[seat]
    if path in hospital.improvements:
        prompt = f"Take a card, and trade {view.box.name(path)} for a blood bag"
        menus = [_offer_menu(view, hospital, give=path)]
    else:
        prompt = "Take a card"
        menus = [_offer_menu(view, hospital), _trade_menu(view, hospital)]
    hint = _LAST_PICK if len(view.queue) == 1 else ""
    return Step(prompt, menus=tuple(menus), subjects=(TABLE,), hint=hint)


def _watching_step(view: View) -> Step:
    prompt = f"Waiting for {listed(map(who, view.waiting))}" if view.waiting else "The game is over"
    if view.seat is None:
        return Step(prompt, subjects=(hospital_subject(0) if view.solo else HOSPITALS,))
    hospital = view.hospitals[view.seat]
    facts = [f"You kept the {view.box.administrators[key].name}." for key in view.hand]
    warnings: tuple[str, ...] = ()
    if hospital.done:
        expected = forecast(view, hospital, hospital.spared)
        facts += expected.facts
        warnings = expected.warnings
    return Step(prompt, facts=tuple(facts), warnings=warnings, subjects=(hospital_subject(view.seat),))


def prompt(view: View) -> str:
    """Return the first step's prompt, without listing every placement where there are any."""
    if view.phase is Phase.ACTIVATION and view.seat is not None and view.seat in view.waiting:
        hospital = view.hospitals[view.seat]
        if not hospital.bonus and usable_treatments(view, hospital):
            return TREAT_PROMPT
    return choices(view, "").prompt


def choices(view: View, path: str) -> Step:
    seat = view.seat
    if seat is None or seat not in view.waiting:
        return _watching_step(view)
    hospital = view.hospitals[seat]
    match view.phase:
        case Phase.SETUP if hospital.unset:
            return _starting_patients_step(view, seat)
        case Phase.SETUP:
            return _administrator_step(view, seat)
        case Phase.OFFER:
            return _third_card_step(view)
        case Phase.LOADING:
            return _loading_step(view, seat)
        case Phase.INTAKE if hospital.ambulance:
            return _eviction_step(view, seat)
        case Phase.INTAKE:
            return _intake_step(view, seat)
        case Phase.IMPROVEMENT:
            return _improvement_step(view, seat, path)
        case _:
            return activation_step(view, seat, path)
