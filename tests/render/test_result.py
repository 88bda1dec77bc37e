"""The result card."""

from types import SimpleNamespace

import pytest
from msgspec.structs import replace
from PIL import ImageChops

from engine import Game, Result
from engine.finale import BestMoment, Finale, finale_of
from engine.round_reports import Condition, Moment, Rank, RoundReport, SeatReport
from games import CATALOG
from render import canvas
from render.picture import Player, drawn_names
from render.result import result_picture
from render.result.race import places_by_round
from render.result.sources import rows_of
from render.result.tags import short_name, tags_of
from tests.games.playing import EVERY_EXAM, nearest_seats, record

PLAYERS = [Player(name) for name in ("Al", "Bo", "Cy", "Di")]
LONG_NAMES = [Player("W" * 32), Player("山田太郎", "yamada"), Player("Дмитрий 🎲"), Player("\u202e\n")]


def finale(scores, winners, team=False, **more):
    result = Result(scores, winners, [[("Sheep", score)] for score in scores], team=team)
    return Finale(title="Farm", result=result, sources=tuple({"Sheep": score} for score in scores), **more)


def card(summed_up):
    return result_picture(summed_up, PLAYERS[: len(summed_up.result.scores)])


@pytest.mark.parametrize(
    ("scores", "winners", "opening"),
    [
        ([3, 9, 8], [1], ["Bo wins", "By 1 point"]),
        ([9, 9], [1], ["Bo wins", "On the tie-break"]),
        ([12, 9], [1], ["Bo wins", "A higher score was not eligible"]),
        ([9, 2, 9], [0, 2], ["A shared win", "Level on 9 points", "Winners: Al and Cy"]),
        ([9, 2], [], ["Nobody wins", "No player was eligible"]),
    ],
)
def test_it_names_the_winner_and_how_the_game_was_decided(scores, winners, opening):
    picture = card(finale(scores, winners, race=(tuple(scores),) * 2))
    assert picture.lines[: len(opening)] == opening
    assert picture.png()


def test_a_team_has_one_score_against_its_target_in_its_own_unit():
    summed_up = finale([25, 25], [], team=True, unit="Wool", target=30, race=((0, 0), (10, 10), (25, 25)))
    summed_up = replace(summed_up, result=replace(summed_up.result, difficulty="very-hard"))
    assert card(summed_up).lines == [
        "The team loses",
        "Difficulty: very hard",
        "Players: Al and Bo",
        "25 of 30 Wool",
        "The team: 25 Wool (Sheep +25). After each round: 10, 25",
    ]


def test_each_fact_changes_the_picture_in_grey():
    base = finale([25], [0], target=20, race=((0,), (10,), (25,)), conditions=(Condition("Barn", True),))
    others = [
        card(replace(base, rank="Gold")),
        card(replace(base, result=replace(base.result, winners=[]))),
        card(replace(base, conditions=(Condition("Barn", False),))),
        card(replace(base, race=((0,), (20,), (25,)))),
        card(replace(base, sources=({"Sheep": 20, "Wool": 5},))),
    ]
    grey = card(base).draw().convert("L")
    assert all(ImageChops.difference(grey, other.draw().convert("L")).getbbox() for other in others)


def test_a_teams_card_shows_each_players_name():
    summed_up = finale([25] * 4, [0, 1, 2, 3], team=True, target=20)
    for seat in range(4):
        renamed = result_picture(summed_up, [*PLAYERS[:seat], Player("Zed"), *PLAYERS[seat + 1 :]])
        assert ImageChops.difference(card(summed_up).draw(), renamed.draw()).getbbox()


def test_level_players_share_a_place_until_a_tie_break_parts_them():
    summed_up = finale([9, 9, 4], [1], race=((0, 0, 0), (2, 2, 5), (9, 9, 4)))
    assert places_by_round(summed_up) == [[1, 1, 0], [1, 0, 2]]


def test_too_many_sources_share_a_row_and_still_add_up():
    sources = {f"Source {points}": points for points in range(-3, 9)}
    rows = rows_of(replace(finale([30], [0]), sources=(sources,)))
    assert len(rows) == 7
    assert rows["Source 8"] == [8]
    assert sum(points for [points] in rows.values()) == 30


def test_players_of_one_initial_have_different_tags():
    assert tags_of(["al", "Bo", "Ann", "*cy"]) == ["A1", "B", "A3", "C"]


