"""People leave, ask, vote and change their names, and whoever can act is told."""

import pytest
from discord import ButtonStyle

from bot.ui.card import Card
from bot.ui.controls import Button, Signal
from tests.bot.commands.seats.test_handovers import own_data
from tests.bot.commands.seats.test_stalled_tables import leave


async def pinged_within(club, days):
    club.pings()
    await club.wait(days=days)
    return sorted(club.pings())


def remove(club, person):
    with club.env._bot_scope():
        club.env.backend.remove_member(club.guild.id, person.id)


def rename(club, person, name):
    club.env.backend.get_member(club.guild.id, person.id).nick = name


async def test_players_are_pinged_when_the_turn_reaches_an_open_seat_and_reminded_until_it_is_filled(club):
    await club.begin(3, until="1-intake")
    red, blue, teal, *_ = club.people
    await club.slash(teal, "reminders", pace="never")
    club.pings()
    await leave(club, blue)
    assert club.pings() == ["red", "teal"]
    await club.slash(red, "play", move="ambulance 2")
    assert club.pings() == ["red", "teal"]
    # The reminders come after 1, 3 and 7 days.
    assert await pinged_within(club, 8) == ["red"] * 3
    assert "1 more" in (await club.press(teal, club.posts()[-1], "Vote for a computer")).text
    await club.slash(club.people[3], "game replace")
    await club.press(red, club.posts()[-1], "Vote for it")
    assert "red" not in await pinged_within(club, 10)


async def test_a_vote_pings_and_reminds_those_who_have_not_voted_until_it_lapses(club):
    await club.begin(3, until="1-intake")
    red, blue, *_ = club.people
    await club.slash(red, "away", until="20 days")
    club.pings()
    await club.press(blue, await club.slash(blue, "game end"), "Vote to end it")
    assert club.pings() == ["red", "teal"]
    assert await pinged_within(club, 4) == ["teal"] * 2
    assert "Vote for it" in club.posts()[-1].buttons
    assert await pinged_within(club, 10) == []


async def test_a_lobbys_new_host_is_pinged_and_reminded_beside_the_lobby(club):
    red, blue, teal, *_ = club.people
    lobby = await club.slash(red, "game new", game="dice-hospital")
    for person in (blue, teal):
        await club.press(person, lobby, "Join")
    await club.press(red, lobby, "Leave")
    assert club.pings() == ["blue"]
    assert (await pinged_within(club, 2), club.channel.threads) == (["blue"], [])


async def test_all_news_held_over_quiet_hours_is_exported_and_then_told(club):
    await club.begin(4, until="1-intake")
    red, blue, teal, *_ = club.people
    await club.slash(blue, "reminders", zone="London", quiet="11pm-7am")
    await leave(club, teal)
    await leave(club, red)
    held = "".join(timer["note"] for timer in (await own_data(club, blue))["timers"])
    await club.wait(hours=8)
    for text in (held, club.posts()[-1].text):
        assert ("seat 3 has left" in text, "is now the host" in text) == (True, True)


async def test_someone_who_lost_a_seat_to_another_can_ask_again_and_the_hosts_button_works(club):
    await club.begin(3, until="1-intake")
    red, _, teal, gold, grey = club.people
    await leave(club, teal)
    for person in (grey, gold):
        await club.slash(person, "game replace")
    await club.press(red, club.posts()[-1], "Vote for it")
    await leave(club, gold)
    club.pings()
    await club.slash(grey, "game replace")
    assert (club.pings(), list(club.posts()[-1].buttons)) == (["red", "blue"], ["Vote for it"])
    await club.press(red, club.posts()[-1], "Vote for it")
    assert (await club.table()).names[2] == "grey"


async def test_the_host_is_asked_once_a_proposed_newcomer_accepts(club):
    await club.begin(3, until="1-intake")
    _, blue, teal, gold, _ = club.people
    await leave(club, teal)
    await club.slash(blue, "game replace", newcomer=gold)
    club.pings()
    await club.press(gold, club.posts()[-1], "Accept the seat")
    assert (club.pings(), list(club.posts()[-1].buttons)) == (["red"], ["Vote for it"])


@pytest.mark.parametrize("released", [False, True])
async def test_a_vote_to_end_stays_a_vote_when_its_presser_has_become_the_host(club, released):
    await club.begin(3, until="1-intake")
    red, blue, *_ = club.people
    question = await club.slash(blue, "game end")
    if released:
        card = Card("End it?")
        card.buttons(Button("Vote to end it", Signal("end", 1), ButtonStyle.danger))
        await club.bot.get_partial_messageable(club.thread.id).send(view=card.view(), silent=True)
        question = club.posts()[-1]
    await leave(club, red)
    assert "1 of the 2 needed" in (await club.press(blue, question, "Vote to end it")).text
    assert (await club.table()).row.live


