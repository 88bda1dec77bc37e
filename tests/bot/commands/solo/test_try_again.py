from itertools import count

import pytest

from tables.refusals import Refused
from tables.seats.opening import rematch


@pytest.fixture(autouse=True)
def seeds(monkeypatch):
    numbers = count(1)
    monkeypatch.setattr("tables.seats.lobby.secret_seed", lambda: next(numbers))


async def give_up(club):
    red = club.people[0]
    await club.press(red, await club.slash(red, "game end"), "End the game")


async def try_again(club, deal):
    red = club.people[0]
    await club.press(red, await club.press(red, club.posts()[-1], "Try again"), deal)
    return await club.table()


async def test_the_same_deal_starts_as_the_last_did_and_its_result_is_marked(club):
    await club.begin(1, "superbug")
    first = await club.table()
    await give_up(club)
    second = await try_again(club, "Same deal")
    assert (second.id, second.options, second.row.state) == (first.id + 1, first.options, first.row.state)
    assert "This is a repeated deal" in club.posts()[-1].text
    await club.skip_to("8-over")
    assert "repeated deal ×1" in (await club.slash(club.people[0], "stats")).text

    third = await try_again(club, "New deal")
    assert (third.options, third.row.repeated) == (first.options, False)
    assert third.row.seed != first.row.seed


async def test_only_the_player_may_try_again_and_a_double_tap_opens_one_game(club):
    red, blue, *_ = club.people
    await club.begin(1)
    await give_up(club)
    assert "no seat" in (await club.press(blue, club.posts()[-1], "Try again")).text
    ending = club.posts()[-1]
    cards = [await club.press(red, ending, "Try again") for _ in range(2)]
    panel = await club.press(red, cards[0], "Same deal")
    assert ("has begun" in panel.text, "?" in panel.buttons) == (True, True)
    assert "already open" in (await club.press(red, cards[1], "Same deal")).text


async def test_a_shared_game_is_never_dealt_the_same_again(club):
    await club.begin(2)
    await give_up(club)
    assert "Try again" not in club.posts()[-1].buttons
    with pytest.raises(Refused, match="Only a solo game"):
        async with club.bot.host.session() as session:
            await rematch(session, await session.table(1), club.people[0].id, same_deal=True)
