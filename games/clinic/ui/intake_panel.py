"""The panel's steps for Hire and Admit."""

from collections.abc import Iterable, Sequence
from itertools import combinations_with_replacement, product
from typing import NamedTuple

from msgspec.structs import replace

from engine import Choice, Menu, Step
from engine.wording import count, listed
from games.clinic.hooks import in_play
from games.clinic.moves import Admit, Booking, Done, Hire, Move, Shift, Swap, WholeAdmit, WholeHire
from games.clinic.pieces import LEVELS, RED, Person, Role
from games.clinic.rules import admitting, hiring, parking
from games.clinic.rules.business import wage
from games.clinic.rules.care import fee
from games.clinic.state import Clinic, Task, View
from games.clinic.ui.outlook import Outlook, obstacle, outlook, rooms_for, standing_line
from games.clinic.ui.prompts import PROMPTS
from games.clinic.ui.summary import BOOK, UNIVERSITY, colour_words
from games.clinic.ui.warnings import bill_warning
from games.clinic.wording import opening_a_sentence

QUEUE = "queue"
"""This path opens the swaps and shifts."""
TOO_FEW = "Too few staff or beds for all"


class Weighed(NamedTuple):
    choice: Choice
    gain: int
    """The choice adds this much to the round's fees."""
    cost: int = 0


def gain(now: Outlook, then: Outlook) -> int:
    if now.proven and then.proven:
        return then.income - now.income
    return 0


def weighed_menus(title: str, offers: list[Weighed]) -> list[Menu]:
    """List the choices, under a button for the one that adds most to the round's fees, if any does."""
    menus = []
    if gainful := [weighed for weighed in offers if weighed.gain > weighed.cost]:
        best = max(gainful, key=lambda weighed: weighed.gain - weighed.cost)
        menus.append(Menu("Earns most", (best.choice,), buttons=True))
    if offers:
        menus.append(Menu(title, tuple(weighed.choice for weighed in offers)))
    return menus


def _may_take_two(view: View, clinic: Clinic) -> bool:
    """Two at once end the action, so they are not offered where an expansion may have more to say before its end."""
    return not clinic.done and not in_play(view) and parking.spare_room(view, clinic) > 1


def parking_warning(view: View, clinic: Clinic) -> tuple[str, ...]:
    if parking.has_room(view, clinic):
        return ()
    return ("No parking for anyone more: build a lot.",)


def _ending(clinic: Clinic, menus: list[Menu], nothing: str) -> tuple[tuple[Menu, ...], tuple[Choice, ...]]:
    """Return a step's menus and its finish. Passing up an action that could be used is a grey button that says so."""
    if clinic.done or not menus:
        return tuple(menus), (Choice("Done", str(Done())),)
    return (*menus, Menu("Pass", (Choice(nothing, str(Done())),), buttons=True, quiet=True)), ()


# Hire


def _use_of(view: View, person: Person) -> str:
    if person.role is Role.DOCTOR:
        return f"Treats {LEVELS[person.level]} patients alone"
    if person.role is Role.NURSE:
        return "Lets a doctor treat one colour further"
    return f"Takes up to ${view.box.business.orderly_saving.value} off upkeep"


def weigh_hire(view: View, clinic: Clinic, now: Outlook, whom: tuple[str, ...]) -> Weighed:
    offers = [hiring.candidates(view)[who] for who in whom]
    people = [offer.person for offer in offers]
    price = sum(offer.price for offer in offers)
    wages = sum(wage(view, person) for person in people)
    then = outlook(view, clinic, *people)
    notes = []
    if gain(now, then) > 0:
        notes.append(then.as_consequence())
    elif len(people) == 1:
        notes.append(_use_of(view, people[0]))
    notes.append(f"Wage ${wages}")
    move = Hire(whom[0]) if len(whom) == 1 else WholeHire(whom)
    label = f"{listed(person.label for person in people).capitalize()} · ${price}"
    return Weighed(Choice(label, str(move), ". ".join(notes)), gain(now, then), price + wages)


def _ending_the_action(weighed: Weighed) -> Weighed:
    return weighed._replace(choice=replace(weighed.choice, detail=f"{weighed.choice.detail}. Ends the action"))


