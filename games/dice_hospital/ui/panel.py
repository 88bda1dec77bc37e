"""The panel's steps up to activation."""

from collections.abc import Callable

from engine import Choice, Menu, Step, who
from engine.wording import count, listed
from games.dice_hospital.moves import Admit, Ambulance, Evict, Keep, Load, Reveal, Start, Take
from games.dice_hospital.patients import shown
from games.dice_hospital.rules import ambulances, improvement, intake, setup
from games.dice_hospital.state import Phase, View
from games.dice_hospital.ui.activation_panel import activation_step, forecast
from games.dice_hospital.ui.summary import TABLE, beds_line, hospital_subject, open_reports, tokens_line

KIND_CHOICES = [Choice(f"A {kind}", str(Reveal(kind))) for kind in improvement.KINDS]
_BUTTONS = 6
_FINAL = "Yours is the last pick, so it cannot be undone."


def _menu(title: str, choices: list[Choice]) -> Menu:
    return Menu(title, tuple(choices), buttons=len(choices) <= _BUTTONS)


def _set_up(view: View, seat: int, path: str) -> Step:
    hospital, cards = view.hospitals[seat], view.box.administrators
    if hospital.unset:
        ways = [Choice(shown(patients), str(Start(patients))) for patients in setup.starting_patients(view, hospital)]
        drawn = f"You drew {listed(colour.word for colour in hospital.unset)}."
        return Step(
            "Give your starting patients their values",
            (drawn,),
            (_menu("Starting patients", ways),),
            hint="A higher value is healthier, and 7 goes home.",
            subjects=(hospital_subject(seat),),
        )
    dealt = [Choice(cards[key].name, str(Keep(key)), cards[key].effect) for key in view.hand]
    return Step(
        "Keep one administrator",
        (beds_line(view, hospital),),
        (_menu("Administrators", dealt),),
        subjects=(hospital_subject(seat),),
        hint="Your choice stays secret until everyone has chosen.",
    )


def _offer(view: View, seat: int, path: str) -> Step:
    facts, hint = (improvement.offer_line(view),), "The dice are rolled next, so this cannot be undone."
    return Step("Add a third card to the offer", facts, (_menu("Kind", KIND_CHOICES),), subjects=(TABLE,), hint=hint)


def _loading(view: View, seat: int, path: str) -> Step:
    number, dice = view.loaded + 1, ambulances.unloaded(view)
    ways = [Choice(shown(patients), str(Load(number, patients))) for patients in ambulances.loads(view)]
    facts = (
        *(f"Ambulance {place + 1}: {shown(view.ambulances[place])}" for place in range(view.loaded)),
        f"Still to load: {shown(dice)}",
        beds_line(view, view.hospitals[seat]),
    )
    hint = "Dice of one value are tied, and you choose their order. You pick an ambulance last."
    return Step(f"Load ambulance {number}", facts, (_menu("Patients", ways),), subjects=(TABLE,), hint=hint)


def _intake(view: View, seat: int, path: str) -> Step:
    hospital = view.hospitals[seat]
    facts = [beds_line(view, hospital)]
    cost = f"Each death costs {count(view.variant.fatality_cost, 'point')}."
    if hospital.ambulance:
        patients = [Choice(patient.label, str(Evict(patient))) for patient in dict.fromkeys(hospital.beds)]
        return Step(
            "Choose who gives up a bed",
            (*facts, f"Waiting for beds: {shown(hospital.arriving)}"),
            (_menu("Who gives up a bed", patients),),
            (f"{count(intake.beds_short(view, hospital), 'more patient')} must die. {cost}",),
            subjects=(hospital_subject(seat),),
        )
    if hospital.arriving:
        facts.append(f"The epidemic also brings you {shown(hospital.arriving)}.")
    short = intake.beds_short(view, hospital, view.box.numbers.ambulance_size.value)
    warnings = (f"You are {count(short, 'bed')} short, so {short} of your patients will die. {cost}",) if short else ()
    if view.solo:
        prompt, choices = "Choose the patients to admit", _solo_intakes(view)
        facts += open_reports(view)
        hint = f"Values that add up to {view.box.numbers.solo_blood_sum.value} or less earn a blood bag. {_FINAL}"
    else:
        prompt, choices = "Take an ambulance", ambulance_choices(view, seat)
        hint = "The lowest ambulance taken earns a blood bag and the first pick of the offer."
        hint += f" {_FINAL}" if len(view.queue) == 1 else ""
    facts.append(improvement.offer_line(view))
    return Step(prompt, tuple(facts), (_menu(prompt, choices),), warnings, subjects=(TABLE,), hint=hint)


