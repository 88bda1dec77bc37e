"""The panel's steps for Move, Care and Business."""

from collections import Counter
from copy import copy

from msgspec.structs import replace

from engine import Choice, Menu, Step
from engine.wording import count
from games.clinic.hooks import in_play
from games.clinic.moves import Accept, Buy, Stop, Unpark, Walk
from games.clinic.pieces import GARDEN, OUTSIDE, Person, Role, name_of
from games.clinic.rules import business, care, parking, scoring, walking
from games.clinic.rules.business import dollars
from games.clinic.rules.routes import routes
from games.clinic.rules.stops import Crowd
from games.clinic.rules.suggest import Suggestion, suggest
from games.clinic.state import Clinic, Task, View
from games.clinic.ui.outlook import obstacle
from games.clinic.ui.prompts import PROMPTS
from games.clinic.ui.summary import clinic_subject, numbered, walk_marks
from games.clinic.ui.warnings import outcome_warnings
from games.clinic.wording import opening_a_sentence

# The paths of further steps. A walker's name is a path too.
OTHER_WAYS = "change"
CARS = "cars"


def move_step(view: View, seat: int, path: str) -> Step:
    """Show the suggestion for Move or Care, or the further step that the path names."""
    clinic = view.clinics[seat]
    if clinic.task is Task.MOVE and path in walking.walkers(clinic):
        return _destination_step(view, seat, path)
    if path == OTHER_WAYS:
        return _other_ways_step(view, seat)
    return _suggestion_step(view, seat)


# The suggestion


def _suggestion_step(view: View, seat: int) -> Step:
    clinic = view.clinics[seat]
    suggestion = suggest(view, clinic)
    facts = [_totals_line(view, clinic, suggestion), *_uncured_lines(view, clinic, suggestion)]
    if clinic.task is Task.MOVE:
        facts += _forecast_lines(view, clinic, suggestion)
        menus = _walker_menus(view, clinic, suggestion)
    else:
        menus = _treatment_menus(view, clinic)
    outcome = _after_following(clinic, suggestion)
    return Step(
        PROMPTS[clinic.task],
        facts=tuple(facts),
        menus=menus,
        warnings=outcome_warnings(view, outcome),
        finish=(Choice("Accept", str(Accept())), Choice("Other ways", opens=OTHER_WAYS)),
        subjects=(clinic_subject(seat),),
        marks=walk_marks(clinic, suggestion.ends),
        hint="" if suggestion.proven else "A better way may exist in so full a clinic.",
    )


def _after_following(clinic: Clinic, suggestion: Suggestion) -> Clinic:
    """Return the clinic with the people and the fees that the suggestion would leave it."""
    cured = {cure.patient for cure in suggestion.cures}
    after = copy(clinic)
    after.people = tuple(
        replace(person, at=suggestion.ends[index], settled=True)
        for index, person in enumerate(clinic.people)
        if index not in cured
    )
    after.fees += suggestion.income
    return after


def _totals_line(view: View, clinic: Clinic, suggestion: Suggestion) -> str:
    walked = clinic.walked + suggestion.time
    spent = business.time_spent(view, clinic, walked)
    triage = ", after triage" if spent < walked else ""
    cures = len(suggestion.cures)
    if clinic.fees:
        outcome = f"cures {cures or 'nobody'} more and earns ${clinic.fees + suggestion.income} in all"
    elif cures:
        outcome = f"cures {cures} and earns ${suggestion.income}"
    else:
        outcome = "cures nobody"
    return f"Accept {outcome}, for {spent} time{triage}."


def _uncured_lines(view: View, clinic: Clinic, suggestion: Suggestion) -> list[str]:
    """Say how many patients the suggestion leaves, and what the sickest of them lacks."""
    left = _after_following(clinic, suggestion).everyone(Role.PATIENT)
    if not left:
        return []
    sickest = max(left, key=lambda patient: patient.level)
    reason = obstacle(view, clinic, replace(sickest, at=OUTSIDE, settled=False)) or "too few staff or beds"
    if sickest.worked:
        reason = "cannot be treated this round"
    elif any(person.settled for person in clinic.people):
        reason = "not with staff who can treat it"
    if len(left) == 1:
        return [f"Uncured {sickest.label}: {reason}."]
    return [f"{len(left)} uncured. {sickest.label.capitalize()}: {reason}."]


