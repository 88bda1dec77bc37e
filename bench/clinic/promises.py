"""The check that whatever a panel says a choice will do is what playing it does.

It reads the words as a player would, and compares them with the game before and after the move.
"""

import re
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from bench.clinic.trial import GAME, after, just_after
from engine import Choice, Step
from games.clinic.pieces import LEVELS, Role
from games.clinic.rules import admin
from games.clinic.rules.placement import built, put, why_not_there
from games.clinic.rules.rooms import functional_rooms, room_services, triage_works
from games.clinic.rules.suggest import suggest
from games.clinic.state import Clinic, Phase, State, Task
from games.clinic.ui.summary import PLANNED

_CHOICES_TRIED = 3
"""So many are tried from each menu."""
_BAD_ENGLISH = re.compile(r"\b[Aa] (?!one)[aeiou]\w|\b[Aa]n [^aeiouh\W]|pre admissions|supplys|\b[Ii]n [a-d][1-3]\b")
_SPACE = r"[A-D][1-3](?:/[1-3])?"
_Claim = tuple[str, object, object]
"""A claim has its kind, what was said, and what came about."""


class _Played(NamedTuple):
    """A choice, with the game before it and just after it."""

    step: Step
    choice: Choice
    seat: int
    before: State
    after: State

    @property
    def words(self) -> str:
        return f"{self.choice.label} | {self.choice.detail}"

    @property
    def page(self) -> str:
        return " | ".join((*self.step.facts, *self.step.warnings))

    @property
    def verb(self) -> str:
        return self.choice.move.split()[0]

    @property
    def old(self) -> Clinic:
        return self.before.clinics[self.seat]

    @property
    def new(self) -> Clinic:
        return self.after.clinics[self.seat]


def _number(pattern: str, words: str) -> int:
    """Return the number that the pattern finds, or 0 if nothing of the kind is said."""
    found = re.search(pattern, words)
    return int(found[1].replace("−", "-")) if found else 0


def _popularity_claim(kind: str, played: _Played, loss: int, words: str) -> Iterator[_Claim]:
    yield kind, max(0, played.old.popularity - loss), played.new.popularity
    if loss > played.old.popularity:
        yield "floor", True, "below 0" in words


def _dark_loss(words: str) -> int:
    """Add up what the words say that dark parking costs."""
    notes = re.findall(r"(?:(\d+) cars, each )?dark: −(\d+) popularity", words)
    return sum(int(cars or 1) * int(cost) for cars, cost in notes)


def _parking_claims(played: _Played) -> Iterator[_Claim]:
    words = played.words
    if played.verb == "done" or played.choice.label == "Park at 1":
        words = played.page
    loss = _dark_loss(words)
    yield from _popularity_claim("dark" if loss else "free parking", played, loss, words)
    if blocked := re.search(r"Blocks building at ([^;.]*)", words):
        for space in re.findall(_SPACE, blocked[1]):
            yield "blocks", True, "beside a vehicle" in why_not_there(played.after.plot, played.new, "supply", space)


def _project_claims(played: _Played, gained: set[str]) -> Iterator[_Claim]:
    yield "beds", _number(r"Beds for (\d+)", played.page), 2 * len(gained)
    if service := re.search(r"A working (\w+) room", played.step.prompt):
        yield "project", True, service[1] in [room_services(played.after, played.new)[room] for room in gained]
    shown = played.before.copy().clinics[played.seat]
    for place, label in played.step.marks:
        put(shown, label.removeprefix(PLANNED), place)
    yield "preview", (shown.modules, built(shown)), (played.new.modules, built(played.new))


def _outlook_claims(played: _Played) -> Iterator[_Claim]:
    """Compare what a Hire or an Admit is said to lead to with what the Move would suggest straight after it."""
    if said := re.search(r"You'd cure (\d+), earn \$(\d+)", played.words):
        yield "outlook", int(said[2]), suggest(played.after, played.new).income


def _building_claims(played: _Played) -> Iterator[_Claim]:
    gained = set(functional_rooms(played.after, played.new)) - set(functional_rooms(played.before, played.old))
    if any(label.startswith(PLANNED) for _, label in played.step.marks):
        yield from _project_claims(played, gained)
    else:
        said = re.search(r"[Mm]akes ([^;]*(?<!triage)) work", played.words)
        rooms = said[1].replace("this room", played.choice.move.split()[-1]) if said else ""
        yield "functional", set(re.findall(_SPACE, rooms)), gained
    if played.new.may_rearrange and not played.new.asks and "all your cars" in played.step.hint:
        yield "rearrange", (), just_after(played.after, played.seat, "rearrange").clinics[played.seat].cars


def _single_move_claims(played: _Played) -> Iterator[_Claim]:
    old, new, words = played.old, played.new, played.words
    if played.verb == "treat":
        yield "fee", _number(r"\$(\d+)", words), new.fees - old.fees
    elif played.verb != "bonus":
        price = _number(r"· \$(\d+)", f"{words} {played.step.prompt}")
        yield "price" if price else "free", price, old.money - new.money
    if played.verb != "build":
        time = _number(r"(\d+) time", words)
        yield "time" if time else "no time", time, new.walked - old.walked
    fatal = bool(re.search(r"Dies$|It will die", words))
    yield "death" if fatal else "no death", fatal, new.died > old.died
    if change := re.search(r"(Turns|Stays) (\w+)", words):
        was = played.choice.label.split()[0].lower()
        yield "colour", change[1] == "Stays", change[2] == was
        yield "colour", True, any(LEVELS[patient.level] == change[2] for patient in new.everyone(Role.PATIENT))
    if played.choice.move == "see nobody":
        yield from _popularity_claim("unseen", played, _number(r"−(\d+) popularity", words), words)


