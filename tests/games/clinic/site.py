"""Clinics set up by hand."""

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


class Site:
    """Seat 0 goes first, and is the one described. The others have a corner layout and wait to choose or to move."""

    def __init__(self, task, built=CORNER, people="", *, more="", money=15, cars=None, seats=2, options=None):
        self.state = state = GAME.start(seats, options, seed=0)
        task = Task(task)
        state.round, state.action, state.order = 1, 1, tuple(range(seats))
        state.phase = (
            Phase.ACT
            if task in ACTIONS
            else {Task.CARE: Phase.MOVE, Task.BUSINESS: Phase.MOVE}.get(task) or Phase(task)
        )
        state.clinics = [
            Clinic(money, task=task if state.phase is not Phase.MOVE or not seat else Task.MOVE)
            for seat in range(seats)
        ]
        for seat, clinic in enumerate(state.clinics):
            for entry in filter(str.strip, (CORNER if seat else f"{built},{more}").split(",")):
                put(clinic, *entry.split())
        self.mine.swap(None, *(self._person(name, task) for name in people.split()))
        self.mine.cars = tuple(sorted(cars.split())) if cars is not None else ("C3s",) * len(self.mine.people)

    def _person(self, name, task):
        code, _, place = name.partition("@")
        role = next(role for role in Role if role[0] == code[0].lower())
        service = place if place in SERVICES else room_services(self.state, self.mine).get(place, "psychiatry")
        at = OUTSIDE if place in SERVICES else place
        return Person(
            role,
            at,
            levels(code[1:] or "W")[0],
            service * (role is Role.PATIENT),
            settled=task is not Task.MOVE and self.state.phase is Phase.MOVE,
        )

    def book(self, *rows):
        self.state.book = tuple(map(levels, rows))
        return self

    def play(self, line, seat=0):
        self.events = [
            event
            for text in line.split(";")
            for event in GAME.apply(self.state, seat, GAME.parse(self.state, seat, text))
        ]
        return self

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
