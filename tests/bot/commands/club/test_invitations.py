import discord
import pytest

from storage import people
from storage.table_rows import Status
from tests.bot.club import Seen


async def open_for(club, host, *guests, where=None, **more):
    named = dict(zip(("invite", "invite_2", "invite_3"), guests, strict=False))
    return await club.slash(host, "game new", where or club.channel, game="dice-hospital", **named, **more)


def lobby_of(club):
    return next(post for post in club.posts(club.channel)[::-1] if "Leave" in post.buttons)


def invitations_in(club, where=None):
    return [post for post in club.posts(where or club.channel) if "Accept" in post.buttons]


async def close(club, host):
    await club.press(host, lobby_of(club), "Leave")


def dms_of(club, person):
    stored = club.env.backend.messages[club.env.backend.dm_channels[person.id]]
    return [Seen(club.env, message) for message in stored.values()]


async def sleep_for_two_hours(club, person):
    hour = club.env.now().hour
    await club.slash(person, "reminders", zone="UTC", quiet=f"{hour:02}:00-{(hour + 2) % 24:02}:00")


async def test_each_guest_is_pinged_once_and_accepts_or_declines(club):
    red, blue, teal, gold, _ = club.people
    lobby = await open_for(club, red, blue, teal, blue)
    assert club.pings() == ["blue", "teal"]
    for_blue, for_teal = invitations_in(club)
    assert for_blue.content.startswith("Dice Hospital #1: You are invited to play\n")
    assert f"Invited: <@{blue.id}> and <@{teal.id}>" in lobby.text

    assert "for someone else" in (await club.press(gold, for_blue, "Accept")).text
    listed = {guest: await club.slash(guest, "tables") for guest in (blue, teal)}
    assert "You have a seat" in (await club.press(blue, for_blue, "Accept")).text
    assert "You have declined" in (await club.press(teal, for_teal, "Decline")).text
    assert ("accepted" in for_blue.text, for_blue.buttons) == (True, {})
    assert ("declined" in for_teal.text, for_teal.buttons) == (True, {})
    assert "You have a seat" in (await club.press(blue, listed[blue], "Accept #1")).text
    assert "You have declined" in (await club.press(teal, listed[teal], "Decline #1")).text
    assert club.pings() == ["red"]
    assert "Seat 2: **blue**\n2 seats free" in lobby.text
    assert f"Declined: <@{teal.id}>" in lobby.text
    assert "Invited" not in lobby.text

    await club.restart()
    await club.wait(days=3)
    assert set(club.pings()) == {"red"}


async def test_a_private_table_seats_only_its_guests_until_the_host_opens_it(club):
    red, blue, teal, gold, _ = club.people
    lobby = await open_for(club, red, blue, teal, private=True)
    assert "2 seats free" in lobby.text
    assert "those whom its host has invited" in (await club.press(gold, lobby, "Join")).text
    assert "#1" not in (await club.slash(gold, "tables")).text
    assert {"Accept #1", "Decline #1"} <= set((await club.slash(teal, "tables")).buttons)
    await club.press(blue, lobby, "Join")
    assert "Only the host" in (await club.slash(blue, "game invite", player=gold)).text
    assert "Only the host" in (await club.press(blue, lobby, "Invite")).text
    await club.press(red, await club.press(red, lobby, "Invite"), "Open to all")
    await club.press(gold, lobby, "Join")
    assert "Seat 3: **gold**" in lobby.text
    assert "All 3 seats are taken" in (await club.press(teal, invitations_in(club)[-1], "Accept")).text


async def test_buttons_alone_make_a_rated_table_for_two_friends(club):
    red, blue, teal, *_ = club.people
    assert "Play with friends" in (await club.slash(red, "game invite", player=blue)).buttons
    lobby = await open_for(club, red, hints=False)
    assert "Press Join first" in (await club.press(teal, lobby, "Invite")).text
    card = await club.press(red, lobby, "Invite")
    await club.press(red, card, "Invited only")
    await club.restart()
    assert "need not invite yourself" in (await club.pick_people(red, card, blue, red)).text
    await club.pick_people(red, card, blue)
    assert club.pings() == ["blue"]
    assert f"Invited: <@{blue.id}>" in card.text
    assert f"Invited: <@{blue.id}>" in lobby.text
    assert "those whom its host has invited" in (await club.press(teal, lobby, "Join")).text
    [ping] = invitations_in(club)
    assert "**Rated:** leaving counts as last place." in ping.text
    assert "Options: Administrators." in ping.text
    assert "**Rated:**" in (await club.press(blue, ping, "Accept")).text


