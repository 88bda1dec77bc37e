"""The panel's step for each phase. Activation has a file of its own."""

from collections.abc import Sequence

from engine import Choice, Menu, Step, who
from engine.wording import count, listed
from games.dice_hospital.moves import Admit, Ambulance, Evict, Keep, Load, Reveal, Start, Take
from games.dice_hospital.patients import labels
from games.dice_hospital.rules import ambulances, improvement, intake, setup
from games.dice_hospital.state import Hospital, Phase, View
from games.dice_hospital.ui.activation_panel import activation_step
from games.dice_hospital.ui.forecast import forecast
from games.dice_hospital.ui.summary import TABLE, beds_line, hospital_subject, open_report_facts, tokens_line

THIRD_CARD_CHOICES = tuple(Choice(f"A {kind}", str(Reveal(kind))) for kind in improvement.KINDS)
_MOST_BUTTONS = 6
_LAST_PICK = "Yours is the last pick, so it cannot be undone."


def _menu(title: str, choices: Sequence[Choice]) -> Menu:
    return Menu(title, tuple(choices), buttons=len(choices) <= _MOST_BUTTONS)


def _starting_patients_step(view: View, seat: int) -> Step:
    hospital = view.hospitals[seat]
    choices = [Choice(labels(patients), str(Start(patients))) for patients in setup.starting_patients(view, hospital)]
    return Step(
        "Give your starting patients their values",
        facts=(f"You drew {listed(colour.word for colour in hospital.unset)}.",),
        menus=(_menu("Starting patients", choices),),
        subjects=(hospital_subject(seat),),
        hint="A higher value is healthier, and 7 goes home.",
    )


def _administrator_step(view: View, seat: int) -> Step:
    cards = view.box.administrators
    choices = [Choice(cards[key].name, str(Keep(key)), cards[key].effect) for key in view.hand]
    return Step(
        "Keep one administrator",
        facts=(beds_line(view, view.hospitals[seat]),),
        menus=(_menu("Administrators", choices),),
        subjects=(hospital_subject(seat),),
        hint="Your choice stays secret until everyone has chosen.",
    )


def _third_card_step(view: View) -> Step:
    return Step(
        "Add a third card to the offer",
        facts=(improvement.offer_line(view),),
        menus=(_menu("Kind", THIRD_CARD_CHOICES),),
        subjects=(TABLE,),
        hint="The dice are rolled next, so this cannot be undone.",
    )


def _loading_step(view: View, seat: int) -> Step:
    loaded = view.ambulances[: view.loaded]
    facts = [f"Ambulance {number}: {labels(patients)}" for number, patients in enumerate(loaded, 1)]
    facts.append(f"Still to load: {labels(ambulances.unloaded(view))}")
    facts.append(beds_line(view, view.hospitals[seat]))
    number = view.loaded + 1
    choices = [Choice(labels(patients), str(Load(number, patients))) for patients in ambulances.possible_loads(view)]
    return Step(
        f"Load ambulance {number}",
        facts=tuple(facts),
        menus=(_menu("Patients", choices),),
        subjects=(TABLE,),
        hint="Dice of one value are tied, and you choose their order. You pick an ambulance last.",
    )


def _cost_of_death(view: View) -> str:
    return f"Each death costs {count(view.variant.fatality_cost, 'point')}."


def _eviction_step(view: View, seat: int) -> Step:
    hospital = view.hospitals[seat]
    choices = [Choice(patient.label, str(Evict(patient))) for patient in dict.fromkeys(hospital.beds)]
    short = intake.beds_short(view, hospital)
    closes_intake = len(view.queue) == 1 and short == 1
    return Step(
        "Choose who gives up a bed",
        facts=(beds_line(view, hospital), f"Waiting for beds: {labels(hospital.arriving)}"),
        menus=(_menu("Who gives up a bed", choices),),
        warnings=(f"{count(short, 'more patient')} must die. {_cost_of_death(view)}",),
        subjects=(hospital_subject(seat),),
        hint="This ends the intake, so it cannot be undone." if closes_intake else "",
    )


