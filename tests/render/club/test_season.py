"""A season's standings and its winner's card."""

import pytest

from render.club.champion import champion_picture
from render.club.season import Row, standings_picture
from render.picture import Player
from tests.render.test_pictures import check_png
from tests.render.test_result import LONG_NAMES, PLAYERS

AL, BO, CY, DI = PLAYERS


def field(players):
    return [Row(Player(f"Person {number}"), 48, 4, 4, opposition=47.25, score=1234) for number in range(players)]


def test_the_text_form_has_every_tie_break_and_marks_finalists_and_withdrawals():
    rows = [Row(AL, 12, 1, 1, False, 3, 40), Row(BO, 0, 0, 1, False, 9, -2), Row(CY, 6, 0, 1, True, 6, 30)]
    (picture,) = standings_picture("Farm season", "Round 2 of 3", rows, finalists=1, team=False)
    assert picture.lines == [
        "Round 2 of 3",
        "#1 Al (finalist's place): 12 points from 1 game, 1 win, opponents 3.0, score 40",
        "#2 Bo: 0 points from 1 game, 0 wins, opponents 9.0, score −2",
        "Cy (withdrawn): 6 points from 1 game, 0 wins, opponents 6.0, score 30",
    ]


def test_nobody_has_a_place_before_a_game_has_ended():
    (picture,) = standings_picture("Farm season", "Round 1 of 3", [Row(AL, 0, 0, 0)], finalists=2, team=True)
    assert picture.lines[1:] == ["Al: 0 points from 0 games, score 0"]


@pytest.mark.parametrize(("players", "pages"), [(3, [3]), (16, [16]), (17, [8, 9]), (64, [16] * 4)])
def test_a_large_field_is_shared_evenly_among_pages(players, pages):
    pictures = standings_picture("Farm season", "The final", field(players), finalists=4, team=False)
    assert [len(picture.lines) - 1 for picture in pictures] == pages
    assert len({picture.filename for picture in pictures}) == len(pages)
    assert pictures[-1].lines[-1].startswith(f"#{players} Person {players - 1}")
    check_png(pictures[0])


def test_a_finalist_and_a_withdrawal_show_in_grey():
    def grey(finalists, withdrawn):
        rows = [Row(LONG_NAMES[0], 12, 1, 1), Row(LONG_NAMES[1], 0, 0, 1, withdrawn)]
        (picture,) = standings_picture("Farm season", "The final", rows, finalists, team=True)
        return picture.draw().convert("L").point(lambda shade: 255 * (shade > 128)).tobytes()

    assert len({grey(0, False), grey(1, False), grey(0, True)}) == 3


@pytest.mark.parametrize(
    ("winners", "others", "lines"),
    [
        ([AL], [BO, CY, DI], ["Al wins a season of 13 players", "Also in the final: Bo, Cy and Di"]),
        ([AL], [BO], ["Al wins a season of 13 players", "Runner-up: Bo"]),
        ([AL, DI], [], ["Al and Di win a season of 13 players"]),
    ],
)
def test_the_winners_card_names_the_finalists(winners, others, lines):
    picture = champion_picture("Farm season", winners, others, entrants=13)
    assert picture.lines == lines
    assert picture.png()


def test_the_winners_card_holds_any_names():
    check_png(champion_picture("Farm season", LONG_NAMES[:2], LONG_NAMES[2:], entrants=64))
