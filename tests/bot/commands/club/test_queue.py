import discord
import pytest

from storage import table_rows
from storage.club import queue, ratings
from storage.club.ratings import RatingRow
from storage.table_rows import Status
from tables.durations import DAY, HOUR


async def join(club, person, **terms):
    return await club.slash(person, "queue", club.channel, **({"game": "dice-hospital", "players": 2} | terms))


async def card_of(club, person):
    return await club.slash(person, "queue", club.channel)


def last_ping(club, where=None):
    return [post for post in club.posts(where or club.channel) if post.content][-1]


async def stored(club):
    async with club.bot.host.session() as session:
        entries = await queue.entries_in(session.tx, club.guild.id)
        return [entry.name for entry in entries if entry.is_open], await table_rows.live_under(
            session.tx, club.guild.id
        )


async def kept_names(club):
    """Return whose entries are stored, open or ended."""
    async with club.bot.host.session() as session:
        return [entry.name for entry in await queue.entries_in(session.tx, club.guild.id)]


async def set_server(club, **settings):
    role = club.guild.create_role("managers", permissions=discord.Permissions(manage_guild=True))
    await club.slash(club.member("boss", roles=[role]), "server", **settings)


async def test_two_who_fit_confirm_and_their_game_starts_once_even_across_a_restart(club):
    red, blue, teal = club.people[:3]
    card = await card_of(club, red)
    await club.pick(red, card, "Any game", "Dice Hospital", "Rush M.D.")
    await club.pick(red, card, "Any pace", "Pace: 12 hours", "Pace: 2 days")
    assert await stored(club) == ([], [])
    await club.press(red, card, "Join the queue")
    assert card.private
    assert "**Dice Hospital or Rush M.D.** · 2 to 4 players · pace 12 hours or 2 days" in card.text
    assert "- 1 person: **Dice Hospital or Rush M.D.**" in (await join(club, teal, game="clinic")).text

    found = await join(club, blue, pace="2 days")
    assert "A game is found" in found.text
    assert club.pings() == ["red"]
    ping = last_ping(club)
    assert ping.content.startswith("The queue has found you a game of Dice Hospital.")
    for offer in (ping, found):
        assert "Options: Administrators." in offer.text
        assert "Leaving a rated game counts as last place." in offer.text
    reds_card = await card_of(club, red)
    assert "offered to someone else" in (await club.press(teal, ping, "Confirm")).text
    assert "Waiting for blue" in (await club.press(red, ping, "Confirm")).text
    assert ("has confirmed" in ping.text, ping.buttons) == (True, {})
    await club.restart()
    assert "has begun" in (await club.press(blue, found, "Confirm")).text
    assert "not waiting for you" in (await club.press(red, reds_card, "Confirm")).text

    names, (row,) = await stored(club)
    table = await club.table(club.channel.threads[-1])
    assert (names, row.status, row.game, row.pace) == (["teal"], Status.PLAYING, "dice-hospital", 2 * DAY)
    assert table.users == [red.id, blue.id]
    assert set(club.pings()) == {"red", "blue"}


async def test_whoever_declines_rests_for_an_hour_and_the_other_keeps_their_place(club):
    red, blue = club.people[:2]
    await join(club, red)
    found = await join(club, blue)
    old_ping = last_ping(club)
    assert "cannot change" in (await join(club, blue, players=3)).text
    assert "You have left the queue" in (await club.press(blue, found, "Leave the queue")).text
    assert "just turned a game down" in (await join(club, blue)).text
    assert club.pings() == ["red"]
    await club.wait(hours=1.1)
    assert sorted(club.pings()) == ["blue", "red"]
    answer = await club.press(red, old_ping, "Confirm")
    assert "not waiting for you" in answer.text
    assert "Confirm" in answer.buttons


async def test_whoever_does_not_confirm_in_twelve_hours_leaves_and_the_next_in_line_is_asked(club):
    red, blue, teal = club.people[:3]
    await join(club, red)
    await club.press(blue, await join(club, blue), "Confirm")
    await join(club, teal)
    club.pings()
    for _ in range(2):
        await club.wait(hours=5.9)
    assert club.pings() == []
    await club.wait(hours=0.3)
    assert sorted(club.pings()) == ["blue", "teal"]
    assert await stored(club) == (["blue", "teal"], [])
    first_ping = next(post for post in club.posts(club.channel) if f"<@{red.id}>" in post.content)
    card = await club.press(red, first_ping, "Confirm")
    assert "not confirmed in time" in card.text
    assert "**Dice Hospital** · 2 players" in (await club.press(red, card, "Join the queue")).text


async def test_an_outage_costs_nobody_their_match(club):
    red, blue = club.people[:2]
    await join(club, red)
    await join(club, blue)
    await club.stop()
    await club.wait(hours=20)
    await club.restart()
    assert "You have confirmed" in (await club.press(red, last_ping(club), "Confirm")).text


