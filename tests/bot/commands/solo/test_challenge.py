"""People play the daily and the weekly, and a server keeps a board and a daily post."""

import discord
import pytest

from bot.ui.controls import Signal
from tests.bot.commands.solo.challengers import (
    click_to_the_end,
    finish,
    go_to_monday_noon,
    go_to_tomorrow,
    open_try,
    press_on_own_card,
    rows,
    stored_try,
    today,
)
from tests.bot.deals import dealing, known_deal


@pytest.fixture(autouse=True)
async def monday(club):
    await go_to_monday_noon(club)


@pytest.fixture
async def manager(club):
    role = club.guild.create_role("manager", permissions=discord.Permissions(manage_guild=True))
    member = club.member("manager", roles=[role])
    await club.env.settle()
    return member


async def score_of(club, person):
    return (await stored_try(club, person)).result().scores[0]


async def test_the_daily_is_played_by_buttons_from_help_to_the_computers_line(club):
    red, target = club.people[0], known_deal("dice-hospital").target
    menu = await club.press(red, await club.slash(red, "help"), "Daily challenge")
    card = await club.press(red, menu, "Play the daily")
    assert f"end with at least **{target}**" in card.text
    assert card.pictures
    assert not {"Hint", "Computer's line", "Restart"} & set(card.buttons)
    for label in ("?", "Back", "Board", "Back"):
        card = await club.press(red, card, label)
    card = await click_to_the_end(club, red, card)
    assert f"**{await score_of(club, red)}** of {target}" in card.text
    assert "Streak: 1 day" in card.text
    assert "Final score" in (await club.press(red, card, "Computer's line")).text
    assert club.posts(club.channel) == []


async def test_a_try_and_its_deal_survive_a_restart_and_a_stale_button_only_redraws(club, monkeypatch):
    red, blue, *_ = club.people
    card = await open_try(club, red)
    first_panel = card.text
    while not (await stored_try(club, red)).row.revision:
        card = await club.use_a_control(red, card)
    before = (await stored_try(club, red)).row
    monkeypatch.setattr("tables.solo.challenges.deals.deal_in_worker", dealing("clinic"))
    await club.restart()
    stale = await press_on_own_card(club, red, Signal("solve", today(club).id, 0, "done"))
    assert "earlier position" in stale.text
    assert "Resume the daily" in (await club.slash(red, "challenge")).buttons
    assert (await stored_try(club, red)).row == before
    assert (await open_try(club, blue)).text == first_panel
    assert "Streak: 1 day" in (await click_to_the_end(club, red, card)).text


async def test_undo_takes_back_a_move_but_none_that_revealed_or_ended_the_try(club):
    red = club.people[0]
    card = await open_try(club, red)
    while "Undo" not in card.buttons:
        before = await stored_try(club, red)
        card = await club.use_a_control(red, card)
    await club.press(red, card, "Undo")
    assert (await stored_try(club, red)).row.state == before.row.state
    await finish(club, red)
    ended = (await stored_try(club, red)).row
    await press_on_own_card(club, red, Signal("solve-undo", today(club).id, ended.revision))
    assert (await stored_try(club, red)).row == ended


async def test_only_the_first_try_counts(club):
    red = club.people[0]
    card = await finish(club, red)
    first = await score_of(club, red)
    assert "short" in card.text
    assert "practice" in (await club.press(red, card, "Try again")).text
    card = await finish(club, red, well=True)
    assert await score_of(club, red) > first
    assert "Practice does not count" in card.text
    shared = await club.press(red, card, "Share")
    assert not shared.private
    assert f"**{first}** of" in shared.text


async def test_a_streak_grows_by_the_day_and_a_missed_day_ends_it(club):
    red = club.people[0]
    await finish(club, red)
    await go_to_tomorrow(club)
    assert "Streak: 1 day" in (await club.slash(red, "challenge")).text
    assert "Streak: 2 days" in (await finish(club, red)).text
    await club.wait(days=2)
    assert "Streak" not in (await club.slash(red, "challenge")).text


