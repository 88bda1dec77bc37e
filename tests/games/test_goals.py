"""Our own solitaire goals, played from recorded games. The counts are checked against what the log told the player."""

import json
import re
from functools import cache
from pathlib import Path

import pytest

from engine.round_reports import Condition
from games import CATALOG

DICE, RUSH = CATALOG["dice-hospital"], CATALOG["rush-md"]
OURS = [(game, goal) for game in (DICE, RUSH) for goal in game.goals]
every_goal = pytest.mark.parametrize(("game", "goal"), OURS, ids=[f"{game.key}-{goal.key}" for game, goal in OURS])


@cache
def recorded(game):
    return json.loads((Path(__file__).parent / game.key.replace("-", "_") / "goal_games.json").read_text("utf-8"))


def replay(game, key, outcome):
    """Return the finished game, its events, and the goal's line as it stood after each round."""
    record = recorded(game)[f"{key} {outcome}"]
    options = {"goal": key, "difficulty": "easy"} if game is RUSH else {"goal": key}
    state = game.start(1, options, record["seed"])
    events, lines = [], []
    for text in record["moves"].split("; "):
        before = state.round
        events += game.apply(state, 0, game.parse(state, 0, text))
        if state.round != before:
            state = game.load(game.dump(state))
            lines.append(game.choices(game.view(state, 0)).facts)
    return state, events, [next(fact for fact in facts if fact.startswith("Goal")) for facts in lines]


def dice_hospital_log_meets(key, state, events):
    texts = [event.text for event in events]
    rounds = [int(found[1]) for text in texts if (found := re.match(r"discharged (\d+): ", text))]
    filed = sum(text.startswith("filed the") for text in texts)
    emptied = sum(
        text.startswith("every bed is empty") and not texts[at - 2].endswith("died") for at, text in enumerate(texts)
    )
    deaths = state.hospitals[0].fatalities
    return {
        "twenty-home": sum(rounds) >= 20,
        "paperwork": filed >= 3,
        "no-deaths": sum(rounds) >= 22 and deaths == 0,
        "full-wards": sum(rounds) >= 24,
        "busy-round": max(rounds) >= 6,
        "contained": sum(rounds) >= 22 and deaths <= 1,
        "empty-beds": emptied >= 2,
        "all-reports": filed == 6,
        "ten-at-once": max(rounds) >= 10,
        "everything": DICE.result(state).scores[0] >= 25,
    }[key]


def rush_md_log_meets(key, state, events):
    rules = [event.rule for event in events]
    home = [event.text for event in events if event.rule == "discharge"]

    def from_deck(deck):
        names = [state.box.cards[card].name for card in state.box.decks[deck]]
        return sum(any(f"{name} discharged" in text for name in names) for text in home)

    return {
        "twelve-home": len(home) >= 12,
        "published": rules.count("research") >= 2,
        "dentist": from_deck("dental") >= 2,
        "midwife": rules.count("right baby") >= 2,
        "intensive": from_deck("icu") >= 5,
        "new-exams": state.discharged >= 8,
        "surgeon": sum(bool(patient.operated) for patient in state.gone_home) >= 4,
        "spotless": len(home) >= 16 and state.points == 20,
        "both-boards": sum(len(state.card(patient).signs) == 2 for patient in state.gone_home) >= 5
        and "one board" not in rules,
        "everything": state.reputation >= 55 and state.points == 20,
    }[key]


LOG_MEETS = {DICE.key: dice_hospital_log_meets, RUSH.key: rush_md_log_meets}


@every_goal
def test_a_goal_can_be_met_from_the_ordinary_set_up(game, goal):
    state, events, lines = replay(game, goal.key, "met")
    result = game.result(state)
    assert LOG_MEETS[game.key](goal.key, state, events)
    assert (result.goals, result.progress[goal.key].closeness) == ({goal.key: True}, 1)
    assert f"Goal met: {goal.title}." in result.remark
    end = game.view(state)
    assert Condition("Goal met", met=True) in game.round_report(end, end).conditions[:2]
    assert len(lines) >= 3
    assert all(line.startswith("Goal: ") for line in lines)


@every_goal
def test_a_near_miss_says_how_close_it_came(game, goal):
    state, events, _ = replay(game, goal.key, "missed")
    result = game.result(state)
    assert not LOG_MEETS[game.key](goal.key, state, events)
    assert result.goals == {goal.key: False}
    assert 0.5 <= result.progress[goal.key].closeness < 1
    assert game.choices(game.view(state, 0)).facts[0] == f"Goal missed: {result.progress[goal.key].words}"


@pytest.mark.parametrize("game", [DICE, RUSH], ids=lambda game: game.key)
def test_the_goals_are_ours_and_visit_every_solo_switch(game):
    switches = {option.name for option in game.options if "on" in option.values and option.applies(1)}
    assert all(goal.ours and goal.judged and goal.about and len(goal.title) <= 30 for goal in game.goals)
    assert {goal.needs[0] for goal in game.goals if len(goal.needs) == 1} == switches
    assert set(game.goals[-1].needs) == switches


def test_a_goal_sets_the_options_that_it_needs_but_only_in_a_solo_game():
    assert RUSH.start(1, {"goal": "both-boards"}).options["department"] == "expanded"
    assert RUSH.start(2, {"goal": "intensive"}).options == RUSH.start(2).options
    assert DICE.start(1, {"goal": "contained"}).variant.neglect == 2
    assert DICE.dump(DICE.start(2, {"goal": "contained"})) == DICE.dump(DICE.start(2))


def test_a_limit_that_is_broken_misses_the_goal_at_once():
    state = DICE.start(1, {"goal": "no-deaths"})
    state.hospitals[0].fatalities = 1
    assert DICE.choices(DICE.view(state, 0)).facts[0] == "Goal missed: 0 of 22 discharged, 1 died (none allowed)"


def test_research_tasks_are_missed_once_too_few_rounds_are_left():
    state, lines = RUSH.start(1, {"goal": "published"}), []
    for _ in range(3):
        before = RUSH.view(state)
        RUSH.apply(state, 0, RUSH.parse(state, 0, "pass round"))
        lines.append(RUSH.round_report(before, RUSH.view(state)).conditions[-1].words)
    assert lines == ["Goal: 0 of 2 Research Tasks met"] * 2 + ["Goal missed: 0 of 2 Research Tasks met"]


def test_beds_that_are_emptied_by_deaths_do_not_count():
    state = DICE.start(1, {"goal": "empty-beds", "superbug": "on"})
    while DICE.waiting_on(state):
        moves = DICE.moves(state, 0)
        done = [move for move in moves if str(move).startswith("done")]
        if done:
            hospital = state.hospitals[0]
            hospital.beds = tuple(patient for patient in hospital.beds if patient.value <= 2)
        DICE.apply(state, 0, (done or moves)[0])
    assert state.hospitals[0].empty_points == 8 * 5
    assert DICE.result(state).progress["empty-beds"].closeness == 0


def test_a_hospital_that_runs_out_of_medical_points_meets_no_goal():
    state, _, _ = replay(RUSH, "twelve-home", "met")
    state.lose_points(state.points)
    progress = RUSH.result(state).progress["twelve-home"]
    assert (progress.met, progress.words) == (False, "12 of 12 patients discharged, but the Medical Points ran out")
