"""Dice Hospital positions set up by hand, for tests that read like examples from the rulebook."""

import pytest

from engine import IllegalMove
from games import CATALOG
from games.dice_hospital.patients import Colour, in_notation, in_order, sickest_first, untreated
from games.dice_hospital.state import Column, Hospital, Phase

GAME = CATALOG["dice-hospital"]


def colours(letters):
    return tuple(Colour("RYG".index(letter)) for letter in letters)


def dice(text):
    return [untreated(Colour("RYG".index(letter)), int(value)) for letter, value in text.split()]


class Ward:
    """Seat 0 is the first player, and the one whose hospital is described."""

    def __init__(self, beds="", *, has="", seats=2, options=None, phase=Phase.ACTIVATION, **hospital):
        state = GAME.start(seats, options, seed=0)
        state.hospitals = [Hospital() for _ in range(seats)]
        state.hospitals[0] = Hospital(beds=in_order(dice(beds)), improvements=tuple(has.split()), **hospital)
        state.first = 0
        state.round = 1
        state.phase = phase
        state.queue = tuple(range(seats))
        state.ambulances = ()
        state.columns = ()
        self.state = state

    def ambulances(self, *loads):
        self.state.ambulances = tuple(sickest_first(dice(load)) for load in loads)
        self.state.loaded = len(loads)
        return self

    def offer(self, cards):
        self.state.offer = tuple(cards.split())
        return self

    def reports(self, *columns):
        self.state.columns = tuple(Column(tuple(column.split())) for column in columns)
        return self

    def play(self, line, seat=0):
        for text in line.split(";"):
            GAME.apply(self.state, seat, GAME.parse(self.state, seat, text))
        return self

    def end_round(self, line="done"):
        self.play(line)
        for seat in range(1, self.state.seats):
            self.play("done", seat)
        return self

    def refuses(self, text, reason, seat=0):
        saved = GAME.dump(self.state)
        with pytest.raises(IllegalMove, match=reason):
            self.play(text, seat)
        assert GAME.dump(self.state) == saved

    def moves(self, start="", seat=0):
        return [text for text in map(str, GAME.moves(self.state, seat)) if text.startswith(start)]

    def step(self, path="", seat=0):
        return GAME.choices(GAME.view(self.state, seat), path)

    @property
    def mine(self):
        return self.state.hospitals[0]

    @property
    def beds(self):
        return in_notation(self.mine.beds)

    @property
    def waiting(self):
        return GAME.waiting_on(self.state)