async def test_leaving_asks_again_if_it_would_now_end_the_game(club):
    await club.begin(until="1-intake")
    red, blue, *_ = club.people
    question = await club.slash(blue, "game leave")
    await leave(club, red)
    assert "it will end" in (await club.press(blue, question, "Leave the game")).text
    assert (await club.table()).row.live


@pytest.mark.parametrize(
    ("command", "options", "answer"),
    [
        ("away", {"until": "80 days"}, "away until"),
        ("game pause", {}, "no longer in"),
        ("play", {"move": "ambulance 2"}, "no longer in"),
        ("privacy", {}, "Stored about you"),
    ],
)
async def test_someone_who_has_left_the_server_cannot_act_by_dm_and_loses_the_seat(club, command, options, answer):
    await club.begin(until="1-intake")
    red, blue, *_ = club.people
    remove(club, red)
    assert answer in (await club.slash(red.user, command, **options)).text
    table = await club.table()
    assert (table.users, table.row.host_id, table.waiting, table.row.pause) == ([blue.id], blue.id, [0], "")


async def test_nobody_acts_or_loses_a_seat_while_discord_cannot_say_who_is_there(club):
    await club.begin(until="1-intake")
    red = club.people[0]
    club.env.inject_error("GET", "/guilds/*/members/*", status=500)
    assert "did not say" in (await club.slash(red.user, "play", move="ambulance 2")).text
    await club.slash(red.user, "play", move="ambulance 2")
    assert (await club.table()).waiting == [1]


async def test_the_host_can_replace_someone_who_went_away_and_then_left_the_server(club):
    await club.begin(until="1-intake")
    red, blue, *_ = club.people
    await club.slash(blue, "away", until="80 days")
    remove(club, blue)
    assert "changed hands" in (await club.slash(red, "game replace", computer="easy")).text


async def test_reminders_find_out_that_a_player_has_left_the_server(club):
    await club.begin(until="1-intake")
    remove(club, club.people[0])
    assert "blue" in await pinged_within(club, 4)
    assert (await club.table()).seats[0].is_open


async def test_a_rematch_has_new_names_and_leaves_out_those_who_have_gone(club):
    await club.begin(3)
    red, blue, teal, *_ = club.people
    await club.press(red, await club.slash(red, "game end"), "End the game")
    rename(club, blue, "Indigo")
    remove(club, teal)
    assert "no longer in" in (await club.slash(teal.user, "game rematch", table="1")).text
    await club.slash(red, "game rematch")
    assert (await club.table()).names == ["red", "Indigo"]


async def test_a_name_is_refreshed_by_any_act_and_told_apart_from_its_twin(club):
    await club.begin(until="1-intake", classic=True)
    red, blue, *_ = club.people
    rename(club, red, "Sam")
    await club.slash(red, "play", move="ambulance 2")
    assert "**Sam** took" in club.posts()[-2].text
    rename(club, blue, "sam")
    pictures = " ".join((await club.slash(blue, "board")).pictures)
    assert ("Sam (red)" in pictures, "sam (blue)" in pictures) == (True, True)
    # A DM knows no nickname.
    await club.slash(red.user, "stats")
    assert (await club.table()).names == ["Sam (red)", "sam (blue)"]


@pytest.mark.parametrize("in_a_thread", [False, True])
async def test_a_deleted_lobby_is_posted_again(club, in_a_thread):
    red, blue, *_ = club.people
    place = club.make_thread() if in_a_thread else club.channel
    lobby = await club.slash(red, "game new", place, game="dice-hospital", seats=2)
    await club.press(blue, lobby, "Join")
    del club.env.backend.messages[place.id][lobby.handle.id]
    assert "Press Start" in (await club.slash(blue, "play", place)).text
    await club.press(blue, club.posts(place)[-1], "Start")
    assert (await club.table(place if in_a_thread else place.threads[0])).waiting == [0, 1]


async def test_a_lobby_comes_back_with_a_backup_from_before_its_start(club, tmp_path):
    red, blue, *_ = club.people
    lobby = await club.slash(red, "game new", game="dice-hospital", seats=2)
    await club.press(blue, lobby, "Join")
    await club.stop()
    backup = club.database.read_bytes()
    await club.restart()
    await club.press(red, lobby, "Start")
    [club.thread] = club.channel.threads
    await club.stop()
    club.database.write_bytes(backup)
    await club.restart()
    refusal = await club.take_turn(blue)
    assert "Start" in lobby.buttons
    await club.press(blue, refusal, "Start")
    assert ((await club.table()).waiting, "are playing" in lobby.text) == ([0, 1], True)


async def test_the_lobby_does_not_take_an_open_seat_for_a_player(club):
    red, blue, *_ = club.people
    await club.begin(2)
    lobby = club.posts(club.channel)[0]
    await club.press(red, await club.slash(red, "game leave"), "Leave the game")
    assert f"**blue** is playing in <#{club.thread.id}>.\nSeat 1 is open." in lobby.text
    await club.press(blue, await club.slash(blue, "game end"), "End the game")
    assert "**blue** and 1 player who has left played in" in lobby.text
