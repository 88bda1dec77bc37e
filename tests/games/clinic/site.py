"""Clinics set up by hand."""

import json

import pytest

from engine import IllegalMove
from games import CATALOG
from games.clinic.pieces import OUTSIDE, SERVICES, Person, Role
from games.clinic.rules.placement import put
from games.clinic.rules.rooms import room_services
from games.clinic.state import ACTIONS, Clinic, Phase, Task

GAME = CATALOG["clinic"]
CORNER = "psychiatry B1, treatment A1, supply A2, entrance A1n"


def levels(letters):
    return tuple("WYOR".index(letter) for letter in letters)


def _phase_of(task):
    if task in ACTIONS:
        return Phase.ACT
    if task in (Task.CARE, Task.BUSINESS):
        return Phase.MOVE
    return Phase(task)


def _clinic(money, task, built):
    clinic = Clinic(money, task=task)
    for entry in built.split(","):
        if entry.strip():
            put(clinic, *entry.split())
    return clinic


def clinic_from_version_1(things, tallies, game=GAME):
    """Load a clinic whose expansions kept these under rules version 1."""
    saved = json.loads(game.dump(game.start(1)))
    del saved["rules_version"]
    saved["university_marks"] = saved.pop("university_items")
    clinic = saved["clinics"][0]
    for field in ("expansion_states", "dismissed", "dismissed_items"):
        del clinic[field]
    clinic.update(things=things, tallies=tallies)
    return game.load(json.dumps(saved).encode()).clinics[0]


def from_version_2(state, change=None):
    """Load this state as if rules version 2 had saved it."""
    saved = json.loads(GAME.dump(state)) | {"rules_version": 2}
    if change:
        change(saved)
    return GAME.load(json.dumps(saved).encode())


class Site:
    """Seat 0 goes first, and is the one described. The others have a corner layout and wait to choose or to move."""

    def __init__(self, task, built=CORNER, people="", *, more="", money=15, cars=None, seats=2, options=None):
        task = Task(task)
        self.state = state = GAME.start(seats, options, seed=0)
        state.round = 1
        state.action = 1
        state.order = tuple(range(seats))
        state.phase = _phase_of(task)
        others_task = Task.MOVE if state.phase is Phase.MOVE else task
        state.clinics = [_clinic(money, task, f"{built},{more}")]
        state.clinics += [_clinic(money, others_task, CORNER) for _ in range(seats - 1)]
        self.mine.swap(None, *(self._person(name, task) for name in people.split()))
        self.mine.cars = ("C3s",) * len(self.mine.people) if cars is None else tuple(sorted(cars.split()))

    def _person(self, name, task):
        code, _, place = name.partition("@")
        role = next(role for role in Role if role[0] == code[0].lower())
        service = ""
        if role is Role.PATIENT:
            service = place if place in SERVICES else room_services(self.state, self.mine).get(place, "psychiatry")
        at = OUTSIDE if place in SERVICES else place
        return Person(role, at, levels(code[1:] or "W")[0], service, settled=task in (Task.CARE, Task.BUSINESS))

    def book(self, *rows):
        self.state.book = tuple(map(levels, rows))
        return self

    def play(self, line, seat=0):
        self.events = []
        for text in line.split(";"):
            self.events += GAME.apply(self.state, seat, GAME.parse(self.state, seat, text))
        return self

    def plan_step(self, key):
        view = GAME.view(self.state, 0)
        return GAME.plan_step(view, next(plan for plan in GAME.plans(view) if plan.key == key))

    def wishes(self, key):
        return {choice.move: choice for menu in self.plan_step(key).menus for choice in menu.choices}

    def refuses(self, text, reason, seat=0):
        saved = GAME.dump(self.state)
        with pytest.raises(IllegalMove, match=reason):
            self.play(text, seat)
        assert GAME.dump(self.state) == saved
        assert text not in self.moves(seat=seat)

    def moves(self, start="", seat=0):
        return [text for text in map(str, GAME.moves(self.state, seat)) if text.startswith(start)]

    def places(self, piece):
        return [text.split()[-1] for text in self.moves(f"build {piece} ")]

    def step(self, path="", seat=0):
        return GAME.choices(GAME.view(self.state, seat), path)

    def offered(self, path="", seat=0):
        """Return each choice of the step's menus, under the move that it plays or the path that it opens."""
        return {choice.move or choice.opens: choice for menu in self.step(path, seat).menus for choice in menu.choices}

    def end_round(self, line="buy 0"):
        self.play(line)
        for seat in range(1, self.state.seats):
            self.play("buy 0" if self.state.clinics[seat].task is Task.BUSINESS else "stop; buy 0", seat)
        return self

    @property
    def mine(self):
        return self.state.clinics[0]

    @property
    def people(self):
        return " ".join(map(str, self.mine.people))

    @property
    def waiting(self):
        return GAME.waiting_on(self.state)
