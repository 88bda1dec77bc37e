"""The panel's steps for Move, Care and Business."""

from collections import Counter
from copy import copy

from msgspec.structs import replace

from engine import Choice, Menu, Step
from engine.wording import count, listed
from games.clinic.hooks import in_play
from games.clinic.moves import Accept, Buy, Stop, Unpark, Walk
from games.clinic.pieces import GARDEN, OUTSIDE, name_of
from games.clinic.rules import business, care, parking, walking
from games.clinic.rules.business import dollars
from games.clinic.rules.routes import routes
from games.clinic.rules.stops import Crowd
from games.clinic.rules.suggest import Suggestion, suggest
from games.clinic.state import Clinic, Task, View
from games.clinic.ui.summary import floors_of
from games.clinic.ui.warnings import outcome_warnings

_CHANGE, _CARS = "change", "cars"


def _afterwards(clinic: Clinic, best: Suggestion) -> Clinic:
    after, cured = copy(clinic), {cure.patient for cure in best.cures}
    after.people = tuple(
        replace(one, at=best.ends[n], settled=True) for n, one in enumerate(clinic.people) if n not in cured
    )
    after.fees += best.income
    return after


def _suggestion_lines(view: View, clinic: Clinic, best: Suggestion) -> list[str]:
    people = clinic.people
    walks = Counter(
        f"{person.label.capitalize()}: {person.at} → {best.ends[n]}"
        for n, person in enumerate(people)
        if best.ends[n] != person.at
    )
    time = business.time_spent(view, clinic, clinic.walked + best.time)
    return [
        f"Suggested: ${clinic.fees + best.income} in fees, for {time} time"
        + (", after triage." if time < clinic.walked + best.time else "."),
        *(f"🚶 {line}" + (f" (×{number})" if number > 1 else "") for line, number in walks.items()),
        *(
            f"🩺 Cure {care.words(clinic, cure.room, people[cure.patient], people[cure.doctor])}: ${cure.fee}"
            for cure in best.cures
        ),
    ]


def _destination_step(view: View, seat: int, name: str) -> Step:
    clinic = view.clinics[seat]
    person = clinic.people[n := walking.walkers(clinic)[name]]
    places, ways = Crowd(view, clinic).destinations(n), routes(view, clinic, person)

    def choice(place: str) -> Choice:
        if place == person.at:
            fatal = place == OUTSIDE and person in business.doomed(view, clinic)
            return Choice("Stay", str(Walk(name, place)), person.whereabouts.capitalize() + ". ⚠️ Then it dies" * fatal)
        piece = clinic.modules.get(place, "pre-admissions" if place == OUTSIDE else GARDEN)
        label = f"{place}, {name_of(piece)} · {ways[place].time} time"
        return Choice(label, str(Walk(name, place)), " → ".join(ways[place].places))

    inside = [place for place in places if place != OUTSIDE]
    return Step(
        f"Where should the {person.label} end?",
        (f"Now {person.whereabouts}.",),
        (Menu("Where", tuple(map(choice, places))),),
        subjects=floors_of(seat, inside),
        hint="The rest of the step is suggested again around your choice.",
        marks=tuple((place, place) for place in inside),
    )


def _changes(view: View, clinic: Clinic) -> list[Menu]:
    if clinic.task is Task.CARE:
        cures = tuple(
            Choice(
                f"{patient.label.capitalize()} in {patient.at} · ${care.fee(view, clinic, patient.at, patient.level)}",
                str(move),
                care.words(clinic, patient.at, patient, doctor).partition(", ")[2],
            )
            for move, (patient, doctor) in care.treatments(clinic).items()
        )
        return [Menu("Treat one yourself", cures)]
    crowd = Crowd(view, clinic)
    people = tuple(
        Choice(f"{clinic.people[n].label.capitalize()}, {clinic.people[n].whereabouts}", opens=name)
        for name, n in walking.walkers(clinic).items()
        if crowd.destinations(n)
    )
    return [Menu("Send someone yourself", people)] if people else []