def suggestion_lines(view: View, clinic: Clinic) -> str:
    """List every walk and cure that Accept would play."""
    suggestion = suggest(view, clinic)
    return (
        "\n".join([*_walk_lines(clinic, suggestion), *_cure_lines(clinic, suggestion)]) or "Nobody walks or is cured."
    )


def _walk_lines(clinic: Clinic, suggestion: Suggestion) -> list[str]:
    walks = Counter[str]()
    for index, person in enumerate(clinic.people):
        end = suggestion.ends[index]
        if end != person.at:
            walks[f"🚶 {person.label.capitalize()}: {person.at} → {end}"] += 1
    return [f"{line} (×{number})" if number > 1 else line for line, number in walks.items()]


def _cure_lines(clinic: Clinic, suggestion: Suggestion) -> list[str]:
    lines = []
    for cure in suggestion.cures:
        treatment = care.treatment_words(clinic, cure.room, clinic.people[cure.patient], clinic.people[cure.doctor])
        lines.append(f"🩺 Cure {treatment}: ${cure.fee}")
    return lines


def _forecast_lines(view: View, clinic: Clinic, suggestion: Suggestion) -> list[str]:
    """Return what the expansions say will follow from the suggested walks."""
    walked = copy(clinic)
    walked.people = walking.settled_at(clinic, suggestion.ends)
    return [line for expansion in in_play(view) for line in expansion.forecast(view, walked)]


# Departing from the suggestion


def _walker_menus(view: View, clinic: Clinic, suggestion: Suggestion) -> tuple[Menu, ...]:
    crowd = Crowd(view, clinic)
    choices = []
    for name, index in walking.walkers(clinic).items():
        if crowd.destinations(index):
            person, end = clinic.people[index], suggestion.ends[index]
            detail = "Suggested: stays" if end == person.at else f"Suggested: to {end}"
            choices.append(Choice(clinic.describe(person), detail=detail, opens=name))
    if not choices:
        return ()
    return (Menu("Send someone yourself", tuple(choices)),)


def _treatment_menus(view: View, clinic: Clinic) -> tuple[Menu, ...]:
    choices = []
    for move, (patient, doctor) in care.treatments(clinic).items():
        room = patient.at
        label = f"{patient.label.capitalize()} in {room} · ${care.fee(view, clinic, room, patient.level)}"
        choices.append(Choice(label, str(move), care.carers_words(clinic, room, patient, doctor)))
    return (Menu("Treat one yourself", tuple(choices)),)


def _destination_choice(view: View, clinic: Clinic, walker: str, person: Person, place: str) -> Choice:
    if place == person.at:
        label = "Stay"
        detail = opening_a_sentence(person.whereabouts)
    else:
        name = "Pre-admissions" if place == OUTSIDE else f"{place}, {name_of(clinic.modules.get(place, GARDEN))}"
        route = routes(view, clinic, person)[place]
        label = f"{name} · {route.time} time"
        detail = " → ".join(route.places)
    if place not in clinic.modules and person in business.doomed(view, clinic):
        detail += ". ⚠️ Then it dies" if place == OUTSIDE else ". ⚠️ It dies if it stays there"
    return Choice(label, str(Walk(walker, place)), detail)


def _destination_step(view: View, seat: int, walker: str) -> Step:
    clinic = view.clinics[seat]
    index = walking.walkers(clinic)[walker]
    person = clinic.people[index]
    places = Crowd(view, clinic).destinations(index)
    choices = tuple(_destination_choice(view, clinic, walker, person, place) for place in places)
    inside = [place for place in places if place != OUTSIDE]
    return Step(
        f"Where should the {person.label} end?",
        facts=(f"Now {person.whereabouts}.",),
        menus=(Menu("Where", choices),),
        subjects=(clinic_subject(seat),),
        marks=tuple((place, place) for place in inside),
    )


