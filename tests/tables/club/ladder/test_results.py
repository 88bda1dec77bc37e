import pytest

from engine import Components
from games import CATALOG
from storage.votes import GiveSeat, GiveSeatToComputer
from tables.club.ladder.board import set_stays_off
from tables.club.ladder.eligibility import Unrated, why_lobby_is_unrated
from tables.club.ladder.ratings import work_out_again
from tables.computers.hints import allow_hints
from tables.durations import DAY
from tables.posts import Notice
from tables.refusals import Refused
from tables.seats import ending, lending, lobby, lost_channels, pausing, replacing, seating
from tables.seats.places import Place
from tests.tables.club.ladder.matches import GAME, begin, finish, gather, play, points, rungs
from tests.tables.parlour import person


async def news(parlour):
    return [post.event.text for post in await parlour.posts() if isinstance(post, Notice)]


async def leave(parlour, number):
    async with parlour.at() as table:
        await seating.leave(table, 100 + number)


async def stay_off(parlour, number, off=True):
    async with parlour.host.session() as session:
        await set_stays_off(session, 1, person(number), off)


@pytest.mark.parametrize(
    ("scores", "expected"),
    [
        ([30, 20], {"Red": 1105, "Blue": 895}),
        ([20, 20], {"Red": 1000, "Blue": 1000}),
        ([10, 30, 20], {"Blue": 1211, "Teal": 1000, "Red": 789}),
        ([40, 30, 20, 10], {"Red": 1316, "Blue": 1105, "Teal": 895, "Gold": 684}),
        ([40, 40, 20, 10], {"Red": 1211, "Blue": 1211, "Teal": 895, "Gold": 684}),
        ([40, 20, 20, 10], {"Red": 1316, "Blue": 1000, "Teal": 1000, "Gold": 684}),
    ],
)
async def test_newcomers_win_105_points_from_each_player_that_they_beat(parlour, scores, expected):
    await play(parlour, scores)
    assert await points(parlour) == expected
    assert await points(parlour, guild_id=2) == await points(parlour, game="clinic") == {}


async def test_the_games_own_tie_break_decides_between_equal_scores(parlour):
    await begin(parlour, [0, 1])
    await finish(parlour, [20, 20], winners=[1])
    assert await points(parlour) == {"Blue": 1105, "Red": 895}


async def test_a_rating_has_no_place_until_its_fifth_game(parlour):
    for _ in range(4):
        await play(parlour, [10, 20])
    assert [rung.place for rung in await rungs(parlour)] == [None, None]
    await play(parlour, [10, 20, 30])
    places = [(rung.place, rung.person.name, rung.rating.wins) for rung in await rungs(parlour)]
    assert places == [(1, "Blue", 4), (2, "Red", 0), (None, "Teal", 1)]


async def test_hints_a_computer_or_changed_components_keep_a_lobby_unrated(parlour):
    await gather(parlour, [0, 1], hints=True)
    assert why_lobby_is_unrated(await parlour.look()) is Unrated.HINTS

    await parlour.open(3)
    async with parlour.at() as table:
        lobby.set_hints(table, 100, False)
    assert why_lobby_is_unrated(table) is None
    async with parlour.at() as table:
        lobby.add_computer(table, 100, "easy")
    assert (why_lobby_is_unrated(table), table.row.rated) == (Unrated.COMPUTER, False)

    parlour.host.corrections = {GAME: Components(CATALOG[GAME].components.json + b" ")}
    await gather(parlour, [0, 1])
    assert why_lobby_is_unrated(await parlour.look()) is Unrated.COMPONENTS
    async with parlour.at() as table:
        await lobby.start(table, 100)
    await finish(parlour, [2, 1])
    assert await points(parlour) == {}


@pytest.mark.parametrize(("game", "hints"), [(GAME, True), ("rush-md", False)])
async def test_a_game_with_hints_or_a_team_changes_no_rating(parlour, game, hints):
    await begin(parlour, [0, 1], game, hints)
    await finish(parlour, [2, 1])
    assert await points(parlour, game=game) == {}


