from random import Random

import pytest

from storage import people
from storage.club import ratings
from tables.club.ladder import board, voiding
from tables.club.ladder.ratings import work_out_again
from tables.club.settings import Member
from tables.people.membership import note_departure, refresh_name
from tables.people.privacy import forget
from tables.refusals import Refused
from tables.table import Person
from tests.tables.club.ladder.matches import GAME, ORGANISER, begin, finish, play, points
from tests.tables.parlour import person


async def set_voided(parlour, table_id, voided=True, member=ORGANISER):
    async with parlour.host.session() as session:
        await voiding.set_voided(session, member, "Grey", table_id, voided)


async def play_a_dozen(parlour):
    random = Random(5)
    for _ in range(12):
        players = [0, *random.sample(range(1, 5), random.randint(1, 3))]
        await play(parlour, [random.randint(1, 4) for _ in players], players)


async def lose_and_work_out_again(parlour):
    async with parlour.host.session() as session:
        await ratings.replace_all(session.tx, 1, GAME, [])
        await work_out_again(session.tx, 1, GAME)


async def test_ratings_that_are_worked_out_again_are_exactly_those_that_were_kept(parlour):
    await play_a_dozen(parlour)
    kept = await parlour.everything()
    assert len(kept["ratings"]) == 5
    await lose_and_work_out_again(parlour)
    assert await parlour.everything() == kept


async def test_games_count_in_the_order_in_which_they_ended(parlour):
    await begin(parlour, [0, 1])
    first_begun = parlour.id
    await play(parlour, [2, 1])
    parlour.id = first_begun
    await finish(parlour, [1, 2])
    # Beating a favourite is worth more than beating an equal.
    kept = await points(parlour)
    assert kept["Blue"] > kept["Red"]
    await lose_and_work_out_again(parlour)
    assert await points(parlour) == kept


async def test_deleting_ones_data_leaves_no_id_and_changes_no_other_rating(parlour):
    await play_a_dozen(parlour)
    others = await points(parlour)
    del others["Blue"]
    stored = {kind for kind, _ in people.everything_about(parlour.host.database.path, 101)}
    assert {"ladders", "ratings", "rated_results"} <= stored
    await forget(parlour.host, 101)
    assert list(people.everything_about(parlour.host.database.path, 101)) == []
    await lose_and_work_out_again(parlour)
    assert await points(parlour) == others


async def test_a_game_that_someone_leaves_by_deleting_their_data_is_still_rated(parlour):
    await begin(parlour, [0, 1])
    await forget(parlour.host, 101)
    await finish(parlour, [1, 2])
    assert await points(parlour) == {"Red": 1105}


async def test_a_void_game_is_as_if_never_played_and_can_be_restored(parlour):
    first = await play(parlour, [2, 1])
    await play(parlour, [1, 2], players=[0, 2])
    with_both = await points(parlour)
    await set_voided(parlour, first)
    await set_voided(parlour, first)
    assert await points(parlour) == {"Teal": 1105, "Red": 895}
    await set_voided(parlour, first, False)
    assert await points(parlour) == with_both
    parlour.id = first
    assert [post.unsigned.text for post in await parlour.posts()] == [
        "An organiser has voided this game. It no longer counts on the ladder.",
        "An organiser has restored this game. It counts on the ladder again.",
    ]


async def test_only_the_servers_own_organiser_voids_and_only_a_game_that_is_over(parlour):
    over = await play(parlour, [2, 1])
    await begin(parlour, [0, 1])
    for table_id, member, refusal in [
        (over, Member(100, 1), "organisers"),
        (over, Member(900, 2, manages_server=True), "no result on this server's ladder"),
        (parlour.id, ORGANISER, "no result"),
        (999, ORGANISER, "no result"),
    ]:
        with pytest.raises(Refused, match=refusal):
            await set_voided(parlour, table_id, member=member)
    assert await points(parlour) == {"Red": 1105, "Blue": 895}


async def test_a_teams_game_can_be_voided(parlour):
    await begin(parlour, [0, 1], "rush-md")
    await set_voided(parlour, await finish(parlour, [5, 5]))
    async with parlour.host.session() as session:
        past = await voiding.past_games(session, ORGANISER, "rush-md", 0)
    assert [(game.table.id, game.voided) for game in past.games] == [(parlour.id, True)]


async def test_the_ladder_follows_a_new_name_a_departure_and_a_return(parlour):
    await play(parlour, [2, 1])
    async with parlour.host.session() as session:
        await refresh_name(session, 1, Person(100, "Scarlet"))
        await refresh_name(session, 2, Person(100, "Elsewhere"))
        await note_departure(session, 1, 101)
    assert await points(parlour) == {"Scarlet": 1105}
    async with parlour.host.session() as session:
        await board.note_visit(session, 1, person(1))
    assert await points(parlour) == {"Scarlet": 1105, "Blue": 895}
