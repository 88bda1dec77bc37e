import pytest

from storage.table_rows import Status
from tables.club.opening import start_table
from tables.computers.hints import allow_hints
from tables.notify.reminders import check_may_set_pace
from tables.refusals import Refused
from tables.seats import ending, quota
from tables.seats.places import Place
from tests.tables.parlour import person

CHANNEL = Place(1, 2, new_thread=True)


async def start(parlour, game, seats, **more):
    async with parlour.host.session() as session:
        table = await start_table(session, CHANNEL, game, [person(seat) for seat in seats], "Round 1.", **more)
    parlour.id = table.id
    return table


@pytest.mark.parametrize("game", ["dice-hospital", "clinic", "rush-md"])
async def test_people_sit_in_the_order_given_and_all_are_called_to_the_thread(parlour, game):
    table = await start(parlour, game, [2, 0, 1], in_seat_order=True)
    assert (table.row.status, table.users, table.row.needs_thread) == (Status.PLAYING, [102, 100, 101], True)
    assert table.options.get("first-player", "1") == "1"
    assert (await parlour.posts())[0].notify == [102, 100, 101]


async def test_no_player_can_end_the_game_alone(parlour):
    table = await start(parlour, "dice-hospital", [0, 1])
    assert not any(ending.may_end_alone(table, user_id, moderator=False) for user_id in table.users)


async def test_no_player_is_sent_to_a_host_who_does_not_exist(parlour):
    table = await start(parlour, "dice-hospital", [0, 1])
    with pytest.raises(Refused, match="The club opened this table"):
        allow_hints(table, 100, True)
    with pytest.raises(Refused, match="The club opened this table"):
        check_may_set_pace(table, 100)


async def test_a_refusal_that_is_caught_leaves_nothing_behind(parlour, monkeypatch):
    await start(parlour, "dice-hospital", [1, 2])
    monkeypatch.setattr(quota, "MOST_TABLES", 1)
    before = await parlour.everything()
    async with parlour.host.session() as session:
        with pytest.raises(Refused, match="Blue is at"):
            await start_table(session, CHANNEL, "dice-hospital", [person(0), person(1)], "Round 1.")
    assert await parlour.everything() == before