async def test_a_try_that_was_begun_in_time_has_an_hour_more(club):
    red, blue, teal, *_ = club.people
    cards = [await open_try(club, person) for person in (red, blue)]
    menu = await club.slash(teal, "challenge")
    await go_to_tomorrow(club, hour=0.5)
    assert "not open" in (await club.press(teal, menu, "Play the daily")).text
    assert "Streak: 1 day" in (await click_to_the_end(club, red, cards[0])).text
    await club.wait(hours=1)
    assert "has closed" in (await club.use_a_control(blue, cards[1])).text
    assert [row["state"] for row in await rows(club, "challenge_tries")] == [None, None]


async def test_the_weekly_is_a_whole_game_that_lasts_the_week(club, monkeypatch):
    monkeypatch.setattr("tables.solo.challenges.deals.deal_in_worker", dealing("dice-hospital", whole_games=True))
    red, blue, *_ = club.people
    first = await open_try(club, red, "weekly")
    assert "Play a whole game" in first.text
    await club.wait(days=6)
    assert (await open_try(club, blue, "weekly")).text == first.text
    card = await finish(club, red, kind="weekly")
    assert f"to the hard computer's {known_deal('dice-hospital', True).target}" in card.text
    assert "Streak: 1 week" in card.text
    assert "Round 1" in (await club.press(red, card, "Computer's line")).text


async def test_a_board_lists_only_those_who_chose_it_and_are_still_in_the_server(club):
    red, blue, teal, *_ = club.people

    async def board_for(person):
        return await club.press(person, await club.slash(person, "challenge"), "Server board")

    for person in (red, blue, teal):
        await finish(club, person, well=person is blue)
    assert "**" not in (await board_for(red)).text
    for person in (red, blue):
        await club.press(person, await board_for(person), "Put me on the board")
    listed = (await board_for(teal)).text
    assert f"1\\. **blue**: {await score_of(club, blue)}" in listed
    assert f"2\\. **red**: {await score_of(club, red)}" in listed
    assert "teal" not in listed

    guild = club.env.create_guild()
    far, channel = guild.add_member(red.user), guild.create_text_channel("far")
    await club.env.settle()
    assert "**" not in (await club.press(far, await club.slash(far, "challenge", channel), "Server board")).text

    club.guild.remove_member(blue)
    assert "1\\. **red**" in (await board_for(teal)).text
    assert "**" not in (await club.press(red, await board_for(red), "Take me off")).text


async def test_a_manager_has_it_posted_once_a_day_until_they_stop_it(club, manager):
    red = club.people[0]
    assert "Post daily here" not in (await club.slash(red, "challenge")).buttons
    assert "Manage Server" in (await press_on_own_card(club, red, Signal("challenge-post", word="here"))).text
    menu = await club.slash(manager, "challenge")
    for _ in range(2):
        menu = await club.press(manager, menu, "Post daily here")
    await go_to_tomorrow(club)
    assert len(club.posts(club.channel)) == 2
    await club.stop()
    await club.wait(days=3)
    await club.restart()
    posts = club.posts(club.channel)
    assert len(posts) == 3
    assert today(club).game.title in posts[-1].text
    assert (await club.press(red, posts[0], "Play")).private
    await club.press(manager, await club.slash(manager, "challenge"), "Stop posting")
    await club.wait(days=2)
    assert len(club.posts(club.channel)) == 3


async def test_posting_stops_when_its_channel_is_gone(club, manager):
    channel = club.guild.create_text_channel("daily")
    await club.env.settle()
    await club.press(manager, await club.slash(manager, "challenge", channel), "Post daily here")
    del club.env.backend.channels[channel.id]
    await go_to_tomorrow(club)
    assert [await rows(club, table) for table in ("challenge_channels", "standalone_posts")] == [[], []]


async def test_it_is_played_in_a_dm_with_no_board(club):
    user = club.people[0].user
    menu = await club.slash(user, "challenge")
    assert "Server board" not in menu.buttons
    assert "Play the last round" in (await club.press(user, menu, "Play the daily")).text


async def test_the_cabinet_has_a_button_to_it(club):
    red = club.people[0]
    menu = await club.press(red, await club.slash(red, "goals show"), "Daily challenge")
    assert "Play the daily" in menu.buttons
