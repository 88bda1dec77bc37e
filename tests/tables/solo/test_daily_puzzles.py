from copy import copy
from functools import cache

import msgspec
import pytest
from msgspec.structs import replace

from bench.challenges import faults_of
from bench.panel_routes import next_route
from engine import Event
from games import CATALOG
from tables.solo import daily_puzzles
from tables.solo.clicks import clicks_for_line
from tables.solo.daily_puzzles import DailyPuzzle, LineMove, NoPuzzleError, line_story, make_puzzle

DICE = CATALOG["dice-hospital"]
LAST_ROUND = {"dice-hospital": 8, "clinic": 6, "rush-md": 4}


@cache
def puzzle_of(key):
    return make_puzzle(CATALOG[key], "secret")


def with_recipe(game, **changes):
    changed = copy(game)
    changed.daily_puzzle = replace(game.daily_puzzle, **changes)
    return changed


@pytest.mark.parametrize("key", LAST_ROUND)
def test_a_stored_puzzle_is_one_last_round_that_its_line_solves(key):
    game = CATALOG[key]
    puzzle = msgspec.json.decode(msgspec.json.encode(puzzle_of(key)), type=DailyPuzzle)
    state = game.load(puzzle.state)
    assert game.rounds_played(game.view(state)) == LAST_ROUND[key] - 1
    for move in puzzle.line:
        assert tuple(game.apply(state, 0, game.parse(state, 0, move.move))) == move.events
    assert game.rounds_played(game.view(state)) == LAST_ROUND[key]
    assert game.result(state).scores == [puzzle.hard_score]
    assert puzzle.easy_score < puzzle.target < puzzle.hard_score
    assert puzzle.hard_score - puzzle.easy_score >= game.daily_puzzle.lead


@pytest.mark.parametrize("key", LAST_ROUND)
def test_the_panel_plays_the_line_in_no_more_clicks_than_were_counted(key):
    game = CATALOG[key]
    state = game.load(puzzle_of(key).state)
    moves = [move.move for move in puzzle_of(key).line]
    counted = clicks_for_line(game, state, 0, moves)
    clicks = 0
    while moves:
        route = next_route(game, state, 0, 0, "", moves)
        assert route.clicks
        clicks += len(route.clicks)
        for _ in route.decisions:
            game.apply(state, 0, game.parse(state, 0, moves.pop(0)))
    assert clicks <= counted < 30


def test_a_move_that_the_panel_does_not_offer_has_no_count():
    assert clicks_for_line(DICE, DICE.start(1), 0, ["juggle"]) is None


def test_the_secret_alone_decides_the_puzzle():
    assert make_puzzle(DICE, "secret") == puzzle_of("dice-hospital")
    assert make_puzzle(DICE, "another").state != puzzle_of("dice-hospital").state


def test_clinics_line_leaves_the_parking_to_the_game():
    assert not [move for move in puzzle_of("clinic").line if move.move.startswith("park")]


def test_moves_that_the_line_needs_after_all_are_kept():
    assert make_puzzle(with_recipe(DICE, needless_verbs=("admit",)), "secret") == puzzle_of("dice-hospital")


def test_no_deal_qualifies_without_the_lead(monkeypatch):
    monkeypatch.setattr(daily_puzzles, "MOST_DEALS", 2)
    with pytest.raises(NoPuzzleError, match="None of 2 deals of Dice Hospital"):
        make_puzzle(with_recipe(DICE, lead=1000), "secret")


def test_no_deal_qualifies_if_its_line_takes_too_many_clicks(monkeypatch):
    monkeypatch.setattr(daily_puzzles, "MOST_DEALS", 1)
    any_lead = with_recipe(DICE, lead=-1000)
    assert make_puzzle(any_lead, "secret").line
    monkeypatch.setattr(daily_puzzles, "MOST_CLICKS", 3)
    with pytest.raises(NoPuzzleError):
        make_puzzle(any_lead, "secret")


def test_a_lead_that_is_gone_on_a_redeal_does_not_qualify(monkeypatch):
    monkeypatch.setattr(daily_puzzles, "MOST_DEALS", 1)
    equals = with_recipe(DICE, lead=0)
    equals.decide = lambda view, level, seed, notes: DICE.decide(view, "easy", 0, notes)
    assert make_puzzle(equals, "secret").line
    with pytest.raises(NoPuzzleError):
        make_puzzle(with_recipe(equals, redeals=1), "secret")


def test_a_game_with_no_recipe_has_no_puzzle():
    plain = copy(DICE)
    plain.daily_puzzle = None
    with pytest.raises(NoPuzzleError, match="Dice Hospital has no daily puzzle"):
        make_puzzle(plain, "secret")


def test_the_story_tells_a_small_move_in_full_and_sums_up_a_large_one():
    built = (Event("built a garden at C2", gist="built a garden"),)
    cures = (Event("Care", heading=True), Event("walked", gist=""), *[Event("cured for $8", gist="cured")] * 2)
    line = (LineMove("build", "", built), LineMove("look", "", ()), LineMove("accept", "", cures))
    puzzle = DailyPuzzle("clinic", {}, b"", target=5, easy_score=1, hard_score=9, line=line)
    assert line_story(puzzle) == ["Built a garden at C2", "Cured ×2", "Final score: 9"]


def test_the_benchmark_notices_a_puzzle_that_its_line_does_not_solve():
    puzzle = puzzle_of("dice-hospital")
    assert faults_of(DICE, puzzle) == []
    assert faults_of(DICE, replace(puzzle, target=puzzle.hard_score + 1)) == ["its line misses the target"]
    assert faults_of(DICE, replace(puzzle, line=puzzle.line[:-1])) == ["its line does not end the game"]
    assert faults_of(DICE, replace(puzzle, line=puzzle.line[1:])) == ["its line has an illegal move"]
