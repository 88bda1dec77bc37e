"""The end of the Business phase: expenses, buying popularity, and the time spent."""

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
    """A clinic's accounts for the round."""

    lines: Lines
    """Income is positive, and expenses are negative."""
    savings: int
    price: int
    """One popularity costs this much."""

    @property
    def income(self) -> int:
        return sum(amount for _, amount in self.lines if amount > 0)

    @property
    def bill(self) -> int:
        return -sum(amount for _, amount in self.lines if amount < 0)

    @property
    def left(self) -> int:
        """Return what the bill leaves of this round's income, which may be less than nothing."""
        return sum(amount for _, amount in self.lines)

    @property
    def unpaid(self) -> int:
        """Return the part of the bill that neither income nor savings cover."""
        return max(0, -(self.left + self.savings))

    @property
    def most_popularity(self) -> int:
        """Return how much popularity can be bought, which is only from what is left of this round's income."""
        return max(0, self.left) // self.price

    def savings_after(self, popularity: int) -> int:
        """Return the savings once the bill is paid and this much popularity is bought."""
        return max(0, self.savings + self.left) - popularity * self.price


def dollars(amount: int) -> str:
    return f"−${-amount}" if amount < 0 else f"${amount}"


def wage(position: Position, person: Person) -> int:
    business = position.box.business
    if person.role is Role.DOCTOR:
        return business.doctor_wages.value[person.level]
    if person.role is Role.NURSE:
        return business.nurse_wage.value
    if person.role is Role.ORDERLY:
        return business.orderly_wage.value
    return 0


def _upkeep(position: Position, clinic: Clinic) -> int:
    """Each module and garden costs upkeep, less a saving for each orderly at work, and not below 0."""
    business = position.box.business
    # An orderly who has not yet walked will be in a supply room by the time that the bill comes.
    at_work = [orderly for orderly in clinic.everyone(Role.ORDERLY) if orderly.at != OUTSIDE or not orderly.settled]
    cost = (len(clinic.modules) + len(clinic.gardens)) * business.upkeep.value
    return max(0, cost - len(at_work) * business.orderly_saving.value)


def statement(position: Position, clinic: Clinic) -> Statement:
    wages = sum(wage(position, person) for person in clinic.people)
    lines = [("Fees", clinic.fees), ("Wages", -wages), ("Upkeep", -_upkeep(position, clinic))]
    price = position.box.prices.popularity.value
    for expansion in in_play(position):
        lines += expansion.statement(position, clinic)
        price += expansion.popularity_surcharge(position, clinic)
    return Statement(lines, clinic.money, price)


def time_spent(position: Position, clinic: Clinic, walked: int) -> int:
    """Return the time that a round's walking costs. Triage takes some off, but not below 0."""
    if triage_works(clinic):
        walked -= position.box.numbers.triage_time.value
    return max(0, walked)


def doomed(position: Position, clinic: Clinic) -> list[Person]:
    """Return the patients who will die in Admin. The last round has no Admin."""
    if position.last_round:
        return []
    return [patient for patient in clinic.everyone(Role.PATIENT) if patient.level == RED]


def begin(state: State, seat: int) -> None:
    """Go on from Care to the statement."""
    clinic = state.clinics[seat]
    clinic.task = Task.BUSINESS
    # The cars of those who will die are chosen with the others, which saves a wait in Admin.
    clinic.to_leave += len(doomed(state, clinic))
    for expansion in in_play(state):
        expansion.after_care(state, seat)


def moves(position: Position, clinic: Clinic) -> list[Move]:
    most = statement(position, clinic).most_popularity
    legal: list[Move] = [Buy(popularity) for popularity in range(most + 1)]
    if clinic.to_leave:
        legal += [Unpark(place) for place in dict.fromkeys(clinic.cars)]
    return legal


def buy(position: Position, seat: int, move: Buy) -> list[Event]:
    """Settle the statement and buy popularity, which ends the player's round."""
    clinic = position.clinics[seat]
    accounts = statement(position, clinic)
    if not 0 <= move.popularity <= accounts.most_popularity:
        raise IllegalMove(
            f"Popularity costs ${accounts.price}, and only from what is left of this round's income. "
            f"That is ${max(0, accounts.left)}, enough for {accounts.most_popularity}."
        )
    events = _settle_accounts(position, seat, accounts, move.popularity)
    events += _send_cars_away(position, seat)
    events += _spend_time(position, seat)
    clinic.task = Task.NONE
    return events


def _settle_accounts(position: Position, seat: int, accounts: Statement, popularity: int) -> list[Event]:
    """The bill is paid from income and then from savings, and each missing $1 costs 1 popularity."""
    clinic = position.clinics[seat]
    cost = popularity * accounts.price
    clinic.receive(accounts.income)
    clinic.pay(accounts.bill - accounts.unpaid + cost)
    clinic.gain_popularity(popularity - accounts.unpaid)

    events = [Event(", ".join(f"{name} {dollars(amount)}" for name, amount in accounts.lines), seat, gist="")]
    if accounts.unpaid:
        events.append(Event(f"could not pay ${accounts.unpaid}, which costs as much popularity, down to 0", seat))
    if popularity:
        events.append(Event(f"bought {popularity} popularity for ${cost}", seat))
    return events


def _send_cars_away(position: Position, seat: int) -> list[Event]:
    """The cars that the player has not chosen leave as proposed."""
    clinic = position.clinics[seat]
    cars = leaving_cars(position, clinic)
    for car in cars:
        unpark(position, seat, Unpark(car))
    # With no car left, nothing has to leave.
    clinic.carless -= clinic.to_leave
    clinic.to_leave = 0
    if not cars:
        return []
    return [Event(f"{count(len(cars), 'car')} drove off", seat, gist="")]


def _spend_time(position: Position, seat: int) -> list[Event]:
    clinic = position.clinics[seat]
    spent = time_spent(position, clinic, clinic.walked)
    saved = clinic.walked - spent
    clinic.time += spent
    clinic.walked = 0
    triage = f" (triage saved {saved})" if saved > 0 else ""
    return [Event(f"spent {spent} time{triage}; now ${clinic.money} and {clinic.popularity} popularity", seat)]