def test_computer_players_stay_apart_where_their_names_are_cut_short():
    assert short_name("Computer 2 (easy)", 400) == "Computer 2 (easy)"
    assert short_name("Computer 2 (easy)", 200) == "Computer 2"
    assert short_name("Computer 2 (easy)", 130).endswith("… 2")


def farm(**members):
    """Return a game that has only the contract's defaults, and these members. Its views are numbers of rounds."""
    defaults = {name: getattr(Game, name).__get__(Game) for name in ("scoreboard", "rounds_played", "round_report")}
    return SimpleNamespace(title="Farm", **(defaults | members))


def test_a_game_that_reports_no_rounds_still_has_a_card():
    result = Result([5, 7], [1], [[("Sheep", 5)], [("Sheep", 4), ("Wool", 3)]])
    picture = card(finale_of(farm(), [0, 1, 2], result))
    assert picture.lines == ["Bo wins", "By 2 points", "Bo: 7 points (Sheep +4, Wool +3)", "Al: 5 points (Sheep +5)"]
    assert picture.png()


def test_the_best_moment_is_the_weightiest_and_a_winners_if_level():
    moments = {1: Moment(1, "sheared", 8), 2: Moment(0, "sold", 8), 3: Moment(1, "slept", 2)}
    seats = (SeatReport({"Old rules": 1}),) * 2
    game = farm(rounds_played=lambda view: view, round_report=lambda _, after: RoundReport(seats, (moments[after],)))
    summed_up = finale_of(game, [0, 0, 1, 2, 2, 3], Result([5, 7], [1], [[("Sheep", 5)], [("Sheep", 7)]]))
    assert summed_up.best == BestMoment(1, moments[1])
    assert summed_up.sources == ({"Sheep": 5}, {"Sheep": 7}), "sources that do not add up give way to the result's"


@pytest.mark.parametrize("wanted", [1, 4])
@pytest.mark.parametrize("game", CATALOG.values(), ids=CATALOG)
def test_a_real_games_card_is_small_adds_up_and_cuts_only_names(game, wanted, monkeypatch):
    seats = nearest_seats(game, wanted)
    options = {option.name: "on" for option in game.options if "on" in option.values}
    steps, end = record(game, seats, EVERY_EXAM if game.key == "rush-md" else options, 0)
    views = [game.view(game.load(saved)) for saved in (*(saved for saved, _, _ in steps[::5]), end)]
    result = game.result(game.load(end))
    summed_up = finale_of(game, views, result)
    assert [sum(sources.values()) for sources in summed_up.sources] == result.scores

    write = canvas.Canvas.text
    strays = []

    def checked(self, text, x, y, size=canvas.SMALLEST_TEXT, *args, bold=True, align="left", **named):
        width = write(self, text, x, y, size, *args, bold=bold, align=align, **named)
        left = x - {"left": 0, "centre": width // 2, "right": width}[align]
        cut = width < canvas.width_of(text, size, bold) and text not in drawn_names(LONG_NAMES)
        if cut or left < 0 or left + width > canvas.SIZE:
            strays.append(text)
        return width

    monkeypatch.setattr(canvas.Canvas, "text", checked)
    assert len(result_picture(summed_up, LONG_NAMES[:seats]).png()) < 200_000
    assert not strays


def with_medals(score, medal, winners=()):
    base = finale([score], list(winners), target=20)
    ladder = (Rank("Easy", 10), Rank("Normal", 20), Rank("Hard", 30))
    return replace(base, result=replace(base.result, difficulty="normal", medals=ladder, medal=medal))


@pytest.mark.parametrize(
    ("score", "medal", "line"),
    [
        (-3, "", "No medal. 13 short of Easy."),
        (19, "Easy", "Medal: Easy. 1 short of Normal."),
        (20, "Easy", "Medal: Easy. Normal needs more than the score."),
        (31, "Hard", "Medal: Hard, the highest."),
    ],
)
def test_it_names_the_medal_and_how_far_the_next_one_was(score, medal, line):
    assert line in card(with_medals(score, medal)).lines


def test_a_lost_game_shows_its_medal():
    without, earned = (card(with_medals(19, medal)).draw().convert("L") for medal in ("", "Easy"))
    left_of_the_checklist = (0, 150, 300, 480)
    assert ImageChops.difference(without, earned).crop(left_of_the_checklist).getbbox()
