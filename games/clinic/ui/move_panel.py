"""The panel's steps for Move, Care and Business."""

from collections import Counter
from copy import copy

from msgspec.structs import replace

from engine import Choice, Menu, Step
from engine.wording import count, listed
from games.clinic.hooks import in_play
from games.clinic.moves import Accept, Buy, Stop, Unpark, Walk
from games.clinic.pieces import GARDEN, OUTSIDE, Person, name_of
from games.clinic.rules import business, care, parking, scoring, walking
from games.clinic.rules.business import dollars
from games.clinic.rules.routes import routes
from games.clinic.rules.stops import Crowd
from games.clinic.rules.suggest import Suggestion, suggest
from games.clinic.state import Clinic, Task, View
from games.clinic.ui.summary import floors_of, numbered
from games.clinic.ui.warnings import floor_facts, outcome_warnings
from games.clinic.wording import opening_a_sentence

# The paths of further steps. A walker's name is a path too.
_OTHER_WAYS = "change"
_CARS = "cars"


def move_step(view: View, seat: int, path: str) -> Step:
    """Show the suggestion for Move or Care, or the further step that the path names."""
    clinic = view.clinics[seat]
    if clinic.task is Task.MOVE and path in walking.walkers(clinic):
        return _destination_step(view, seat, path)
    if path == _OTHER_WAYS:
        return _other_ways_step(view, seat)
    return _suggestion_step(view, seat)


# The suggestion


def _suggestion_step(view: View, seat: int) -> Step:
    clinic = view.clinics[seat]
    suggestion = suggest(view, clinic)
    facts = [
        _totals_line(view, clinic, suggestion),
        *_walk_lines(clinic, suggestion),
        *_cure_lines(clinic, suggestion),
    ]
    if clinic.task is Task.MOVE:
        prompt = "Move your people"
        facts += _forecast_lines(view, clinic, suggestion)
        menus = _walker_menus(view, clinic)
    else:
        prompt = "Treat your patients"
        menus = _treatment_menus(view, clinic)
    outcome = _after_following(clinic, suggestion)
    return Step(
        prompt,
        facts=(*facts, *floor_facts(view, outcome)),
        menus=menus,
        warnings=outcome_warnings(view, outcome),
        finish=(Choice("Accept", str(Accept())), Choice("Other ways", opens=_OTHER_WAYS)),
        subjects=floors_of(seat, clinic.modules),
        hint="" if suggestion.proven else "This clinic is too full to try every way, so a better one may exist.",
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
    return f"Suggested: ${clinic.fees + suggestion.income} in fees, for {spent} time{triage}."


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


def _walker_menus(view: View, clinic: Clinic) -> tuple[Menu, ...]:
    crowd = Crowd(view, clinic)
    choices = []
    for name, index in walking.walkers(clinic).items():
        if crowd.destinations(index):
            choices.append(Choice(clinic.describe(clinic.people[index]), opens=name))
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
        subjects=floors_of(seat, inside),
        hint="The rest of the step is suggested again around your choice.",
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
        menus=(Menu("Ways", (*choices, stop), buttons=True),),
        warnings=tuple(f"With “{stop.label}”: {warning}" for warning in outcome_warnings(view, outcome)),
        subjects=floors_of(seat),
    )


# Business


def business_step(view: View, seat: int, path: str) -> Step:
    """Show the statement and ask how much popularity to buy, or which car leaves if the path says so."""
    clinic = view.clinics[seat]
    if path == _CARS and clinic.to_leave and clinic.cars:
        return _leaving_car_step(view, seat)
    accounts = business.statement(view, clinic)
    facts = [f"{name}: {dollars(amount)}" for name, amount in accounts.lines]
    facts.append(f"Left of this round's income: {dollars(accounts.left)}")
    facts.append(f"Savings: ${clinic.money}")

    menus = []
    finish, *smaller_amounts = _buy_choices(view, seat, accounts)
    if smaller_amounts:
        menus.append(Menu("Buy another amount", tuple(smaller_amounts)))
    if leaving := parking.leaving_cars(view, clinic):
        places = listed(parking.where_parked(clinic, car) for car in leaving)
        facts.append(f"{count(len(leaving), 'car')} to leave: {places}")
        menus.append(Menu("Cars", (Choice("Choose the cars", opens=_CARS),), buttons=True))
    savings = "Savings only break ties." if view.last_round else "You need savings to build and hire."
    return Step(
        "Settle your business",
        facts=(*facts, *floor_facts(view, clinic)),
        menus=tuple(menus),
        warnings=outcome_warnings(view, clinic),
        finish=(finish,),
        subjects=floors_of(seat),
        hint=f"Popularity costs ${accounts.price}, only from this round's income. {savings}",
    )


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
    return Step("Which car leaves?", menus=(menu,), subjects=floors_of(seat), marks=tuple(marks.items()))
