"""What **?** says: the panel's step, and then each thing that is on it."""

from collections.abc import Iterable

from engine import Plan, Topic
from engine.wording import count, listed, signed
from games.dice_hospital.rules import activation
from games.dice_hospital.rules.discharge import points_for_discharging
from games.dice_hospital.rules.reports import open_reports
from games.dice_hospital.rules.scoring import score_lines
from games.dice_hospital.state import Hospital, Phase, View
from games.dice_hospital.ui import topics
from games.dice_hospital.ui.activation_panel import RECOLOUR_PATH, can_use_blood, usable_treatments

_DISCHARGES_LISTED = 6


def _step(title: str, text: str) -> Topic:
    return Topic(title, "This step", text)


def _thing(title: str, text: str) -> Topic:
    return Topic(title, "Rules", text)


def _patients(view: View) -> Topic:
    return _thing(
        "Patients",
        "R4 is a red die showing 4. Y is yellow, and G is green. At 7 a patient is discharged: it goes home, and "
        f"scores. ✓ means treated this round. The untreated fall by {view.variant.neglect} when the round ends. "
        f"Below 1 a patient dies, which costs {count(view.variant.fatality_cost, 'point')}.",
    )


def _scoring(view: View) -> Topic:
    points = listed(points_for_discharging(view, patients) for patients in range(1, _DISCHARGES_LISTED + 1))
    return _thing(
        "Points",
        f"Discharging 1 to {_DISCHARGES_LISTED} patients in one round scores {points}, and it goes on rising. "
        f"Ending a round with every bed empty adds {view.box.numbers.empty_hospital_points.value}.",
    )


def _blood_bags(view: View) -> Topic:
    return _thing(
        "Blood bags",
        "While you treat patients, a bag heals any one by 1, or changes its colour for the round. It needs no worker, "
        f"and counts as treatment. Each bag that you keep is worth "
        f"{count(view.box.numbers.blood_bag_points.value, 'point')}.",
    )


def _beds(view: View) -> Topic:
    return _thing(
        "Beds",
        f"You have {view.box.numbers.beds.value}. New patients always get one, so if beds are short, patients "
        "who were there before die.",
    )


def _own_score(view: View, hospital: Hospital) -> Topic:
    parts = [f"{name} {signed(points)}" for name, points in score_lines(view, hospital) if points]
    if this_round := points_for_discharging(view, len(hospital.discharged)):
        parts.append(f"this round's discharges {signed(this_round)}")
    return _thing("Your score", f"{'; '.join(parts) or 'Nothing yet'}.")


def _cards(view: View, keys: Iterable[str]) -> list[Topic]:
    return [topics.card_topic(view.box, key) for key in dict.fromkeys(keys)]


def _reports(view: View) -> list[Topic]:
    wanted = [f"{report.card.name} wants {report.card.needs} ({report.card.points})" for report in open_reports(view)]
    if not wanted:
        return []
    rule = (
        "Discharge a report's colours in one round to file it, which opens the one above. A filed report adds its "
        "points, and an unfiled one counts against you."
    )
    return [_thing("Reports", f"{rule} {'; '.join(wanted)}.")]


def _starting_patients(view: View) -> list[Topic]:
    text = (
        "These dice are your first patients, and you choose which colour shows which number. It matters little, "
        "because your starting departments heal every colour alike."
    )
    return [_step("Starting patients", text), _patients(view), _scoring(view), *_reports(view)]


def _administrator(view: View) -> list[Topic]:
    text = "An administrator gives you a small power for the whole game. Yours is secret until everyone has chosen."
    cards = [topics.administrator_topic(view.box.administrators[key]) for key in view.hand]
    return [_step("Your administrator", text), *cards, _patients(view)]


def _third_card(view: View) -> list[Topic]:
    text = (
        "Later this round, each player takes one card from the offer. You choose the deck that adds a third. "
        "A department is a room that heals. A specialist is an extra worker, with a bonus."
    )
    return [_step("The third card", text), *_cards(view, view.offer)]


def _loading(view: View) -> list[Topic]:
    text = (
        "New patients fill the ambulances in order, sickest first. Some dice show the same number, so you choose "
        "which colours ride together. You then pick your ambulance last."
    )
    return [_step("Tied dice", text), _patients(view)]


