"""On Normal, two players need 65 Reputation and three need 100. On Easy, two need 63."""

import pytest

from games import CATALOG
from storage.table_rows import Status
from tables.club import teams
from tables.club.ladder import board, voiding
from tables.people import membership
from tables.people.privacy import forget
from tables.seats import lobby
from tests.tables.club.ladder.matches import ORGANISER
from tests.tables.parlour import person

GAME = CATALOG["rush-md"]


def end_with(table, reputation, discharged=30):
    state = table.state
    state.earned, state.discharged, state.over = {"Discharges": reputation}, discharged, True
    table.row.state = table.game.dump(state)
    table.row.status = Status.FINISHED
    for seat in table.seats:
        seat.set_result(reputation, won=bool(table.game.result(state).winners))


async def play(parlour, players, reputation, discharged=30, difficulty="normal", spoil=lambda table: None):
    await parlour.open(len(players), GAME.key, difficulty=difficulty)
    if len(players) > 1:
        async with parlour.at() as table:
            for number in players[1:]:
                lobby.join(table, person(number))
            await lobby.start(table, 100)
    async with parlour.at() as table:
        spoil(table)
        end_with(table, reputation, discharged)
    return parlour.id


async def boards(parlour, guild_id=1):
    async with parlour.host.session() as session:
        return await teams.boards_of(session, guild_id, GAME)


async def rows(parlour, difficulty="normal", guild_id=1):
    chosen = teams.choose_board(await boards(parlour, guild_id), difficulty, 100)
    return [(team.place, " ".join(each.name for each in team.people), team.percent) for team in chosen.teams]


async def test_wins_come_first_and_then_the_share_of_each_tables_own_target(parlour):
    await play(parlour, [0, 1, 2], 110)
    await play(parlour, [0, 3], 130, discharged=0)
    await play(parlour, [0, 1], 78)
    await play(parlour, [0, 2, 3], 120)
    assert await rows(parlour) == [
        (1, "Red Blue", 120),
        (1, "Red Teal Gold", 120),
        (3, "Red Blue Teal", 110),
        (4, "Red Gold", 200),
    ]
    assert await rows(parlour, guild_id=2) == []


async def test_a_team_is_listed_once_at_each_difficulty_whatever_its_seat_order(parlour):
    await play(parlour, [0, 1, 2], 101)
    best = await play(parlour, [0, 2, 1], 105)
    await play(parlour, [0, 1, 2], 103)
    await play(parlour, [0, 1], 63, difficulty="easy")
    assert await rows(parlour) == [(1, "Red Teal Blue", 105)]
    assert await rows(parlour, "easy") == [(1, "Red Blue", 100)]
    assert teams.choose_board(await boards(parlour), "", 101).difficulty == "normal"

    async with parlour.host.session() as session:
        await voiding.set_voided(session, ORGANISER, "Boss", best, voided=True)
    assert await rows(parlour) == [(1, "Red Blue Teal", 103)]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda table: table.seats[1].note_hint(),
        lambda table: table.seats[1].note_computer_move(""),
        lambda table: setattr(table.row, "corrected", True),
    ],
    ids=["hint", "computer", "components"],
)
async def test_an_aided_game_does_not_count(parlour, spoil):
    await play(parlour, [0, 1], 70, spoil=spoil)
    assert await rows(parlour) == []


async def test_one_person_is_no_team(parlour):
    await play(parlour, [0], 70)
    assert await rows(parlour) == []


async def test_a_team_stays_while_any_of_its_people_may_be_named(parlour):
    await play(parlour, [0, 1, 2], 100)
    async with parlour.host.session() as session:
        await board.set_stays_off(session, 1, person(1), off=True)
    await forget(parlour.host, 102)
    (team,) = teams.choose_board(await boards(parlour), "normal", 100).teams
    assert ([each.name for each in team.people], team.unnamed) == (["Red"], 2)

    async with parlour.host.session() as session:
        await membership.note_departure(session, 1, 100)
    assert await rows(parlour) == []
    async with parlour.host.session() as session:
        await board.note_visit(session, 1, person(0))
    assert await rows(parlour) == [(1, "Red", 100)]