def _other_ways_step(view: View, seat: int) -> Step:
    """Offer to stop short of the suggestion, and warn of what that would lead to."""
    clinic = view.clinics[seat]
    choices = []
    facts = []
    if clinic.task is Task.CARE:
        outcome = clinic
        stop = Choice("Treat nobody else", str(Stop()))
    else:
        choices.append(Choice("Suggested walks only", str(Accept(walking.WALKS)), "then you choose who treats whom"))
        stayed = copy(clinic)
        stayed.people = walking.settled_at(clinic, walking.staying_put(view, clinic))
        outcome = _after_following(stayed, suggest(view, stayed))
        facts = [line for expansion in in_play(view) for line in expansion.forecast(view, stayed)]
        stop = Choice("Nobody else walks", str(Stop()), f"but new staff come in; at best ${outcome.fees} in fees")
    return Step(
        "Other ways to go on",
        facts=(f"With “{stop.label}”:", *facts) if facts else (),
        menus=(Menu("Ways", (*choices, stop), buttons=True, quiet=not choices),),
        warnings=tuple(f"With “{stop.label}”: {warning}" for warning in outcome_warnings(view, outcome)),
        subjects=(clinic_subject(seat),),
    )


# Business


def business_step(view: View, seat: int, path: str) -> Step:
    """Show the statement and ask how much popularity to buy, or which car leaves if the path says so."""
    clinic = view.clinics[seat]
    if path == CARS and clinic.to_leave and clinic.cars:
        return _leaving_car_step(view, seat)
    accounts = business.statement(view, clinic)
    facts = [", ".join(f"{name} {dollars(amount)}" for name, amount in accounts.lines if amount) + "."]
    if accounts.most_popularity:
        facts.append(f"The ${accounts.left} left buys popularity: ${accounts.price} a point.")
    elif not accounts.unpaid:
        facts.append("Too little left for popularity.")

    menus = []
    choices = _buy_choices(view, seat, accounts)
    finish = choices.pop(accounts.most_popularity - _proposed_popularity(view, accounts))
    if choices:
        menus.append(Menu("Another amount", tuple(choices)))
    leaving = parking.leaving_cars(view, clinic)
    finishes = [finish]
    if leaving:
        finishes.append(Choice(f"{count(len(leaving), 'car')} to leave…", opens=CARS))
    return Step(
        "Settle your business",
        facts=tuple(facts),
        menus=tuple(menus),
        warnings=outcome_warnings(view, clinic),
        finish=tuple(finishes),
        subjects=(clinic_subject(seat),),
        marks=tuple(numbered(leaving).items()),
    )


def _proposed_popularity(view: View, accounts: business.Statement) -> int:
    """Buy all that can be had in the last round. Before it, keep as much as one starts with, to build and hire."""
    if view.last_round:
        return accounts.most_popularity
    spare = max(0, accounts.savings_after(0) - view.box.numbers.starting_money.value)
    return min(spare // accounts.price, accounts.most_popularity)


def _score_with_nothing_bought(view: View, seat: int) -> int:
    settled = view.copy()
    business.buy(settled, seat, Buy(0))
    return scoring.total(scoring.score_lines(settled, settled.clinics[seat]))


def _buy_choices(view: View, seat: int, accounts: business.Statement) -> list[Choice]:
    """Offer each amount of popularity, from the most. In the last round each gives the score that it ends on."""
    score = _score_with_nothing_bought(view, seat) if view.last_round else None
    choices = []
    for amount in reversed(range(accounts.most_popularity + 1)):
        label = f"Buy {amount}, keep ${accounts.savings_after(amount)}" if accounts.most_popularity else "Done"
        detail = "" if score is None else f"Your final score: {score + amount}".replace("-", "−")
        choices.append(Choice(label, str(Buy(amount)), detail))
    return choices


def _leaving_car_step(view: View, seat: int) -> Step:
    clinic = view.clinics[seat]
    marks = numbered(clinic.cars)
    choices = []
    for place, number in marks.items():
        detail = opening_a_sentence(parking.parking_note(view, clinic, place))
        choices.append(Choice(f"{number}: {parking.where_parked(clinic, place)}", str(Unpark(place)), detail))
    menu = Menu("Car", tuple(choices))
    return Step("Which car leaves?", menus=(menu,), subjects=(clinic_subject(seat),), marks=tuple(marks.items()))