def _red_deaths(state: State, seat: int) -> int:
    """Return how many patients the coming Admin would kill."""
    if state.last_round:
        return 0
    trial = state.copy()
    admin.admin(trial)
    return trial.clinics[seat].died - state.clinics[seat].died


def _suggestion_claims(played: _Played) -> Iterator[_Claim]:
    page, seat = played.page, played.seat
    cared = played.after
    falls = any(ask.startswith("flask") for ask in cared.clinics[seat].asks)
    if played.old.task is Task.MOVE:
        yield "fall" if falls else "no fall", "will make a patient fall" in page, falls
        dead = _number(r"(\d+) elders? will die", page)
        loss = dead * cared.box.numbers.death_popularity.value
        yield "elders" if dead else "no elders", max(0, played.old.popularity - loss), played.new.popularity
    if falls:
        return
    if cared.clinics[seat].task is Task.CARE:
        # The dog's walk is a choice of its own.
        cared.clinics[seat].asks = ()
        cared = just_after(cared, seat, "accept")
    clinic = cared.clinics[seat]
    yield "fees", _number(r"and earns \$(\d+)", page), clinic.fees
    water = _number(r"\+(\d+) time", page)
    saving = cared.box.numbers.triage_time.value if triage_works(clinic) else 0
    yield "water" if water else "walks", _number(r"for (\d+) time", page), max(0, clinic.walked - water - saving)
    yield "red", _number(r"(\d+) red patients? will die", page), _red_deaths(cared, seat)


def _business_claims(played: _Played) -> Iterator[_Claim]:
    old, new, page = played.old, played.new, played.page
    if "keep $" in played.words:
        yield "savings", _number(r"keep \$(\d+)", played.words), new.money
    change = _number(r"Buy (\d+)", played.words) - _number(r"short: −(\d+)", page)
    yield "popularity", old.popularity + change, new.popularity
    yield "red", _number(r"(\d+) red patients? will die", page), _red_deaths(played.after, played.seat)
    yield "leaving", _number(r"(\d+) cars? to leave", str(played.step.finish)), len(old.cars) - len(new.cars)
    if played.before.last_round:
        played.after.phase = Phase.OVER
        result = GAME.result(played.after)
        assert result
        yield "final score", _number(r"final score: (−?\d+)", played.words), result.scores[played.seat]


def _lunch_claims(played: _Played) -> Iterator[_Claim]:
    """Compare the warning that a Hire or an Admit ends under with the lunch that this staff would have."""
    if "Lunch for" not in played.page:
        return
    lunching = played.after.copy()
    lunching.phase = Phase.MOVE
    clinic = lunching.clinics[played.seat]
    clinic.task, clinic.asks = Task.MOVE, ("lunch",)
    fed = just_after(lunching, played.seat, "lunch").clinics[played.seat]
    yield "lunch", _number(r"this staff: (\d+) time", played.page), fed.walked - clinic.walked


def _claims(played: _Played) -> Iterator[_Claim]:
    is_whole_action = played.choice.move.endswith(" done")
    if played.choice.move == "accept":
        yield from _suggestion_claims(played)
    elif played.verb == "buy":
        yield from _business_claims(played)
    elif played.verb not in ("accept", "stop"):
        yield from _single_move_claims(played)
    if played.verb in ("park", "done") or is_whole_action:
        yield from _parking_claims(played)
    if played.verb == "build":
        yield from _building_claims(played)
    yield from _outlook_claims(played)
    if played.verb == "done":
        yield from _lunch_claims(played)


def _sample(choices: tuple[Choice, ...], random: Random) -> list[Choice]:
    return random.sample(choices, min(len(choices), _CHOICES_TRIED))


def _offered(state: State, seat: int, path: str, random: Random) -> Iterator[tuple[Step, Choice]]:
    """Yield some of the moves at this step of the panel, and at the steps that it opens."""
    step = GAME.choices(GAME.view(state, seat), path)
    choices = list(step.finish)
    for menu in step.menus:
        words = [choice.move or choice.opens for choice in menu.choices]
        assert words, f"the menu “{menu.title}” is empty"
        assert len(set(words)) == len(words), f"the menu “{menu.title}” offers {words}"
        choices += _sample(menu.choices, random)
    for choice in choices:
        if choice.move:
            yield step, choice
        elif not path:
            yield from _offered(state, seat, choice.opens, random)


def _planned(state: State, seat: int, random: Random) -> Iterator[tuple[Step, Choice]]:
    view = GAME.view(state, seat)
    for plan in GAME.plans(view):
        if plan.due:
            step = GAME.plan_step(view, plan)
            choices = tuple(choice for menu in step.menus for choice in menu.choices) if step else plan.choices
            yield from ((Step(plan.title), choice) for choice in _sample(choices, random))


def check_promises(state: State, seat: int, random: Random) -> list[str]:
    """Play some of what the panel and the plans offer. Return the kind of each claim that was found true."""
    kinds = []
    for step, choice in (*_offered(state, seat, "", random), *_planned(state, seat, random)):
        assert after(state, seat, choice.move), f"“{choice.move}” is offered, and refused"
        played = _Played(step, choice, seat, state, just_after(state, seat, choice.move))
        shown = f"{step.prompt} | {played.page} | {step.hint} | {played.words}"
        assert not _BAD_ENGLISH.search(shown), shown
        for kind, said, happened in _claims(played):
            assert said == happened, f"{kind}: “{choice.move}” promised {said}, and did {happened}. {shown}"
            kinds.append(kind)
    return kinds
