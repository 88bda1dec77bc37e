import discord
import pytest
from simcord.backend.models import Overwrite


async def leave(club, person):
    return await club.press(person, await club.slash(person, "game leave"), "Leave the game")


async def test_a_seat_that_is_left_waits_and_passes_on_the_hosts_word(club):
    await club.begin(3, until="1-intake")
    red, blue, _, gold, _ = club.people
    old_panel = await club.take_turn(red)
    await leave(club, red)
    offer, news = club.posts()[-2:]
    assert "**blue** is now the host" in news.text
    assert club.pings()[-2:] == ["teal", "blue"]
    await club.wait(days=10)
    assert ((await club.table()).waiting, club.pings()) == ([0], ["blue", "teal"] * 3)
    assert "the host's word or 2 more" in (await club.press(gold, offer, "Take the seat")).text
    await club.press(blue, club.posts()[-1], "Vote for it")
    assert club.pings() == ["blue", "teal", "gold"]
    assert "no seat" in (await club.use_a_control(red, old_panel)).text
    await club.type_a_move(gold)
    assert (await club.table()).waiting == [1]


async def test_a_silent_host_is_replaced_by_a_vote_but_only_after_a_week_and_with_consent(club):
    await club.begin(3, until="1-intake")
    red, blue, teal, gold, grey = club.people
    await club.wait(days=6)
    assert "No seat is free" in (await club.slash(blue, "game replace", newcomer=gold)).text
    await club.wait(days=1)
    assert "two seats" in (await club.slash(blue, "game replace", newcomer=teal)).text
    await club.slash(blue, "game replace", newcomer=gold)
    ballot = club.posts()[-1]
    assert "To keep it" in (await club.press(red, ballot, "Vote for it")).text
    assert "someone else" in (await club.press(grey, ballot, "Accept the seat")).text
    assert "acceptance" in (await club.press(teal, ballot, "Vote for it")).text
    assert (await club.table()).names[0] == "red"
    await club.press(gold, ballot, "Accept the seat")
    table = await club.table()
    assert (table.names[0], table.row.host_id) == ("gold", blue.id)


async def test_a_player_who_comes_back_keeps_the_seat_and_time_away_is_not_silence(club):
    await club.begin(until="1-activation")
    red, blue, teal, *_ = club.people
    await club.finish_turn(red)
    await club.slash(blue, "away", until="5 days")
    await club.wait(days=11)
    assert "No seat is free" in (await club.slash(red, "game replace", newcomer=teal)).text
    await club.wait(days=1)
    await club.slash(red, "game replace", newcomer=teal)
    ballot = club.posts()[-1]
    await club.type_a_move(blue)
    assert "not free" in (await club.press(teal, ballot, "Accept the seat")).text


async def test_one_of_two_can_end_a_game_whose_host_has_vanished(club):
    await club.begin(until="1-intake")
    await club.wait(days=7)
    await club.press(club.people[1], await club.slash(club.people[1], "game end"), "Vote to end it")
    assert not (await club.table()).row.live


async def test_a_pause_stops_moves_and_reminders_and_is_not_held_against_anyone(club):
    await club.begin(until="1-intake")
    red, blue, teal, *_ = club.people
    assert "no seat" in (await club.slash(teal, "game pause")).text
    await club.slash(blue, "game pause")
    club.pings()
    await club.wait(days=60)
    assert "paused" in (await club.slash(red, "play", move="ambulance 2")).text
    await club.press(red, await club.take_turn(red), "Resume")
    # It is red's turn, and blue has a pick to rank.
    assert club.pings() == ["red", "blue"]
    assert "No seat is free" in (await club.slash(blue, "game replace", newcomer=teal)).text


async def test_a_silent_table_sleeps_whole_and_a_stale_lobby_closes(club):
    await club.begin(until="1-intake")
    state = (await club.table()).row.state
    lobby = await club.slash(club.people[2], "game new", club.channel, game="dice-hospital")
    await club.wait(days=6)
    await club.press(club.people[3], lobby, "Join")
    await club.wait(days=6)
    assert "Join" in lobby.buttons
    await club.wait(days=17)
    assert ("closed" in lobby.text, (await club.table()).row.pause) == (True, "")
    await club.wait(days=1)
    notice = club.posts()[-1]
    assert club.pings()[-2:] == ["red", "blue"]
    await club.wait(days=300)
    await club.press(club.people[1], notice, "Resume")
    assert (club.pings(), (await club.table()).row.state) == (["red", "blue"], state)