@pytest.mark.parametrize("ending", ["Start", "Leave"])
async def test_no_ping_goes_on_asking_once_it_is_answered_elsewhere_or_its_lobby_closes(club, ending):
    red, blue, teal, *_ = club.people
    lobby = await open_for(club, red, blue, teal)
    for_blue, for_teal = invitations_in(club)
    await club.restart()
    await club.press(blue, lobby, "Join")
    assert ("accepted" in for_blue.text, for_blue.buttons, "Accept" in for_teal.buttons) == (True, {}, True)
    if ending == "Leave":
        await club.press(blue, lobby, "Leave")
    await club.press(red, lobby, ending)
    assert ("lobby has closed" in for_teal.text, for_teal.buttons) == (True, {})


async def test_the_last_guest_can_start_the_game_from_a_dm(club):
    red, blue, *_ = club.people
    await club.slash(blue, "reminders", dms=True)
    await open_for(club, red, blue, private=True)
    assert not invitations_in(club)
    [invitation] = dms_of(club, blue)
    seated = await club.press(blue.user, invitation, "Accept")
    await club.press(blue.user, seated, "Start the game")
    assert (await club.table(club.channel.threads[-1])).names == ["red", "blue"]


async def test_a_ping_waits_for_quiet_hours_and_an_absence_over_a_restart(club):
    red, blue, teal, *_ = club.people
    await sleep_for_two_hours(club, blue)
    await club.slash(teal, "away", until="5 days")
    await open_for(club, red, blue, teal)
    assert club.pings() == []
    await club.restart()
    await club.wait(hours=2)
    assert club.pings() == ["blue"]
    await club.slash(teal, "away", until="now")
    assert club.pings() == ["teal"]


async def test_a_held_ping_goes_with_its_lobby_and_does_not_count_against_the_next(club):
    red, blue, *_ = club.people
    await sleep_for_two_hours(club, blue)
    await open_for(club, red, blue)
    await close(club, red)
    await open_for(club, red, blue)
    await club.wait(hours=2)
    assert club.pings() == ["blue"]
    assert "#2" in invitations_in(club)[0].content


async def test_a_digest_tells_of_an_invitation_in_place_of_its_ping(club):
    red, blue, *_ = club.people
    await club.slash(blue, "reminders", zone="UTC", digest=f"{(club.env.now().hour + 2) % 24:02}:00")
    await open_for(club, red, blue)
    assert club.pings() == []
    await club.wait(hours=2)
    assert club.pings() == ["blue"]
    assert "You are invited to this table" in club.posts(club.channel)[-1].text


async def test_someone_who_refuses_all_cannot_be_invited_and_no_table_opens(club):
    red, blue, teal, *_ = club.people
    lobby = await open_for(club, red, blue)
    await club.press(blue, invitations_in(club)[0], "Refuse all invitations")
    assert f"Declined: <@{blue.id}>" in lobby.text
    club.pings()
    assert "blue takes no invitations" in (await open_for(club, teal, red, blue)).text
    assert club.pings() == []
    assert "#2" not in (await club.slash(teal, "tables")).text
    await club.press(blue, await club.slash(blue, "tables"), "Allow invitations")
    await open_for(club, teal, blue)
    assert club.pings() == ["blue"]


async def test_reopening_a_table_or_deleting_ones_data_brings_no_second_ping(club):
    red, blue, *_ = club.people
    await open_for(club, red, blue)
    await close(club, red)
    assert "will not be pinged" in (await open_for(club, red, blue)).text
    asked = await club.press(red, await club.slash(red, "privacy"), "Delete…")
    await club.press(red, asked, "Delete my data")
    assert "will not be pinged" in (await open_for(club, red, blue)).text
    assert club.pings() == ["blue"]

    listed = await club.slash(blue, "tables")
    await club.press(blue, listed, "Accept #3")
    await open_for(club, red, blue)
    assert club.pings() == ["blue"]


