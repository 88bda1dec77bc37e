"""A round's last lines, held against what the engine told of that round."""

import re
from collections import Counter
from functools import cache
from types import SimpleNamespace

import pytest

from engine.events import named
from engine.game import Scoreboard
from engine.round_reports import Condition, Rank, RoundReport, SeatReport
from games import CATALOG
from tables.play.round_summary import round_summary, what_mattered
from tests.games.playing import EVERY_EXAM, record

NAMES = ["Al", "Bo", "Cy", "Di"]
LAMPS = {"street-lamps": "on", "food-truck": "on"}
GAMES = [
    ("dice-hospital", 1, {}),
    ("dice-hospital", 3, {}),
    ("clinic", 1, {}),
    ("clinic", 2, LAMPS),
    ("rush-md", 3, EVERY_EXAM),
]


def said(old, new, report=None, first_round=False):
    """Sum up a round of a game whose views are just a round's number and a scoreboard."""
    report = report or RoundReport(tuple(SeatReport({}, (f"did deed {seat}",)) for seat in range(len(new.scores))))
    game = SimpleNamespace(
        rounds_played=lambda view: view[0], scoreboard=lambda view: view[1], round_report=lambda *views: report
    )
    return [named(line, NAMES) for line in what_mattered(game, (0 if first_round else 1, old), (2, new))]


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ((5, 3), (9, 8), "Al keeps the lead with 9 points, 1 ahead of Bo."),
        ((5, 3), (6, 8), "Bo takes the lead with 8 points, 2 ahead of Al."),
        ((0, 0), (1, -4), "Al takes the lead with 1 point, 5 ahead of Bo."),
        ((5, 3, 0), (-2, -7, -2), "Al and Cy share the lead with −2 points."),
    ],
)
def test_the_first_line_says_who_leads_and_by_how_much(old, new, line):
    assert said(Scoreboard(old), Scoreboard(new))[0] == line


def test_the_lead_is_explained_and_then_the_leaders_round_and_everybody_elses():
    seats = (
        SeatReport({"Sheep": 9, "Fines": -1}),
        SeatReport({"Sheep": 10, "Fines": 0, "Wool": 2}, ("sheared", "sold"), ("lost a lamb",)),
        SeatReport({"Sheep": 6}, ("bought sheep",)),
    )
    assert said(Scoreboard((7, 7, 0)), Scoreboard((8, 12, 6)), RoundReport(seats), first_round=True) == [
        "Bo leads with 12 points, 4 ahead of Al. The widest gap is in Wool: 2 points to 0.",
        "Bo sheared and sold, but lost a lamb.",
        "Al had a quiet round. Cy bought sheep.",
    ]


def test_a_team_is_held_against_its_target_in_its_own_unit():
    report = RoundReport((SeatReport({}, (), ("slept",)),) * 2, conditions=(Condition("1 of 3 barns", False),))
    assert said(Scoreboard((0, 0)), Scoreboard((9, 9), 30, "Wool", team=True), report) == [
        "The team has 9 Wool, 21 short of the target of 30.",
        "This round: slept.",
        "1 of 3 barns.",
    ]


@pytest.mark.parametrize(
    ("scoreboard", "line"),
    [
        (Scoreboard((30,), 30), "Al has 30 points, enough for the target of 30."),
        (Scoreboard((-3,)), "Al has −3 points, 13 short of the rank of Hand."),
        (Scoreboard((10,)), "Al has 10 points, 10 short of the rank of Shepherd."),
        (Scoreboard((20,)), "Al has 20 points, enough for the top rank of Shepherd."),
    ],
)
def test_a_solo_player_is_held_against_the_target_or_the_next_rank(scoreboard, line):
    report = RoundReport((SeatReport({}),), ranks=(Rank("Lamb", 0), Rank("Hand", 10), Rank("Shepherd", 20)))
    assert said(Scoreboard((0,)), scoreboard, report)[0] == line


@cache
def played(number):
    """Return a game's checkpoints, and the events that led to each."""
    key, seats, options = GAMES[number]
    game = CATALOG[key]
    steps, _ = record(game, seats, options, 0)
    state = game.load(steps[0][0])
    checkpoints, stories, events = [steps[0][0]], [[]], []
    for _, seat, move in steps:
        phase = game.phase(state)
        events += game.apply(state, seat, move)
        if game.phase(state) != phase:
            checkpoints.append(game.dump(state))
            stories.append(events)
            events = []
    return game, checkpoints, stories


def rounds_of(number):
    """Give each round's first and last view, and its events."""
    game, checkpoints, stories = played(number)
    before, events = game.view(game.load(checkpoints[0])), []
    for checkpoint, story in zip(checkpoints, stories, strict=True):
        view = game.view(game.load(checkpoint))
        events += story
        if game.rounds_played(view) > game.rounds_played(before):
            yield before, view, events
            before, events = view, []


@pytest.mark.parametrize("number", range(len(GAMES)))
def test_every_round_but_the_last_ends_with_two_or_three_lines_that_give_the_best_score(number):
    game, checkpoints, stories = played(number)
    table = SimpleNamespace(game=game, load=game.load)
    summaries = 0
    for last, story in enumerate(stories):
        lines = round_summary(table, checkpoints[: last + 1])
        opens_a_later_round = any(re.fullmatch(r"Round [2-9]", event.text) for event in story)
        assert len(lines) in ((2, 3) if opens_a_later_round else (0,))
        if lines:
            summaries += 1
            best = max(game.scoreboard(game.view(game.load(checkpoints[last]))).scores)
            assert re.search(rf"(has|with) {best} ".replace("-", "−"), lines[0])
    assert summaries >= 2


@pytest.mark.parametrize("number", range(len(GAMES)))
def test_the_sources_add_up_to_each_score_after_each_round(number):
    game = played(number)[0]
    for before, after, _ in rounds_of(number):
        totals = tuple(sum(seat.sources.values()) for seat in game.round_report(before, after).seats)
        assert totals == game.scoreboard(after).scores


def figure_in(pattern, texts):
    return sum(int(found[1]) for text in texts if (found := re.match(pattern, text)))


def told_by_the_engine(key, events, seat):
    own = [event.text for event in events if event.seat == seat]
    if key == "dice-hospital":
        return {"discharged": figure_in(r"discharged (\d+):", own)}
    if key == "clinic":
        return {
            "cured": sum(text.startswith("cured ") for text in own),
            "lost": sum(text.startswith(("lost the ", "lost a red patient")) for text in own),
        }
    rules = Counter(event.rule for event in events)
    deaths = sum(" died: " in event.text for event in events)
    return {"discharged": rules["discharge"], "let": rules["error"], "lost": deaths}


@pytest.mark.parametrize("number", range(len(GAMES)))
def test_the_patients_of_a_report_are_those_that_the_engine_told_of(number):
    game = played(number)[0]
    counted = 0
    for before, after, events in rounds_of(number):
        for seat, report in enumerate(game.round_report(before, after).seats):
            for verb, patients in told_by_the_engine(game.key, events, seat).items():
                assert figure_in(rf"{verb} (\d+) patient", report.deeds + report.setbacks) == patients
                counted += patients
    assert counted