@pytest.mark.parametrize("setting", ["quiet", "digest"])
async def test_a_ping_waits_for_quiet_hours_or_the_digest_and_so_does_the_time_to_confirm(club, setting):
    red, blue = club.people[:2]
    hour = club.env.now().hour
    end = f"{(hour + 15) % 24:02}:00"
    await club.slash(red, "reminders", zone="UTC", **{setting: f"{hour:02}:00-{end}" if setting == "quiet" else end})
    await join(club, red)
    await club.press(blue, await join(club, blue), "Confirm")
    await club.wait(hours=13.9)
    assert club.pings() == []
    await club.wait(hours=1.2)
    assert club.pings() == ["red"]
    await club.wait(hours=10)
    assert "has begun" in (await club.press(red, last_ping(club), "Confirm")).text


async def test_someone_who_is_away_is_matched_when_they_are_back(club):
    red, blue = club.people[:2]
    await club.slash(red, "away", until="3 days")
    assert "You are away" in (await join(club, red)).text
    assert "Nobody else is waiting" in (await join(club, blue)).text
    await club.slash(red, "away", until="now")
    assert sorted(club.pings()) == ["blue", "red"]


async def test_after_a_day_computers_are_offered_once_and_fill_the_smallest_table_asked_for(club, monkeypatch):
    red = club.people[0]
    monkeypatch.setattr(club.bot.host, "on_computer", lambda table_id: None)
    assert "Play computers now" not in (await join(club, red, players=3)).selects
    await club.wait(hours=23.9)
    assert club.pings() == []
    await club.wait(days=2)
    assert club.pings() == ["red"]
    card = await club.press(red, last_ping(club), "Play computers…")
    await club.pick(red, card, "Play computers now", "Dice Hospital: Easy")
    table = await club.table(club.channel.threads[-1])
    assert [seat.computer or seat.user_id for seat in table.seats] == [red.id, "easy", "easy"]
    assert (await stored(club))[0] == []


async def test_an_entry_expires_after_a_week_and_can_be_made_again_on_the_same_terms(club):
    red = club.people[0]
    await join(club, red, pace="4 hours")
    await club.wait(days=6.9)
    assert (await stored(club))[0] == ["red"]
    await club.wait(days=0.2)
    assert await kept_names(club) == []
    assert "has expired" in last_ping(club).content
    card = await club.press(red, last_ping(club), "Queue again…")
    assert "**Dice Hospital** · 2 players · pace 4 hours" in (await club.press(red, card, "Join the queue")).text


async def test_the_game_opens_in_the_channel_that_the_server_chose(club):
    red, blue = club.people[:2]
    chosen = club.guild.create_text_channel("club")
    await join(club, red, pace="4 hours")
    await set_server(club, club_channel=chosen)
    await club.press(blue, await join(club, blue), "Confirm")
    await club.press(red, last_ping(club, chosen), "Confirm")
    assert (await club.table(chosen.threads[-1])).row.pace == 4 * HOUR
    assert club.channel.threads == []


async def test_with_no_channel_chosen_people_in_different_channels_still_meet(club):
    red, blue = club.people[:2]
    await join(club, red)
    found = await club.slash(blue, "queue", club.guild.create_text_channel("chat"), players=2)
    assert "A game is found" in found.text
    assert f"<#{club.channel.id}>" in found.text


async def test_deleting_ones_data_calls_the_match_off(club):
    red, blue = club.people[:2]
    await join(club, red)
    await join(club, blue)
    card = await club.slash(blue, "privacy")
    assert "**Queue entries:** 1" in card.text
    card = await club.press(blue, card, "Delete…")
    await club.press(blue, card, next(label for label in card.buttons if "Delete" in label))
    assert await kept_names(club) == ["red"]
    assert "You are in the queue" in (await card_of(club, red)).text


async def test_a_channel_that_someone_cannot_see_is_kept_from_them(club):
    red, blue = club.people[:2]
    hidden = {blue: discord.PermissionOverwrite(view_channel=False)}
    await club.slash(red, "queue", club.guild.create_text_channel("staff", overwrites=hidden), players=2)
    assert "Nobody else is waiting" in (await join(club, blue)).text
    assert club.pings() == []


async def test_no_game_starts_with_someone_who_has_left_the_server(club):
    red, blue = club.people[:2]
    await join(club, red)
    found = await join(club, blue)
    await club.press(red, last_ping(club), "Confirm")
    with club.env._bot_scope():
        club.env.backend.remove_member(club.guild.id, red.id)
    assert "You are in the queue" in (await club.press(blue, found, "Confirm")).text
    assert await stored(club) == (["blue"], [])
    club.announce("GUILD_DELETE", {"id": str(club.guild.id)})
    await club.env.settle()
    assert await kept_names(club) == []


