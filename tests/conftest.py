import gc
import logging
from itertools import count

import pytest
from hypothesis import settings

from render.canvas import Canvas

settings.register_profile("seeded", derandomize=True, max_examples=100, deadline=None, database=None)
settings.load_profile("seeded")
# The tests make millions of short-lived objects, and by default the collector would look for cycles after every 700.
gc.set_threshold(50_000, 20, 20)


class Faults(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.messages = []

    def emit(self, record):
        self.messages.append(self.format(record))

    def take(self):
        taken, self.messages = self.messages, []
        return taken


@pytest.fixture(autouse=True)
def faults():
    """The bot catches and logs its own faults, so a test fails on any that it did not take."""
    logging.root.addHandler(handler := Faults())
    yield handler
    logging.root.removeHandler(handler)
    assert not handler.messages, "\n".join(handler.messages)


@pytest.fixture(autouse=True)
def fixed_seeds(monkeypatch):
    """Tables draw their seeds from the system. In tests they count up, so that every run plays the same games."""
    monkeypatch.setattr("tables.seats.lobby.secret_seed", count(1).__next__)


@pytest.fixture
def nothing_reused(monkeypatch):
    """Paint every part afresh and in its place, for a test that watches what is written on a canvas."""
    monkeypatch.setattr(Canvas, "patch", lambda canvas, area, paint, *details: paint(canvas, area, *details))
