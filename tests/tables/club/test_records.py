from tables.club.ladder import board, voiding
from tables.club.records import HeadToHead, records_of
from tables.people.privacy import forget
from tests.tables.club.ladder.matches import ORGANISER, begin, play, points
from tests.tables.parlour import person


async def records(parlour, user_id=100, guild_id=1):
    async with parlour.host.session() as session:
        return await records_of(session, guild_id, user_id)


async def test_a_curve_runs_from_1000_to_the_ladders_rating_and_belongs_to_its_server(parlour):
    await play(parlour, [9, 1])
    await play(parlour, [1, 9])
    await begin(parlour, [0, 1])
    (record,) = await records(parlour)
    assert record.curve == [1000, 1105, (await points(parlour))["Red"]]
    assert record.provisional
    assert await records(parlour, guild_id=2) == await records(parlour, user_id=102) == []


async def test_finishing_above_someone_is_a_win_against_them(parlour):
    await play(parlour, [5, 9, 1])
    await play(parlour, [9, 1, 9, 5])
    await play(parlour, [9, 1], players=[0, 2])
    assert (await records(parlour))[0].opponents == [
        HeadToHead("Teal", won=2, lost=0, tied=1),
        HeadToHead("Blue", won=1, lost=1, tied=0),
        HeadToHead("Gold", won=1, lost=0, tied=0),
    ]


async def test_a_void_game_leaves_the_curve_and_the_records(parlour):
    first = await play(parlour, [9, 1])
    await play(parlour, [1, 9])
    async with parlour.host.session() as session:
        await voiding.set_voided(session, ORGANISER, "Boss", first, voided=True)
    (record,) = await records(parlour)
    assert (record.curve, record.opponents) == ([1000, 895], [HeadToHead("Blue", won=0, lost=1, tied=0)])


async def test_nobody_is_named_who_stays_off_the_ladder_or_has_deleted_their_data(parlour):
    await play(parlour, [9, 5, 3, 1])
    async with parlour.host.session() as session:
        await board.set_stays_off(session, 1, person(1), off=True)
    await forget(parlour.host, 102)
    assert [opponent.name for opponent in (await records(parlour))[0].opponents] == ["Gold"]
    assert await records(parlour, user_id=102) == []