def ambulance_choices(view: View, seat: int) -> list[Choice]:
    return [
        Choice(f"{number}: {shown(view.ambulances[number - 1])}", str(Ambulance(number)))
        for number in intake.open_ambulances(view, seat)
    ]


def _solo_intakes(view: View) -> list[Choice]:
    return [
        Choice(
            shown(patients) + (" + blood bag" if intake.earns_solo_blood(view, patients) else ""), str(Admit(patients))
        )
        for patients in intake.solo_intakes(view)
    ]


def offer_choices(view: View, give: str = "") -> list[Choice]:
    cards = view.box.improvements
    return [
        Choice(
            cards[key].name,
            str(Take(key, give)),
            ("extra worker; " if key in view.box.specialists else "") + cards[key].effect,
        )
        for key in dict.fromkeys(view.offer)
    ]


def _improvement(view: View, seat: int, path: str) -> Step:
    hospital, name = view.hospitals[seat], view.box.name
    facts = [beds_line(view, hospital)]
    if hospital.improvements:
        facts.append(f"You have {listed(map(name, hospital.improvements))}.")
    if path in hospital.improvements:
        prompt, menus = (
            f"Take a card, and trade {name(path)} for a blood bag",
            [_menu("Offer", offer_choices(view, path))],
        )
    else:
        trades = [
            Choice(f"Give up {name(key)}…", detail="Gain a blood bag, and still take a card", opens=key)
            for key in dict.fromkeys(hospital.improvements)
        ]
        trades += [
            Choice(f"Take {name(key)} and give it up", str(Take(key, key)), "Gain only a blood bag")
            for key in dict.fromkeys(view.offer)
        ]
        prompt = "Take an improvement"
        menus = [_menu("Offer", offer_choices(view)), Menu("Or trade one for blood", tuple(trades))]
    return Step(prompt, tuple(facts), tuple(menus), subjects=(TABLE,), hint=_FINAL if len(view.queue) == 1 else "")


def _watching(view: View) -> Step:
    prompt = f"Waiting for {listed(map(who, view.waiting))}" if view.waiting else "The game is over"
    if view.seat is None:
        return Step(prompt, subjects=(TABLE,))
    hospital = view.hospitals[view.seat]
    facts = [beds_line(view, hospital), tokens_line(hospital)]
    facts += [f"You kept the {view.box.administrators[key].name}." for key in view.hand]
    expected, warnings = forecast(view, hospital, hospital.spared) if hospital.done else ([], [])
    return Step(prompt, (*facts, *expected), warnings=tuple(warnings), subjects=(hospital_subject(view.seat),))


_STEPS: dict[Phase, Callable[[View, int, str], Step]] = {
    Phase.SETUP: _set_up,
    Phase.OFFER: _offer,
    Phase.LOADING: _loading,
    Phase.INTAKE: _intake,
    Phase.IMPROVEMENT: _improvement,
    Phase.ACTIVATION: activation_step,
}


def choices(view: View, path: str) -> Step:
    if view.seat is None or view.seat not in view.waiting:
        return _watching(view)
    return _STEPS[view.phase](view, view.seat, path)