async def test_switching_hints_off_later_does_not_make_a_game_rated(parlour):
    await begin(parlour, [0, 1], hints=True)
    async with parlour.at() as table:
        allow_hints(table, 100, False)
    await finish(parlour, [2, 1])
    assert await points(parlour) == {}


async def test_the_host_cannot_switch_hints_on_in_a_rated_game(parlour):
    await begin(parlour, [0, 1])
    with pytest.raises(Refused, match="rated, so its hints stay off"):
        async with parlour.at() as table:
            allow_hints(table, 100, True)
    await finish(parlour, [1, 2])
    assert await points(parlour) == {"Blue": 1105, "Red": 895}


async def test_a_lender_is_last_even_if_they_take_the_seat_back_and_the_others_beat_only_them(parlour):
    await begin(parlour, [0, 1, 2])
    async with parlour.at() as table:
        await lending.lend(table, 101, "easy")
    assert "This game is no longer rated, because a computer has a seat." in await news(parlour)
    async with parlour.at() as table:
        lending.take_back(table, 101)
        await lending.lend(table, 102, "easy")
    await finish(parlour, [1, 3, 2])
    assert await points(parlour) == {"Red": 1105, "Teal": 1105, "Blue": 789}


async def test_someone_with_no_rating_at_stake_cannot_unrate_the_others_by_lending(parlour):
    await stay_off(parlour, 1)
    await begin(parlour, [0, 1, 2])
    with pytest.raises(Refused, match="rated for the others"):
        async with parlour.at() as table:
            await lending.lend(table, 101, "easy")


async def move_to_another_server(parlour, loss):
    async with parlour.host.session() as session:
        table = await session.table(parlour.id)
        await lost_channels.cut_off(table, loss)
        await pausing.move(session, table, 101, moderator=False, place=Place(2, 777))


async def test_a_rated_game_leaves_its_server_only_if_the_bot_has_and_then_counts_for_nobody(parlour):
    await begin(parlour, [0, 1])
    with pytest.raises(Refused, match="rated, so it stays in its server"):
        await move_to_another_server(parlour, lost_channels.DELETED)
    await move_to_another_server(parlour, lost_channels.NO_SERVER)
    assert "This game is no longer rated, because it has left its server." in await news(parlour)
    await leave(parlour, 1)
    await finish(parlour, [2, 1])
    assert await points(parlour) == await points(parlour, guild_id=2) == {}


async def test_an_open_seat_does_not_let_the_host_end_the_others_game_for_nothing(parlour):
    await begin(parlour, [0, 1, 2])
    await leave(parlour, 1)
    async with parlour.at() as table:
        await ending.end(table, 100, moderator=False)
    assert await points(parlour) == {"Teal": 1211, "Red": 895, "Blue": 895}


@pytest.mark.parametrize("score", [0, 99])
async def test_a_leaver_is_last_and_whoever_takes_over_is_not_rated_however_the_seat_does(parlour, score):
    await begin(parlour, [0, 1, 2])
    await leave(parlour, 1)
    async with parlour.at() as table:
        await replacing.ask_for_seat(table, person(3), 1)
        await replacing.agree(table, GiveSeat(1, 103), person(0))
    assert table.users == [100, 103, 102]
    await finish(parlour, [10, score, 20])
    assert await points(parlour) == {"Teal": 1211, "Red": 1000, "Blue": 789}


async def test_nobody_loses_a_win_to_the_stand_in_of_someone_who_stays_off(parlour):
    await stay_off(parlour, 1)
    await begin(parlour, [0, 1, 2])
    await leave(parlour, 1)
    async with parlour.at() as table:
        await replacing.ask_for_seat(table, person(3), 1)
        await replacing.agree(table, GiveSeat(1, 103), person(0))
    await finish(parlour, [10, 99, 20])
    assert {rung.person.name: rung.rating.wins for rung in await rungs(parlour)} == {"Teal": 1, "Red": 0}


async def test_a_leaver_is_last_even_if_a_computer_finishes_the_game(parlour):
    await begin(parlour, [0, 1, 2])
    await leave(parlour, 1)
    async with parlour.at() as table:
        # The host's word is not enough for what ends a game's rating.
        assert await replacing.agree(table, GiveSeatToComputer(1, "easy"), person(0)) == "1 more of the players"
        assert await replacing.agree(table, GiveSeatToComputer(1, "easy"), person(2)) == ""
    await finish(parlour, [10, 99, 20])
    assert await points(parlour) == {"Red": 1105, "Teal": 1105, "Blue": 789}