def _eviction(view: View) -> list[Topic]:
    text = "Your new patients need beds, so an earlier patient must die. Every death costs the same."
    return [_step("No bed", text), _beds(view), _patients(view)]


def _intake(view: View) -> list[Topic]:
    if view.solo:
        text = (
            "Choose the rolled dice that become your patients. Higher dice go home sooner. Dice that add up to "
            f"{view.box.numbers.solo_blood_sum.value} or less earn a blood bag."
        )
    else:
        text = (
            "The ambulance's dice become your patients. Higher dice go home sooner, but lower ambulances pick a card "
            "earlier. The lowest one taken also earns a blood bag, and makes you first player. The first player may "
            "not take ambulance 1."
        )
    things = [_patients(view), _blood_bags(view), _beds(view), *_reports(view), *_cards(view, view.offer)]
    return [_step("New patients", text), *things]


def _improvement(view: View, hospital: Hospital, path: str) -> list[Topic]:
    text = (
        "Take one card, free. It works from this round on. A department is a room that heals when you put a worker "
        "in it. A specialist is an extra worker. You may also trade one gained card for a blood bag."
    )
    traded = [path] if path in hospital.improvements else []
    return [_step("A new card", text), *_cards(view, [*traded, *view.offer]), _blood_bags(view)]


def _activation(view: View, hospital: Hospital, path: str) -> list[Topic]:
    if hospital.bonus:
        text = "Your specialist has earned extra healing. It is free, and it is lost unless you use it now."
        return [_step("The bonus", text), *_cards(view, [hospital.bonus.specialist]), _patients(view)]
    if path == RECOLOUR_PATH and can_use_blood(hospital):
        text = (
            "Until the round ends, departments and specialists treat the patient as the new colour. Administrators "
            "and reports still see the old one."
        )
        return [_step("Changing a colour", text), _blood_bags(view), _patients(view)]
    text = (
        "Put a worker in a department, and it heals. Each worker and each department works once a round, and a "
        "patient may be healed again. ★ earns a specialist's bonus. Done ends your round."
    )
    specialists = [key for key in activation.free_workers(view, hospital) if key in view.box.specialists]
    cards = [*specialists, *usable_treatments(view, hospital)]
    named = [key for key in path.split() if key in cards]
    things = [_patients(view), _scoring(view), *_reports(view)]
    if hospital.blood_bags:
        things.append(_blood_bags(view))
    if administrator := view.administrator_of(hospital):
        things.append(topics.administrator_topic(administrator))
    return [_step("Treating patients", text), *things, *_cards(view, named or cards)]


def _watching(view: View) -> list[Topic]:
    text = (
        f"The most points after {count(view.box.numbers.rounds.value, 'round')} win. In each, you take new patients, "
        "take a card, and put your workers in departments to heal."
    )
    return [_step("The game", text), _patients(view), _scoring(view)]


def _step_and_things(view: View, seat: int, path: str) -> list[Topic]:
    hospital = view.hospitals[seat]
    if seat not in view.waiting:
        return _watching(view)
    match view.phase:
        case Phase.SETUP if hospital.unset:
            return _starting_patients(view)
        case Phase.SETUP:
            return _administrator(view)
        case Phase.OFFER:
            return _third_card(view)
        case Phase.LOADING:
            return _loading(view)
        case Phase.INTAKE if hospital.ambulance:
            return _eviction(view)
        case Phase.INTAKE:
            return _intake(view)
        case Phase.IMPROVEMENT:
            return _improvement(view, hospital, path)
        case _:
            return _activation(view, hospital, path)


def explain(view: View, path: str) -> list[Topic]:
    if view.seat is None:
        return _watching(view)
    return [*_step_and_things(view, view.seat, path), _own_score(view, view.hospitals[view.seat])]


def explain_plan(view: View, plan: Plan) -> list[Topic]:
    assert view.seat is not None, "a spectator has no plans"
    _, _, decision = plan.key.partition("-")
    match decision:
        case "third-card":
            return _third_card(view)
        case "bed":
            return _eviction(view)
        case "ambulance":
            return _intake(view)
        case _:
            return _improvement(view, view.hospitals[view.seat], "")