def _otherwise_step(view: View, seat: int) -> Step:
    """Stopping short, with what that would lead to."""
    clinic = view.clinics[seat]
    stopped = copy(clinic)
    if clinic.task is Task.CARE:
        choices = [Choice("Treat nobody else", str(Stop()))]
    else:
        stopped.people = walking.settled_at(clinic, walking.staying_put(view, clinic))
        stopped = _afterwards(stopped, suggest(view, stopped))
        choices = [
            Choice("Suggested walks only", str(Accept(walking.WALKS)), "then you choose who treats whom"),
            Choice("Nobody else walks", str(Stop()), f"but new staff come in; at best ${stopped.fees} in fees"),
        ]
    warnings = tuple(f"With “{choices[-1].label}”: {line}" for line in outcome_warnings(view, stopped))
    return Step(
        "Other ways to go on", (), (Menu("Ways", tuple(choices), buttons=True),), warnings, subjects=floors_of(seat, ())
    )


def move_step(view: View, seat: int, path: str) -> Step:
    clinic = view.clinics[seat]
    if clinic.task is Task.MOVE and path in walking.walkers(clinic):
        return _destination_step(view, seat, path)
    if path == _CHANGE:
        return _otherwise_step(view, seat)
    best = suggest(view, clinic)
    walked = copy(clinic)
    walked.people = walking.settled_at(clinic, best.ends)
    then = [line for one in in_play(view) for line in one.forecast(view, walked)] if clinic.task is Task.MOVE else []
    return Step(
        "Move your people" if clinic.task is Task.MOVE else "Treat your patients",
        (*_suggestion_lines(view, clinic, best), *then),
        tuple(_changes(view, clinic)),
        outcome_warnings(view, _afterwards(clinic, best)),
        (Choice("Accept", str(Accept())), Choice("Other ways", opens=_CHANGE)),
        floors_of(seat, clinic.modules),
        "" if best.proven else "This clinic is too full to try every way, so a better one may exist.",
    )


def business_step(view: View, seat: int, path: str) -> Step:
    clinic = view.clinics[seat]
    if path == _CARS and clinic.to_leave:
        cars = {place: str(number) for number, place in enumerate(dict.fromkeys(clinic.cars), 1)}
        choices = tuple(
            Choice(f"{label}: {parking.spoken(clinic, place)}", str(Unpark(place))) for place, label in cars.items()
        )
        return Step(
            "Which car leaves?", (), (Menu("Car", choices),), subjects=floors_of(seat, ()), marks=tuple(cars.items())
        )
    books = business.statement(view, clinic)
    facts = [f"{name}: {dollars(amount)}" for name, amount in books.lines]
    facts += [f"Left of this round's income: {dollars(books.left)}", f"Savings: ${clinic.money}"]

    def saved(number: int) -> int:
        return clinic.money + books.left + books.unpaid - number * books.price

    amounts = range(books.most_popularity, -1, -1)
    buys = tuple(Choice(f"Buy {number}, keep ${saved(number)}", str(Buy(number))) for number in amounts)
    menus = [Menu("Buy another amount", buys[1:])] if buys[1:] else []
    if leaving := parking.leaving_cars(view, clinic):
        facts.append(f"{count(len(leaving), 'car')} to leave: {listed(parking.spoken(clinic, car) for car in leaving)}")
        menus.append(Menu("Cars", (Choice("Choose the cars", opens=_CARS),), buttons=True))
    return Step(
        "Settle your business",
        tuple(facts),
        tuple(menus),
        outcome_warnings(view, clinic),
        buys[:1] if buys[1:] else (Choice("Done", buys[0].move),),
        floors_of(seat, ()),
        f"Popularity costs ${books.price}, only from this round's income. You need savings to build and hire.",
    )
