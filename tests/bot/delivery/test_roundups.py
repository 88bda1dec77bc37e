"""One reminder for all of a person's tables, and the daily digest. The clock starts at midnight UTC."""

import json

import pytest

from tests.bot.invariant import check_someone_is_told


async def open_tables(club, number, hours_apart=0):
    for _ in range(number):
        await club.begin(1)
        await club.wait(hours=hours_apart)
    club.pings()
    return club.channel.threads


async def test_six_silent_tables_bring_two_reminders_in_80_hours_which_open_the_inbox(club):
    red = club.people[0]
    first, *_ = await open_tables(club, 6, hours_apart=1)
    await club.wait(hours=74)
    assert [where for _, where, _ in club.rules.arrived] == [first.id, first.id]
    reminder = club.posts(first)[-1]
    assert reminder.content.startswith("6 games are waiting for you.\n")
    assert all(f"Dice Hospital #{number}" in reminder.text for number in range(1, 7))
    inbox = await club.press(red, reminder, "Open my games")
    assert inbox.private
    assert "Dice Hospital #1" in inbox.text


async def test_a_fast_table_keeps_its_pace_and_does_not_slow_the_others_down(club):
    red = club.people[0]
    slow, _ = await open_tables(club, 2)
    await club.slash(red, "game pace", after="1h")
    await club.wait(hours=8)
    assert [when.hour for when, _, users in club.rules.arrived if users] == [1, 3, 7]
    await club.slash(red, "game pause")
    club.pings()
    await club.wait(hours=22.5)
    assert club.pings() == []
    await club.wait(hours=1)
    assert (club.pings(), "Take turn" in club.posts(slow)[-1].buttons) == (["red"], True)


async def test_a_snoozed_table_is_left_out_and_snoozing_all_covers_a_later_turn(club):
    red = club.people[0]
    first, second = await open_tables(club, 2)
    await club.wait(hours=25)
    reminder = club.posts(first)[-1]
    assert "nothing to snooze" in (await club.press(club.people[1], reminder, "Snooze")).text
    card = await club.pick(red, await club.press(red, reminder, "Snooze"), "What to snooze", "Only Dice Hospital #1")
    await club.press(red, card, "3 days")
    club.pings()
    await club.wait(hours=48)
    assert (club.pings(), "#1" in club.posts(second)[-1].text) == (["red"], False)
    card = await club.press(red, club.posts(second)[-1], "Snooze")
    await club.press(red, await club.pick(red, card, "What to snooze", "All my games"), "3 days")
    await open_tables(club, 1)
    await club.wait(hours=71)
    assert club.pings() == []
    await club.wait(hours=2)
    assert (club.pings(), club.posts(first)[-1].text[:7]) == (["red"], "3 games")


async def test_a_reminder_goes_on_to_the_next_thread_if_the_first_is_locked(club):
    first, second = await open_tables(club, 2)
    club.thread = first
    club.lock(announced=False)
    await club.wait(hours=25)
    assert "has waited 1 day for you" in club.posts(second)[-1].text
    assert (await club.table(first)).row.cut_off


async def test_a_reminder_whose_answer_is_lost_comes_once_even_across_a_restart(club):
    await open_tables(club, 2)
    club.rules.lose_next_answer = True
    await club.env.advance_time(24 * 3600 + 1)
    await club.restart()
    await club.wait(hours=1)
    assert (club.pings(), club.rules.lose_next_answer) == (["red"], False)


async def test_a_digest_stands_in_for_pings_nudges_and_news(club):
    red, blue, *_ = club.people
    assert "needs your time zone" in (await club.slash(red, "reminders", digest="8am")).text
    question = await club.slash(red, "reminders", zone="UTC", digest="8")
    assert list(question.buttons) == ["08:00", "20:00"]
    card = await club.press(red, question, "20:00")
    await club.pick(red, card, "One digest a day, and no pings", "A digest at 09:00")
    await club.begin(3, until="1-intake")
    assert "daily digest" in (await club.slash(blue, "nudge")).text
    await club.press(blue, await club.slash(blue, "game end"), "Vote to end it")
    await check_someone_is_told(club)
    await club.wait(hours=8.9)
    assert "red" not in club.pings()
    await club.wait(hours=0.2)
    digest = club.posts()[-1]
    assert (club.pings(), digest.content.splitlines()[0]) == (["red"], "Your daily digest: 1 game is waiting for you.")
    assert "Take an ambulance" in digest.text
    assert "blue votes to end the game" in digest.text
    await club.wait(hours=24)
    assert club.pings().count("red") == 1
    assert "blue votes" not in club.posts()[-1].text


async def test_ending_the_digest_frees_the_ping_that_it_held(club):
    red, blue, *_ = club.people
    await club.slash(blue, "reminders", zone="UTC", digest="9am")
    await club.begin(until="1-intake")
    await club.type_a_move(red)
    club.pings()
    await club.slash(blue, "reminders", digest="off")
    await club.wait(hours=10)
    assert (club.pings(), "It is your turn" in club.posts()[-1].text) == (["blue"], True)


async def test_a_digest_with_nothing_to_tell_stays_away_and_privacy_covers_what_it_keeps(club):
    red, blue, *_ = club.people
    await club.begin(3)
    await club.slash(red, "game pause")
    await club.slash(red, "reminders", zone="UTC", digest="9am")
    club.pings()
    await club.wait(hours=10)
    assert club.pings() == []
    await club.press(blue, await club.slash(blue, "game end"), "Vote to end it")
    card = await club.slash(red, "privacy")
    data = json.loads(await (await club.press(red, card, "Export")).handle.attachments[0].read())
    assert (data["settings"][0]["digest_at"], len(data["news_for_digest"]), len(data["own_timers"])) == (540, 1, 1)
    await club.press(red, await club.press(red, card, "Delete…"), "Delete my data")
    async with club.bot.host.session() as session:
        for table in ("digest_news", "standalone_timers", "standalone_posts"):
            assert not await session.tx.run(f"SELECT * FROM {table}")


async def digest_for(club, person):
    await club.slash(person, "reminders", zone="UTC", digest="9am")


async def test_a_digest_does_not_call_someone_back_to_a_table_that_they_have_left(club):
    red, blue, *_ = club.people
    await club.begin(3)
    await digest_for(club, red)
    await club.press(blue, await club.slash(blue, "game end"), "Vote to end it")
    await club.press(red, await club.slash(red, "game leave"), "Leave the game")
    club.pings()
    await club.wait(hours=10)
    assert "red" not in club.pings()


async def full_lobby(club):
    """Return a lobby that is ready, whose host has been asked to start it and takes a digest."""
    red, blue, *_ = club.people
    await digest_for(club, red)
    lobby = await club.slash(red, "game new", club.channel, game="dice-hospital", seats=2)
    await club.press(blue, lobby, "Join")
    await club.wait(hours=25)
    return lobby


@pytest.mark.parametrize("button", ["", "Start", "Leave"])
async def test_a_digest_asks_for_a_start_only_while_one_is_wanted(club, button):
    lobby = await full_lobby(club)
    if button:
        await club.press(club.people[0], lobby, button)
    await club.wait(hours=10)
    posts = [post for where in (club.channel, *club.channel.threads) for post in club.posts(where)]
    assert any("Press Start" in post.text and "digest" in post.text for post in posts) == (not button)