async def test_a_leaver_is_last_even_if_the_game_is_then_ended(parlour):
    await begin(parlour, [0, 1])
    await leave(parlour, 1)
    async with parlour.at() as table:
        await ending.end(table, 100, moderator=False)
    assert await points(parlour) == {"Red": 1105, "Blue": 895}
    said = await news(parlour)
    assert "The player who left seat 2 takes last place on the ladder: 1000 → 895 (−105, provisional)." in said
    assert "stayed, and so finishes above whoever left: 1000 → 1105 (+105, provisional)." in said


async def test_tying_for_last_with_a_far_stronger_leaver_gains_nothing(parlour):
    for _ in range(6):
        await play(parlour, [20, 30, 10])
    before = await points(parlour)
    await begin(parlour, [0, 1, 2])
    await leave(parlour, 1)
    await leave(parlour, 2)
    await leave(parlour, 0)
    after = await points(parlour)
    assert after["Red"] > before["Red"]
    assert after["Blue"] < before["Blue"]
    assert after["Teal"] <= before["Teal"]


async def test_a_host_who_ends_a_rated_game_outright_has_left_it(parlour):
    await begin(parlour, [0, 1])
    async with parlour.at() as table:
        await ending.end(table, 100, moderator=False)
    assert await points(parlour) == {"Blue": 1105, "Red": 895}


async def test_ending_by_a_vote_or_after_a_long_silence_costs_nobody(parlour):
    await begin(parlour, [0, 1])
    async with parlour.at() as table:
        await ending.vote_to_end(table, 100)
        await ending.vote_to_end(table, 101)
    await begin(parlour, [0, 1])
    parlour.now += 20 * DAY
    async with parlour.at() as table:
        await ending.end(table, 100, moderator=False)
    assert await points(parlour) == {}


async def test_someone_who_stays_off_is_not_rated_and_the_others_are_rated_among_themselves(parlour):
    await stay_off(parlour, 1)
    await play(parlour, [20, 30, 10])
    await stay_off(parlour, 1, off=False)
    assert await points(parlour) == {"Red": 1105, "Teal": 895}


async def test_going_off_hides_a_rating_but_escapes_no_game_that_has_begun(parlour):
    await begin(parlour, [0, 1])
    await stay_off(parlour, 1)
    await finish(parlour, [2, 1])
    assert await points(parlour) == {"Red": 1105}
    await stay_off(parlour, 1, off=False)
    assert await points(parlour) == {"Red": 1105, "Blue": 895}


async def test_a_lobby_for_two_follows_whether_both_are_on_the_ladder(parlour):
    await gather(parlour, [0, 1])
    await stay_off(parlour, 1)
    assert why_lobby_is_unrated(await parlour.look()) is Unrated.TOO_FEW
    await stay_off(parlour, 1, off=False)
    assert why_lobby_is_unrated(await parlour.look()) is None


async def forfeit(parlour, players, leaver):
    await begin(parlour, players)
    await leave(parlour, leaver)
    async with parlour.at() as table:
        for user_id in table.users:
            if table.row.live:
                await ending.vote_to_end(table, user_id)
    return await points(parlour)


async def test_a_friend_who_keeps_leaving_gives_one_win_a_week(parlour):
    await forfeit(parlour, [0, 1], leaver=1)
    again = await forfeit(parlour, [0, 1], leaver=1)
    assert again["Red"] == 1105
    assert again["Blue"] < 895
    parlour.now += 7 * DAY + 1
    assert (await forfeit(parlour, [0, 1], leaver=1))["Red"] > 1105


async def test_those_who_stayed_are_not_rated_against_each_other(parlour):
    await play(parlour, [30, 20])
    after = await forfeit(parlour, [0, 2, 3], leaver=3)
    # Teal beats one newcomer. A tie with the stronger Red would add to that.
    assert after["Teal"] == 1105
    async with parlour.host.session() as session:
        await work_out_again(session.tx, 1, GAME)
    assert await points(parlour) == after
