"""Expenses, and buying popularity."""

from typing import NamedTuple

from engine import Event, IllegalMove
from engine.wording import count
from games.clinic.hooks import Lines, in_play
from games.clinic.moves import Buy, Move, Unpark
from games.clinic.pieces import OUTSIDE, RED, Person, Role
from games.clinic.rules.parking import leaving_cars, unpark
from games.clinic.rules.rooms import triage_works
from games.clinic.state import Clinic, Position, State, Task


class Statement(NamedTuple):
    lines: Lines
    savings: int
    price: int

    @property
    def left(self) -> int:
        """Of this round's income."""
        return sum(amount for _, amount in self.lines)

    @property
    def bill(self) -> int:
        return -sum(amount for _, amount in self.lines if amount < 0)

    @property
    def unpaid(self) -> int:
        return max(0, -self.left - self.savings)

    @property
    def most_popularity(self) -> int:
        return max(0, self.left) // self.price


def dollars(amount: int) -> str:
    return f"{'−' * (amount < 0)}${abs(amount)}"


def wage(position: Position, person: Person) -> int:
    pay = position.box.business
    wages = {
        Role.DOCTOR: pay.doctor_wages.value[person.level],
        Role.NURSE: pay.nurse_wage.value,
        Role.ORDERLY: pay.orderly_wage.value,
    }
    return wages.get(person.role, 0)


def statement(position: Position, clinic: Clinic) -> Statement:
    costs, expansions = position.box.business, in_play(position)
    # One who has not yet walked will be in a supply room by the time that the bill comes.
    orderlies = sum(one.at != OUTSIDE or not one.settled for one in clinic.everyone(Role.ORDERLY))
    upkeep = (len(clinic.modules) + len(clinic.gardens)) * costs.upkeep.value - orderlies * costs.orderly_saving.value
    lines = [
        ("Fees", clinic.fees),
        ("Wages", -sum(wage(position, one) for one in clinic.people)),
        ("Upkeep", -max(0, upkeep)),
    ]
    lines += [line for one in expansions for line in one.statement(position, clinic)]
    price = position.box.prices.popularity.value + sum(one.popularity_surcharge(position, clinic) for one in expansions)
    return Statement(lines, clinic.money, price)


def time_spent(position: Position, clinic: Clinic, walked: int) -> int:
    return max(0, walked - position.box.numbers.triage_time.value * triage_works(clinic))


def doomed(position: Position, clinic: Clinic) -> list[Person]:
    """Those who will die in Admin."""
    return [] if position.last_round else [one for one in clinic.everyone(Role.PATIENT) if one.level == RED]


def open_books(state: State, seat: int) -> list[Event]:
    """The cars of those who will die are chosen now with the others, which saves a wait in Admin."""
    clinic = state.clinics[seat]
    clinic.task, clinic.to_leave = Task.BUSINESS, clinic.to_leave + len(doomed(state, clinic))
    return []


def moves(position: Position, clinic: Clinic) -> list[Move]:
    cars = dict.fromkeys(clinic.cars) if clinic.to_leave else {}
    return [*map(Buy, range(statement(position, clinic).most_popularity + 1)), *map(Unpark, cars)]


def buy(state: State, seat: int, move: Buy) -> list[Event]:
    clinic, bought = state.clinics[seat], move.popularity
    books = statement(state, clinic)
    if not 0 <= bought <= books.most_popularity:
        raise IllegalMove(
            f"Popularity costs ${books.price}, and only from what is left of this round's income. "
            f"That is ${max(0, books.left)}, enough for {books.most_popularity}."
        )
    events = [Event(", ".join(f"{name} {dollars(amount)}" for name, amount in books.lines), seat)]
    clinic.receive(books.left + books.bill)
    clinic.pay(books.bill - books.unpaid + bought * books.price)
    clinic.gain_popularity(bought - books.unpaid)
    if books.unpaid:
        events.append(Event(f"could not pay ${books.unpaid}, which costs as much popularity, down to 0", seat))
    if bought:
        events.append(Event(f"bought {bought} popularity for ${bought * books.price}", seat))
    if cars := leaving_cars(state, clinic):
        events.append(Event(f"{count(len(cars), 'car')} drove off", seat))
    for car in cars:
        unpark(state, seat, Unpark(car))
    # With no car left, nothing has to leave.
    clinic.carless, clinic.to_leave = clinic.carless - clinic.to_leave, 0
    clinic.time += (spent := time_spent(state, clinic, clinic.walked))
    saved = f" (triage saved {clinic.walked - spent})" * (spent < clinic.walked)
    clinic.task, clinic.walked = Task.NONE, 0
    return [*events, Event(f"spent {spent} time{saved}; now ${clinic.money} and {clinic.popularity} popularity", seat)]