async def test_a_ping_by_dm_can_be_answered_there_and_a_closed_dm_falls_back_to_the_channel(club):
    red, blue, teal = club.people[:3]
    club.rules.closed_dms.add(blue.id)
    for person in (red, blue):
        await club.slash(person, "reminders", dms=True)
        await join(club, person, players=3)
    await join(club, teal, players=3)
    assert sorted(club.pings()) == ["blue", "red"]
    assert f"<@{blue.id}>" in last_ping(club).content
    dm = last_ping(club, discord.Object(club.env.backend.dm_channels[red.id]))
    assert "Waiting for blue and teal" in (await club.press(red.user, dm, "Confirm")).text


async def test_a_ping_whose_answer_is_lost_is_sent_once(club):
    red, blue = club.people[:2]
    await join(club, red)
    club.rules.lose_next_answer = True
    await join(club, blue)
    await club.wait(hours=0.01)
    await club.wait(hours=1)
    assert club.pings() == ["red"]


async def test_deleting_a_channel_ends_only_the_entries_that_would_have_played_there(club):
    red, blue = club.people[:2]
    hidden = {blue: discord.PermissionOverwrite(view_channel=False)}
    doomed = club.guild.create_text_channel("doomed", overwrites=hidden)
    await club.slash(red, "queue", doomed, players=2)
    await join(club, blue)
    club.announce("CHANNEL_DELETE", {"id": str(doomed.id), "guild_id": str(club.guild.id), "type": 0})
    await club.env.settle()
    assert await stored(club) == (["blue"], [])


async def test_the_ladders_ratings_decide_who_meets_at_first(club):
    red, blue, teal = club.people[:3]
    async with club.bot.host.session() as session:
        # That is 1200 points, against a newcomer's 1000.
        row = RatingRow(guild_id=club.guild.id, game="dice-hospital", user_id=red.id, mu=30, sigma=3, games=9, wins=7)
        await ratings.put(session.tx, row)
    await join(club, red)
    assert "You are in the queue" in (await join(club, blue)).text
    assert "with **blue**" in (await join(club, teal)).text


async def test_someone_whose_entry_expires_while_they_are_away_is_told_on_their_return(club):
    red = club.people[0]
    await join(club, red)
    await club.slash(red, "away", until="8 days")
    await club.wait(days=7.5)
    assert club.pings() == []
    await club.wait(days=1.5)
    assert club.pings() == ["red"]
    assert "has expired" in last_ping(club).content


async def test_a_deleted_channel_is_told_by_dm_or_on_the_card_and_forgotten_in_a_week(club):
    red, blue, teal = club.people[:3]
    doomed = club.guild.create_text_channel("doomed")
    await club.slash(red, "reminders", dms=True)
    for person in (red, blue, teal):
        await club.slash(person, "queue", doomed, players=4)
    with club.env._bot_scope():
        club.env.backend.delete_channel(doomed.id)
    await club.env.settle()
    assert club.pings() == ["red"]
    assert "cannot open in its channel" in (await card_of(club, blue)).text
    assert await kept_names(club) == ["teal"]
    await club.wait(days=7.1)
    assert await kept_names(club) == []


async def test_a_channel_that_is_disallowed_during_a_match_ends_it_and_both_are_told(club):
    red, blue = club.people[:2]
    await join(club, red)
    await club.press(blue, await join(club, blue), "Confirm")
    club.pings()
    await set_server(club, allow=club.guild.create_text_channel("elsewhere"))
    assert sorted(club.pings()) == ["blue", "red"]
    assert "cannot open in its channel" in last_ping(club).content
    assert await stored(club) == ([], [])


async def test_nobody_is_seated_in_a_club_channel_that_they_cannot_see(club):
    red, blue = club.people[:2]
    await join(club, red)
    ping_for_blue = await join(club, blue)
    await club.press(red, last_ping(club), "Confirm")
    hidden = {blue: discord.PermissionOverwrite(view_channel=False)}
    await set_server(club, club_channel=club.guild.create_text_channel("staff", overwrites=hidden))
    assert "cannot open in its channel" in (await club.press(blue, ping_for_blue, "Confirm")).text
    assert await stored(club) == (["red"], [])


async def test_a_match_is_off_when_its_people_no_longer_share_a_channel(club):
    red, blue = club.people[:2]
    hidden = {blue: discord.PermissionOverwrite(view_channel=False)}
    await club.slash(red, "queue", club.guild.create_text_channel("staff", overwrites=hidden), players=2)
    await join(club, blue)
    await set_server(club, club_channel=club.channel)
    assert sorted(club.pings()) == ["blue", "red"]
    await set_server(club, clear="club_channel")
    assert "You are in the queue" in (await card_of(club, blue)).text


async def test_going_away_and_coming_back_does_not_ping_the_others_each_time(club):
    red, blue = club.people[:2]
    await join(club, red)
    await join(club, blue)
    for _ in range(2):
        await club.slash(blue, "away", until="3 days")
        await club.slash(blue, "away", until="now")
    assert club.pings() == ["red"]