async def test_a_thread_that_refuses_because_it_is_archived_is_reopened(club):
    await club.begin(until="1-intake", classic=True)
    club.env.inject_error("POST", "/channels/*/messages", status=400, code=50083)
    await club.type_a_move(club.people[0])
    assert {"archived": False} in [request.json for request in club.env.http_requests]
    assert "took ambulance" in club.posts()[-2].text


def deny_posting(club):
    everyone = club.guild.default_role.id
    denied = discord.Permissions(send_messages_in_threads=True).value
    with club.env._bot_scope():
        club.env.backend.set_overwrite(club.channel.id, Overwrite(everyone, 0, 0, denied))


@pytest.mark.parametrize(
    ("mishap", "cause"),
    [
        (lambda club: club.lock(), "is locked"),
        (lambda club: club.lock(announced=False), "is locked"),
        (lambda club: club.delete_thread(), "was deleted"),
        (lambda club: club.delete_thread(announced=False), "was deleted"),
        (deny_posting, "lost a permission there: Send Messages in Threads"),
    ],
)
async def test_a_lost_thread_pauses_the_table_names_the_cause_and_lets_it_move(club, mishap, cause):
    elsewhere = club.guild.create_text_channel("elsewhere")
    await club.begin(until="1-intake")
    blue = club.people[1]
    club.pings()
    mishap(club)
    await club.wait(days=20)
    assert (cause in club.posts(club.channel)[-1].text, club.pings()) == (True, ["red", "blue"])
    assert cause in (await club.slash(blue, "games", elsewhere)).text
    await club.slash(blue, "game move", elsewhere)
    [club.thread] = elsewhere.threads
    assert (len(club.posts()[-1].pictures), club.pings()) == (1, ["red", "blue"])
    await club.run_to("1-improvement")
    assert "lowest ambulance" in club.posts()[-2].text


async def test_a_move_made_as_the_thread_is_locked_is_told_when_it_is_unlocked(club):
    await club.begin(until="1-intake")
    club.lock(announced=False)
    await club.slash(club.people[0], "play", club.channel, move="ambulance 2")
    club.pings()
    club.lock(False)
    await club.env.settle()
    # It is blue's turn, and red has a card to rank.
    assert ("took ambulance 2" in club.posts()[-2].text, club.pings()) == (True, ["blue", "red"])


async def test_a_lost_server_is_told_by_dm_to_those_who_allow_it_and_the_table_can_leave(club):
    await club.begin(until="1-intake")
    red = club.people[0]
    await club.slash(red, "reminders", dms=True)
    club.pings()
    for channel in (club.channel, club.thread):
        club.env.inject_error("*", f"/channels/{channel.id}/*", status=403, code=50001, times=None)
    club.announce("GUILD_DELETE", {"id": str(club.guild.id)})
    await club.wait(days=3)
    assert (club.pings(), "no longer in its server" in club.posts(red.user.dm_channel)[-1].text) == (["red"], True)
    other = club.env.create_guild()
    channel = other.create_text_channel("games")
    await club.slash(other.add_member(red.user), "game move", channel)
    assert "moved the game here" in club.posts(channel.threads[0])[-1].text


async def test_the_host_moves_a_table_and_the_old_thread_points_to_it(club):
    await club.begin(until="1-intake")
    old, new = club.thread, club.make_thread()
    assert "The host moves" in (await club.slash(club.people[1], "game move", channel=new)).text
    await club.slash(club.people[0], "game move", channel=new)
    assert f"/{new.id})" in club.posts(old)[-1].text
    assert (await club.table(new)).waiting == [0]


async def test_a_rematch_keeps_the_players_and_options(club):
    await club.begin(2, "superbug", until="1-intake", pace="12h")
    red, blue, *_ = club.people
    assert "not over" in (await club.slash(blue, "game rematch")).text
    await club.press(red, await club.slash(red, "game end"), "End the game")
    old = await club.table()
    club.pings()
    await club.slash(blue, "game rematch")
    assert (club.pings(), "already open" in (await club.slash(red, "game rematch", table="1")).text) == (["red"], True)
    await club.press(red, club.posts()[-1], "Start")
    new = await club.table()
    assert (new.id, new.names, new.options, new.row.pace, new.waiting) == (2, old.names, old.options, 12 * 3600, [0, 1])