async def test_a_refusal_holds_for_a_week(club):
    red, blue, *_ = club.people
    await open_for(club, red, blue)
    await club.press(blue, invitations_in(club)[0], "Decline")
    await close(club, red)
    await club.wait(days=6)
    assert "blue declined your last invitation" in (await open_for(club, red, blue)).text
    await club.wait(days=1, hours=1)
    club.pings()
    await open_for(club, red, blue)
    assert club.pings() == ["blue"]


async def test_nobody_gets_more_than_three_pings_or_sends_more_than_twelve_invitations_in_a_day(club):
    *hosts, grey = club.people
    for host in hosts:
        await open_for(club, host, grey)
    assert club.pings() == ["grey"] * 3
    crowd = [club.member(f"guest{number}") for number in range(12)]
    for first in (0, 3, 6):
        await open_for(club, hosts[0], *crowd[first : first + 3])
    assert "12 invitations in a day" in (await open_for(club, hosts[0], *crowd[9:])).text
    assert "Invited:" in (await open_for(club, hosts[0], *crowd[10:])).text


@pytest.mark.parametrize(
    ("options", "reason"),
    [({"seats": 1}, "no seat for anyone"), ({"seats": 2, "computers": "easy"}, "no seat for anyone")],
)
async def test_a_table_with_no_room_for_a_guest_is_refused(club, options, reason):
    assert reason in (await open_for(club, *club.people[:2], **options)).text


async def test_only_those_who_could_come_are_invited(club):
    red, blue, teal, *_ = club.people
    den = club.guild.create_text_channel("den", overwrites={blue: discord.PermissionOverwrite(view_channel=False)})
    assert "blue cannot see" in (await open_for(club, red, blue, where=den)).text
    assert "need not invite yourself" in (await open_for(club, red, red)).text
    assert "Name them" in (await open_for(club, red, private=True)).text
    await open_for(club, red)
    assert "**teal** is invited" in (await club.slash(red, "game invite", player=teal)).text
    assert "asked only once" in (await club.slash(red, "game invite", player=teal)).text
    assert "Only a table's players" in (await club.slash(teal, "game invite", player=blue, table="1")).text
    assert club.pings() == ["teal"]


async def test_a_guest_sees_and_deletes_their_invitations(club):
    red, blue, *_ = club.people
    lobby = await open_for(club, red, blue)
    stored = await club.slash(blue, "privacy")
    assert "**Invitations received:** 1" in stored.text
    await club.press(blue, await club.press(blue, stored, "Delete…"), "Delete my data")
    assert not list(people.everything_about(club.database, blue.id))
    assert str(blue.id) not in lobby.text


async def test_an_invitation_brings_no_outsider_into_a_private_thread(club):
    red, blue, *_ = club.people
    thread = await club.make_private_thread(red)
    assert "blue cannot see" in (await open_for(club, red, blue, where=thread)).text
    with club.env._bot_scope():
        club.env.backend.add_thread_member(thread.id, blue.id)
    await open_for(club, red, blue, where=thread)
    assert len(invitations_in(club, thread)) == 1
    assert not club.posts(club.channel)


async def test_a_guest_who_has_left_the_server_cannot_accept_in_a_dm(club):
    red, blue, *_ = club.people
    await club.slash(blue, "reminders", dms=True)
    lobby = await open_for(club, red, blue)
    club.guild.remove_member(blue)
    assert "no longer in" in (await club.press(blue.user, dms_of(club, blue)[0], "Accept")).text
    assert "Invited" not in lobby.text


async def test_a_server_that_removes_the_bot_takes_its_invitations_with_it(club):
    red, blue, *_ = club.people
    await open_for(club, red, blue)
    assert list(people.everything_about(club.database, blue.id))
    club.announce("GUILD_DELETE", {"id": str(club.guild.id)})
    await club.env.settle()
    assert not list(people.everything_about(club.database, blue.id))


async def test_a_private_tables_rematch_stays_private(club):
    red, blue, teal, *_ = club.people
    await club.begin(invite=blue, private=True)
    async with club.bot.host.at(1) as table:
        table.row.status = Status.FINISHED
    await club.slash(red, "game rematch")
    lobby = next(post for post in club.posts()[::-1] if "Leave" in post.buttons)
    await club.press(blue, lobby, "Leave")
    assert "those whom its host has invited" in (await club.press(teal, lobby, "Join")).text
    assert "#2" not in (await club.slash(teal, "tables")).text
