import re

import pytest

from engine.players import EASY, HARD
from games.dice_hospital.players import estimate, hard
from games.dice_hospital.players.evaluation import Evaluator
from games.dice_hospital.players.search import Search
from games.dice_hospital.state import Phase
from tests.games.dice_hospital.players.test_players import EVERYTHING, last_round
from tests.games.dice_hospital.ward import GAME

CARDS = "general-practitioner surgeon cardiologist immunology radiology microbiologist triage-centre"
ALL_EIGHT_HOME = [
    "nurse triage-centre R3 Y3",
    "general-practitioner imaging G3",
    "bonus R6",
    "microbiologist immunology G4t G5 G6",
    "bonus R6",
    "surgeon critical-care-unit R5",
    "bonus R6t",
    "cardiologist clinic R5t",
    "bonus Y5t",
    "general-practitioner oncology Y6t",
    "bonus R6t",
    "nurse pharmacy G6t",
    "blood G5t",
    "blood G6t",
]


def compare(state, played, advised, later=()):
    return GAME.compare(GAME.view(state, 0), GAME.parse(state, 0, played), GAME.parse(state, 0, advised), later, 0)


def test_a_move_is_worth_the_round_that_its_player_found_however_little_the_search_finds(monkeypatch):
    """All eight go home on two blood bags, so another card can gain at most those two and a traded one."""
    monkeypatch.setattr(estimate, "_WIDTH", 8)
    ward = last_round("R3 R5 R6 R6 Y3 G3 G5 G6", has=CARDS, blood_bags=3, phase=Phase.IMPROVEMENT)
    before = GAME.copy(ward.offer("general-practitioner ear-nose-throat").state)
    moves = ("take general-practitioner", "take ear-nose-throat give immunology")
    later = [GAME.view(ward.play(move).state, 0) for move in (moves[0], *ALL_EIGHT_HOME)]
    assert not ward.mine.beds
    assert compare(before, *moves).cost > 3
    verdict = compare(before, *moves, later)
    assert verdict.cost <= 3
    assert "discharges" not in verdict.why


def test_the_reason_is_what_the_move_played_lacks():
    """Two discharges score 3 and three score 5, and empty beds earn 5."""
    ward = last_round("R6 Y6 G6").play("nurse critical-care-unit R6").play("nurse oncology Y6")
    verdict = compare(ward.state, "done", "nurse pharmacy G6")
    assert verdict.cost == 5 - 3 + 5
    assert verdict.why.endswith("empties every bed and discharges 3 patients instead of 2. Empty beds earn 5 points.")


def shift_played_out(state, notation):
    """Play the move and the best line after it on the engine, and return the discharges and the blood bags left."""
    state = GAME.copy(state)
    view = GAME.view(state, 0)
    move = GAME.parse(state, 0, notation)
    if not notation.startswith("done"):
        line = estimate.outlook_after(view, 0, move, 0, Search(Evaluator(view, 0))).line
        for each in (move, *line.moves):
            GAME.apply(state, 0, each)
    return len(state.hospitals[0].discharged), state.hospitals[0].blood_bags


@pytest.mark.parametrize("options", [{}, EVERYTHING], ids=["plain", "every option"])
def test_through_a_whole_game_the_figures_of_each_reason_are_the_engines(options, monkeypatch):
    monkeypatch.setattr(estimate, "_WIDTH", 8)
    monkeypatch.setattr(hard, "_ACTIVATION_WIDTH", 8)
    state = GAME.start(1, options, seed=3)
    checked = 0
    while GAME.waiting_on(state):
        view = GAME.view(state, 0)
        played = GAME.decide(view, EASY, 0, "").move
        if view.phase in (Phase.IMPROVEMENT, Phase.ACTIVATION):
            advised = GAME.decide(view, HARD, 0, "").move
            why = compare(state, played, advised).why
            theirs, mine = shift_played_out(state, advised), shift_played_out(state, played)
            for index, words in enumerate((r"discharges (\d+)(?: patients?)?", r"ends with (\d+) blood bags?")):
                if said := re.search(words + r" instead of (\d+)", why):
                    assert (int(said[1]), int(said[2])) == (theirs[index], mine[index])
                    checked += 1
            assert "go home together" not in why or theirs[0] > mine[0]
        GAME.apply(state, 0, GAME.parse(state, 0, played))
    assert checked >= 3
