"""Thirteen people play a season through the real bot, against standings worked out beforehand from its rules.

Each of its games is played by the real rules. Just before the last move, the points are set to those below.
"""

import re

import pytest

from storage import survey
from tables.play.after_move import pass_turn
from tests.bot.commands.club.league import TABLES_APART, League, play_to_last_move
from tests.bot.invariant import check_someone_is_told

NAMES = ["Ada", "Bo", "Cy", "Di", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lu", "Mo"]

# These are the tables of a server's first season, in seat order, with each seat's score and the points that it earns.
ROUND_1 = [
    {"Cy": 50, "Fay": 40, "Ada": 70, "Mo": 30},  # 8, 4, 12, 0
    {"Ivy": 45, "Gus": 35, "Lu": 35},  # 12, 3, 3: a tie shares 6 and 0.
    {"Jo": 30, "Eve": 55, "Hal": 40},  # 0, 12, 6
    {"Di": 50, "Kit": 20, "Bo": 45},  # 12, 0, 6
]
ROUND_2 = [
    {"Mo": 70, "Gus": 50, "Di": 40, "Jo": 30},  # 0, 12, 8, 4: Mo drops out, and the 70 is a stand-in's.
    {"Lu": 30, "Hal": 50, "Fay": 40},  # 0, 12, 6
    {"Eve": 40, "Kit": 30, "Cy": 50},  # 6, 0, 12
    {"Ada": 50, "Bo": 40, "Ivy": 30},  # 12, 6, 0
]
ROUND_3 = [
    {"Kit": 50, "Jo": 30, "Lu": 20, "Ada": 40},  # 12, 4, 0, 8
    {"Fay": 30, "Bo": 55, "Gus": 20, "Eve": 45},  # 4, 12, 0, 8
    {"Hal": 45, "Di": 35, "Ivy": 25, "Cy": 55},  # 8, 4, 0, 12
]
FINAL = {"Cy": 40, "Ada": 45, "Eve": 60, "Hal": 30}

# Name, points, games, wins, the opponents' average points, and the total score.
STANDINGS = [
    ("#1 Cy (finalist's place)", 8 + 12 + 12, 3, 2, (14 + 32 + 0 + 26 + 12 + 26 + 24 + 12) / 8, 155),
    ("#2 Ada (finalist's place)", 12 + 12 + 8, 3, 2, (32 + 14 + 0 + 24 + 12 + 12 + 8 + 3) / 8, 160),
    ("#3 Eve (finalist's place)", 12 + 6 + 8, 3, 1, (8 + 26 + 12 + 32 + 14 + 24 + 15) / 7, 140),
    ("#4 Hal (finalist's place)", 6 + 12 + 8, 3, 1, (8 + 26 + 3 + 14 + 24 + 12 + 32) / 7, 135),
    ("#5 Bo", 6 + 6 + 12, 3, 1, (24 + 12 + 32 + 12 + 14 + 15 + 26) / 7, 140),
    ("#6 Di", 12 + 8 + 4, 3, 1, (12 + 24 + 0 + 15 + 8 + 26 + 12 + 32) / 8, 125),
    ("#7 Gus", 3 + 12 + 0, 3, 1, (12 + 3 + 0 + 24 + 8 + 14 + 24 + 26) / 8, 105),
    ("#8 Fay", 4 + 6 + 4, 3, 0, (32 + 32 + 0 + 3 + 26 + 24 + 15 + 26) / 8, 110),
    ("#9 Ivy", 12 + 0 + 0, 3, 1, (15 + 3 + 32 + 24 + 26 + 24 + 32) / 7, 100),
    ("#10 Kit", 0 + 0 + 12, 3, 1, (24 + 24 + 26 + 32 + 8 + 3 + 32) / 7, 100),
    ("#11 Jo", 0 + 4 + 4, 3, 0, (26 + 26 + 0 + 15 + 24 + 12 + 3 + 32) / 8, 90),
    ("#12 Lu", 3 + 0 + 0, 3, 0, (12 + 15 + 26 + 14 + 12 + 8 + 32) / 7, 85),
    ("Mo (withdrawn)", 0 + 0, 2, 0, (32 + 14 + 32 + 15 + 24 + 8) / 6, 30),
]

_ROW = re.compile(r"\. ([^.]+): (\d+) points from (\d) games, (\d) wins?, opponents (\d+\.\d), score (\d+)")


def check_standings(league):
    rows = _ROW.findall(league.card.pictures[-1])
    shown = [(name, *map(float, figures)) for name, *figures in rows]
    assert shown == [pytest.approx(row, abs=0.051) for row in STANDINGS]


async def opened(league, planned, earlier):
    """Let the round's tables open, check them against the plan, and return their threads."""
    club = league.club
    await league.let_tables_open()
    threads = club.channel.threads[earlier:]
    tables = [await club.table(thread) for thread in threads]
    assert [table.names for table in tables] == [list(scores) for scores in planned]
    assert {table.state.first for table in tables} == {0}
    await check_someone_is_told(club)
    return threads


async def play_out(club, thread, scores):
    """Play all but the last move in the rules alone, which is quicker, and then type that one."""
    table_id = (await club.table(thread)).id
    with club.env._bot_scope():
        async with club.bot.host.at(table_id) as table:
            seat, line, result = play_to_last_move(table.game, table.state)
            for hospital, wanted, earned in zip(table.state.hospitals, scores.values(), result.scores, strict=True):
                hospital.discharge_points += wanted - earned
            await pass_turn(table, present=seat)
    await club.env.settle()
    await club.slash(club.person_at(table, seat), "play", thread, move=line)
    assert [seat.score for seat in (await club.table(thread)).seats] == list(scores.values())


async def test_thirteen_people_play_a_season_with_a_drop_out_a_tie_an_overrun_and_restarts(club, monkeypatch):
    league = League(club, monkeypatch)
    people = {name: club.member(name) for name in NAMES}
    stand_in, organiser = club.people[0], league.organiser
    club.people += [*people.values(), organiser]

    await club.slash(organiser, "season open", game="dice-hospital", sign_up_days=2, round_days=5)
    assert "12, 8, 4 and 0 at a table of 4" in league.card.text
    assert "Most wins, then your opponents' average points" in league.card.text
    for name, person in people.items():
        await club.press(person, league.card, "Join")
        if name == "Gus":
            await club.restart()
    assert "13 players" in league.card.text
    assert club.channel.threads == []

    # It starts by itself, and the bot is restarted while the tables are being opened.
    await club.wait(days=2)
    await club.env.advance_time(2 * TABLES_APART)
    assert 0 < len(club.channel.threads) < 4
    await club.restart()
    for thread, scores in zip(await opened(league, ROUND_1, earlier=0), ROUND_1, strict=True):
        await play_out(club, thread, scores)
    await club.restart()

    threads = await opened(league, ROUND_2, earlier=4)
    mo = people["Mo"]
    await club.press(mo, await club.slash(mo, "season withdraw"), "Withdraw")
    await club.press(mo, await club.slash(mo, "game leave", threads[0]), "Leave the game")
    offer = next(post for post in club.posts(threads[0]) if "Take the seat" in post.buttons)
    await club.press(stand_in, offer, "Take the seat")
    for thread, scores in zip(threads[:3], ROUND_2, strict=False):
        await play_out(club, thread, scores)

    # The last table overruns. Nothing is forfeited, and the organiser allows more time.
    club.pings()
    await club.wait(days=6)
    assert "organiser" in club.pings()
    await club.restart()
    question = league.questions[-1]
    assert "The round has overrun" in question.text
    desk = await club.press(organiser, question, "Decide")
    await club.press(organiser, desk, next(label for label in desk.buttons if label.startswith("Allow")))
    await play_out(club, threads[3], ROUND_2[3])

    for thread, scores in zip(await opened(league, ROUND_3, earlier=8), ROUND_3, strict=True):
        await play_out(club, thread, scores)
    (final,) = await opened(league, [FINAL], earlier=11)
    check_standings(league)

    await club.restart()
    await play_out(club, final, FINAL)
    await club.wait(days=30)
    assert "**Eve** wins the season!" in league.card.text
    assert league.card.pictures[0].endswith("Eve wins a season of 13 players. Also in the final: Ada, Cy and Hal")
    check_standings(league)
    assert sum("wins the season" in post.text for post in club.posts(club.channel)) == 1
    async with club.bot.host.session() as session:
        assert len(await survey.table_ids(session.tx)) == len(club.channel.threads) == 4 + 4 + 3 + 1


@pytest.mark.parametrize(("players", "finals"), [(3, [["red"], ["blue"]]), (4, [["red", "gold"], ["blue", "teal"]])])
async def test_a_cooperative_season_ends_with_two_teams_in_the_final(club, monkeypatch, players, finals):
    league = League(club, monkeypatch)
    await league.begin(players, game="rush-md")
    for _ in range(3):
        (table,) = await league.tables()
        await league.vote_to_end(table)
        await league.decide("Count as no medal")

    # All are level, so they stand in the order in which they joined.
    favourites, outsiders = await league.tables()
    assert [favourites.names, outsiders.names] == finals
    await league.play_out(outsiders.id)
    await league.vote_to_end(favourites)
    await league.decide("Count as no medal")
    assert f"{' and '.join(finals[1])} win" in league.card.pictures[0]
