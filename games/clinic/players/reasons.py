"""One sentence on what a move achieves, worked out from the position so that it is true whoever chose the move."""

from collections import Counter
from collections.abc import Sequence

from engine.wording import count, listed
from games.clinic import moves, pieces
from games.clinic.moves import Move
from games.clinic.pieces import LEVELS, Role, name_of
from games.clinic.players.build_reasons import explain_build
from games.clinic.players.consulting import advised_questions, advisors, further_uses
from games.clinic.rules.business import statement
from games.clinic.rules.care import fee, treatments
from games.clinic.rules.hiring import candidates
from games.clinic.rules.parking import ALL, newly_blocked, spoken
from games.clinic.rules.rooms import room_services
from games.clinic.rules.setup import FREE, bonus_words
from games.clinic.rules.suggest import suggest
from games.clinic.state import Clinic, State, Task


def _a(thing: str) -> str:
    return (
        thing
        if thing in (name_of(pieces.OUTPATIENT), pieces.TRIAGE)
        else f"{'an' if thing[0] in 'aeiou' else 'a'} {thing}"
    )


def _choice(state: State, clinic: Clinic, action: str) -> str:
    doctors, patients = (count(len(clinic.everyone(role)), role) for role in (Role.DOCTOR, Role.PATIENT))
    if action == Task.BUILD:
        return (
            f"You have {count(len(room_services(state, clinic)), 'working room')}, and ${clinic.money} to build with."
        )
    if action == Task.HIRE:
        return f"Each cure takes a doctor and often a nurse, and you have {doctors}."
    return f"Fees come from patients, and you have {patients} for {doctors}."


def explain_choice(state: State, seat: int, action: Task, steps: Sequence[Move]) -> str:
    """With the plan for it."""
    built = Counter(name_of(step.piece) for step in steps if isinstance(step, moves.Build))
    gains = [
        count(number, name).replace("supplys", "supplies") if number > 1 else _a(name) for name, number in built.items()
    ]
    gains += [_a(candidates(state)[step.who][0].label) for step in steps if isinstance(step, moves.Hire)]
    for step in steps:
        if isinstance(step, moves.Extra):
            gains += filter(None, (advisor.name_purchase(step.words) for advisor in advisors(state)))
    if admitted := sum(isinstance(step, moves.Admit) for step in steps):
        gains.append(count(admitted, "patient"))
    if not gains:
        return f"The best plan found leaves this action unused, and keeps your ${state.clinics[seat].money}."
    return f"{action.title()} now, to add {listed(gains)}{' if nobody gets there first' * (state.seats > 1)}."


def _hire(state: State, who: str) -> str:
    person, cost = candidates(state)[who]
    if person.role is Role.DOCTOR:
        return f"For ${cost}, {_a(person.label)} can cure one more patient a round."
    if person.role is Role.NURSE:
        return "A nurse lets a doctor treat a patient who is one more level away."
    uses = further_uses(state, Role.ORDERLY)
    return f"An orderly takes up to ${state.box.business.orderly_saving.value} off each round's upkeep{uses}."


def _admit(state: State, clinic: Clinic, service: str) -> str:
    level = state.book[state.services.index(service)][0]
    who = f"The {LEVELS[level]} {service} patient"
    rooms = [room for room, served in room_services(state, clinic).items() if served == service]
    rooms = rooms or [room for room, piece in clinic.modules.items() if piece == pieces.OUTPATIENT]
    if not rooms:
        return f"{who} can wait in pre-admissions, though you have no room for that service yet."
    best = max(rooms, key=lambda room: fee(state, clinic, room, level))
    return f"{who} pays ${fee(state, clinic, best, level)} if cured in {best}."


def _park(state: State, clinic: Clinic, place: str) -> str:
    if place == ALL:
        return "The proposed places keep the cars as far out of the way as they can."
    if blocked := newly_blocked(state, clinic, place):
        return f"The car must go somewhere, and {spoken(clinic, place)} it blocks only {listed(blocked)}."
    return f"A car {spoken(clinic, place)} closes no more ground to building."


def _done(clinic: Clinic) -> str:
    if clinic.to_park:
        return f"End the action, and park {count(clinic.to_park, 'car')} as proposed."
    if clinic.task is Task.ADMIT:
        return f"End the action with {count(len(clinic.everyone(Role.PATIENT)), 'patient')} to look after."
    return f"End the action, and keep your ${clinic.money}."


def _accept(state: State, clinic: Clinic) -> str:
    if not (best := suggest(state, clinic)).cures:
        return "Suggest finds nobody to cure, and settles everyone where they belong."
    return f"Suggest plans {count(len(best.cures), 'cure')} for ${best.income}, with {best.time} time of walking."


def _buy(state: State, clinic: Clinic, bought: int) -> str:
    books = statement(state, clinic)
    if not books.most_popularity:
        return "Too little of this round's income is left to buy popularity."
    if state.last_round:
        return f"Money scores nothing at the end, so turn ${bought * books.price} into {bought} popularity."
    kept = books.savings + books.left - bought * books.price
    return f"Buying {bought or 'no'} popularity leaves ${kept} for next round's building and hiring."


def _extra(state: State, seat: int, words: str) -> str:
    for advisor, question in advised_questions(state, seat):
        for offer in question.offers:
            if offer.notation != words:
                continue
            if offer.fatal:
                return "This costs a patient's life, and the popularity that goes with it."
            return advisor.explain_offer(state, offer) or question.rule
    raise ValueError(f"no expansion offers {words}")


def explain(state: State, seat: int, move: Move) -> str:
    clinic = state.clinics[seat]
    for advisor in advisors(state):
        if reason := advisor.explain_move(state, clinic, move):
            return reason
    match move:
        case moves.Layout(name) if name == FREE:
            return "Placing the first modules yourself lets you leave ground for gardens and a second building."
        case moves.Layout(name):
            return f"The {name} layout puts a treatment room beside its hub and its supply room."
        case moves.Bonus(tile):
            return f"This tile gives you {bonus_words(state, tile)} without using an action."
        case moves.Choose(action):
            return _choice(state, clinic, action)
        case moves.Build(piece, place):
            return explain_build(state, clinic, piece, place)
        case moves.Hire(who):
            return _hire(state, who)
        case moves.Admit(service):
            return _admit(state, clinic, service)
        case moves.Swap(service, place):
            level = state.book[state.services.index(service)][place]
            return f"This brings the {LEVELS[level]} patient nearer the front of the {service} row."
        case moves.Shift(service, place, to):
            level = state.book[state.services.index(service)][place - 1]
            return f"In the {to} row, this {LEVELS[level]} patient will need {to} instead of {service}."
        case moves.Park(place):
            return _park(state, clinic, place)
        case moves.Unpark(place):
            return f"A car must leave, and this frees the place {spoken(clinic, place)}."
        case moves.Rearrange():
            return "The new parking lets you move cars off ground that you could build on."
        case moves.Accept():
            return _accept(state, clinic)
        case moves.Buy(bought):
            return _buy(state, clinic, bought)
        case moves.Extra(words):
            return _extra(state, seat, words)
        case moves.Done():
            return _done(clinic)
    return "Go on to Business." if not treatments(clinic) else "Go on with this round's care."