def ambulance_choices(view: View, seat: int) -> list[Choice]:
    return [
        Choice(f"{number}: {labels(view.ambulances[number - 1]) or 'empty'}", str(Ambulance(number)))
        for number in intake.open_ambulances(view, seat)
    ]


def _solo_intake_choices(view: View) -> list[Choice]:
    choices = []
    for patients in intake.solo_intakes(view):
        label = labels(patients)
        if intake.earns_solo_blood(view, patients):
            label += " + blood bag"
        choices.append(Choice(label, str(Admit(patients))))
    return choices


def _bed_warnings(view: View, seat: int) -> tuple[str, ...]:
    """The picks bring different numbers of patients only when the bag has run low."""
    if view.solo:
        picks = intake.solo_intakes(view)
    else:
        picks = [view.ambulances[number - 1] for number in intake.open_ambulances(view, seat)]
    shortages = {intake.beds_short(view, view.hospitals[seat], len(patients)) for patients in picks}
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
        facts.append(f"The epidemic also brings you {labels(hospital.arriving)}.")
    facts += open_report_facts(view)
    facts.append(improvement.offer_line(view))
    if view.solo:
        prompt = "Choose the patients to admit"
        choices = _solo_intake_choices(view)
        hint = f"Values that add up to {view.box.numbers.solo_blood_sum.value} or less earn a blood bag."
    else:
        prompt = "Take an ambulance"
        choices = ambulance_choices(view, seat)
        hint = "The lowest ambulance taken earns a blood bag and the first pick of the offer."
    warnings = _bed_warnings(view, seat)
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


def offer_choices(view: View, give: str = "") -> list[Choice]:
    choices = []
    for key in dict.fromkeys(view.offer):
        card = view.box.improvements[key]
        detail = f"extra worker; {card.effect}" if key in view.box.specialists else card.effect
        choices.append(Choice(card.name, str(Take(key, give)), detail))
    return choices


def _trade_menu(view: View, hospital: Hospital) -> Menu:
    name = view.box.name
    choices = []
    for key in dict.fromkeys(hospital.improvements):
        choices.append(Choice(f"Give up {name(key)}…", detail="Gain a blood bag, and still take a card", opens=key))
    for key in dict.fromkeys(view.offer):
        choices.append(Choice(f"Take {name(key)} and give it up", str(Take(key, key)), "Gain only a blood bag"))
    return Menu("Or trade one for blood", tuple(choices))


def _improvement_step(view: View, seat: int, path: str) -> Step:
    """A path names the improvement that the player means to give up."""
    hospital = view.hospitals[seat]
    facts = [beds_line(view, hospital)]
    if hospital.improvements:
        facts.append(f"You have {listed(map(view.box.name, hospital.improvements))}.")
    if path in hospital.improvements:
        prompt = f"Take a card, and trade {view.box.name(path)} for a blood bag"
        menus = [_menu("Offer", offer_choices(view, give=path))]
    else:
        prompt = "Take an improvement"
        menus = [_menu("Offer", offer_choices(view)), _trade_menu(view, hospital)]
    hint = _LAST_PICK if len(view.queue) == 1 else ""
    return Step(prompt, facts=tuple(facts), menus=tuple(menus), subjects=(TABLE,), hint=hint)


def _watching_step(view: View) -> Step:
    prompt = f"Waiting for {listed(map(who, view.waiting))}" if view.waiting else "The game is over"
    if view.seat is None:
        return Step(prompt, subjects=(TABLE,))
    hospital = view.hospitals[view.seat]
    facts = [beds_line(view, hospital), tokens_line(view, hospital)]
    facts += [f"You kept the {view.box.administrators[key].name}." for key in view.hand]
    warnings: tuple[str, ...] = ()
    if hospital.done:
        expected = forecast(view, hospital, hospital.spared)
        facts += expected.facts
        warnings = expected.warnings
    return Step(prompt, facts=tuple(facts), warnings=warnings, subjects=(hospital_subject(view.seat),))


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