def _pairs_to_hire(view: View, clinic: Clinic, legal: list[str]) -> list[tuple[str, str]]:
    if not _may_take_two(view, clinic):
        return []
    candidates = hiring.candidates(view)
    doctors = [who for who in legal if who.isdigit()]
    helpers = [who for who in legal if who not in doctors]
    # Of doctors who are alike, only the cheapest is paired.
    cheapest: dict[Person, str] = {}
    for who in sorted(doctors, key=lambda who: candidates[who].price):
        cheapest.setdefault(candidates[who].person, who)
    pairs = product(cheapest.values(), helpers)
    return [pair for pair in pairs if sum(candidates[who].price for who in pair) <= clinic.money]


def hire_facts(view: View, clinic: Clinic) -> tuple[str, ...]:
    facts = [standing_line(view, clinic)]
    if patients := clinic.everyone(Role.PATIENT):
        facts.append(f"To treat: {colour_words(patients)}.")
    return tuple(facts)


def hire_step(view: View, seat: int, path: str) -> Step:
    clinic = view.clinics[seat]
    now = outlook(view, clinic)
    legal = [move.who for move in hiring.hires(view, clinic)]
    singles = [weigh_hire(view, clinic, now, (who,)) for who in legal]
    pairs = [_ending_the_action(weigh_hire(view, clinic, now, pair)) for pair in _pairs_to_hire(view, clinic, legal)]
    menus, finish = _ending(clinic, weighed_menus("Whom to hire", singles + pairs), "Hire nobody")
    warnings = () if len(clinic.done) > 1 else parking_warning(view, clinic)
    if legal:
        warnings += bill_warning(view, clinic)
    return Step(
        PROMPTS[Task.HIRE],
        facts=hire_facts(view, clinic) if legal else (),
        menus=menus,
        warnings=warnings,
        finish=finish,
        subjects=(UNIVERSITY,),
    )


# Admit


def prospects(view: View, clinic: Clinic, service: str, level: int) -> str:
    """Say what a patient would pay, and what could go wrong."""
    fees = sorted({fee(view, clinic, room, level) for room in rooms_for(view, clinic, service)})
    if not fees:
        notes = [f"Fee ${view.box.business.fees.value[level]}"]
    elif len(fees) == 1:
        notes = [f"Fee ${fees[0]}"]
    else:
        notes = [f"Fee ${fees[0]} to ${fees[-1]}"]
    if lack := obstacle(view, clinic, Person(Role.PATIENT, level=level, service=service)):
        notes.append(f"⚠️ {opening_a_sentence(lack)}")
    if level == RED and not view.last_round:
        notes.append("⚠️ Dies unless cured this round")
    return ". ".join(notes)


def front_patients(view: View, services: Sequence[str]) -> tuple[Booking, ...]:
    """Return the patients that admitting from these rows in turn would take, or none if a row would run out."""
    rows = {service: list(row) for service, row in admitting.rows(view).items()}
    patients = []
    for service in services:
        if not rows[service]:
            return ()
        patients.append(Booking(service, rows[service].pop(0)))
    return tuple(patients)


def with_room(view: View, clinic: Clinic, groups: Iterable[Sequence[str]]) -> list[Sequence[str]]:
    """Return the groups of services whose patients have queue points, parking and a place to wait."""
    most = min(admitting.queue_points(view, clinic), parking.spare_room(view, clinic))
    room = {service: admitting.room_to_wait(view, clinic, service) for service in view.services}
    return [group for group in groups if len(group) <= most and all(group.count(one) <= room[one] for one in group)]


def as_people(patients: Sequence[Booking]) -> list[Person]:
    return [Person(Role.PATIENT, level=patient.level, service=patient.service) for patient in patients]


def weigh_admission(view: View, clinic: Clinic, now: Outlook, service: str) -> Weighed:
    (patient,) = as_people(front_patients(view, [service]))
    # A patient who has no room changes nothing, which spares a search.
    then = outlook(view, clinic, patient) if rooms_for(view, clinic, service) else now
    added = 0
    detail = prospects(view, clinic, service, patient.level)
    if then.cures > now.cures and gain(now, then) > 0:
        added = gain(now, then)
        detail = then.as_consequence()
    elif now.proven and then.proven and not obstacle(view, clinic, patient):
        detail += f". {TOO_FEW}"
    return Weighed(Choice(f"{LEVELS[patient.level].title()}, {service}", str(Admit(service)), detail), added)


def _pair_label(first: Booking, second: Booking) -> str:
    if first == second:
        return f"Two {LEVELS[first.level]}, {first.service}"
    if first.service == second.service:
        return f"{LEVELS[first.level].title()} and {LEVELS[second.level]}, {first.service}"
    return f"{LEVELS[first.level].title()} {first.service} and {LEVELS[second.level]} {second.service}"


def _pairs_to_admit(view: View, clinic: Clinic, now: Outlook) -> list[Weighed]:
    """Offer two patients at once where both would be cured, and where they take the last queue points."""
    if not _may_take_two(view, clinic) or admitting.queue_points(view, clinic) > 2:
        return []
    served = [service for service in view.services if rooms_for(view, clinic, service)]
    pairs = []
    for services in with_room(view, clinic, combinations_with_replacement(served, 2)):
        patients = front_patients(view, services)
        if not patients:
            continue
        then = outlook(view, clinic, *as_people(patients))
        if then.cures == now.cures + len(patients):
            choice = Choice(
                _pair_label(*patients), str(WholeAdmit(patients)), f"{then.as_consequence()}. Ends the action"
            )
            pairs.append(Weighed(choice, gain(now, then)))
    return pairs


def _swap_choice(view: View, move: Swap) -> Choice:
    row = admitting.rows(view)[move.service]
    label = f"{LEVELS[row[move.place]].title()} ahead of {LEVELS[row[move.place - 1]]}"
    return Choice(label, str(move), f"{move.service.title()}, places {move.place} and {move.place + 1}")


def _shift_choice(view: View, move: Shift) -> Choice:
    colour = LEVELS[admitting.rows(view)[move.service][move.place - 1]]
    return Choice(f"{colour.title()}, {move.service} place {move.place}", str(move), f"To the back of {move.to}")


def _queue_step(view: View, clinic: Clinic, legal: list[Move]) -> Step:
    menus = (
        Menu("Swap two in a row", tuple(_swap_choice(view, move) for move in legal if isinstance(move, Swap))),
        Menu("Move to another row", tuple(_shift_choice(view, move) for move in legal if isinstance(move, Shift))),
    )
    points = admitting.queue_points(view, clinic)
    return Step(
        "Reorder the queue",
        facts=(f"Each change takes 1 of your {count(points, 'queue point')}.",),
        menus=tuple(menu for menu in menus if menu.choices),
        warnings=("You will have no point left to admit anyone.",) if points == 1 else (),
        subjects=(BOOK,),
    )


def admit_facts(view: View, clinic: Clinic, now: Outlook) -> tuple[str, ...]:
    points = admitting.queue_points(view, clinic)
    spare = parking.spare_room(view, clinic)
    scarce_parking = f", but parking for {spare}" if 0 < spare < points else ""
    facts = [f"{count(points, 'queue point')} left{scarce_parking}."]
    if clinic.everyone(Role.PATIENT):
        facts.append(f"So far {now}.")
    return tuple(facts)


def admit_step(view: View, seat: int, path: str) -> Step:
    clinic = view.clinics[seat]
    legal = admitting.moves(view, clinic)
    may_reorder = any(not isinstance(move, Admit) for move in legal)
    if path == QUEUE and may_reorder:
        return _queue_step(view, clinic, legal)
    now = outlook(view, clinic)
    singles = [weigh_admission(view, clinic, now, move.service) for move in legal if isinstance(move, Admit)]
    choices = weighed_menus("Admit a patient", singles + _pairs_to_admit(view, clinic, now))
    if may_reorder:
        choices.append(Menu("Queue", (Choice("Reorder…", opens=QUEUE),), buttons=True, quiet=True))
    menus, finish = _ending(clinic, choices, "Admit nobody")
    points = admitting.queue_points(view, clinic)
    return Step(
        PROMPTS[Task.ADMIT],
        facts=admit_facts(view, clinic, now) if points else (),
        menus=menus,
        warnings=parking_warning(view, clinic) if points else (),
        finish=finish,
        subjects=(BOOK,),
    )
