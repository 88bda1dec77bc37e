import discord
import pytest

from bot.ui.permissions import PERMISSIONS, invite_link
from games import CATALOG


async def test_in_a_text_channel_the_game_gets_a_thread_and_everyone_is_pinged_into_it(club):
    red, blue, *_ = club.people
    lobby = await club.slash(red, "game new", game="dice-hospital")
    assert (lobby.private, club.channel.threads) == (False, [])
    assert list(lobby.buttons) == ["Join", "Leave", "Start", "Invite", "Settings", "Learn"]
    assert not lobby.selects
    await club.press(blue, lobby, "Join")
    await club.press(red, lobby, "Start")
    [thread] = club.channel.threads
    assert thread.name == "Dice Hospital #1: red and blue"
    assert (thread.mention in lobby.text, lobby.buttons) == (True, {})
    assert club.pings() == ["red", "blue"]
    assert len(club.posts(thread)[0].pictures) == 1


@pytest.mark.parametrize("parent", ["text", "forum"])
async def test_a_thread_or_forum_post_holds_one_game_itself(club, parent):
    club.thread = club.make_thread(club.guild.create_forum_channel("forum") if parent == "forum" else None)
    await club.slash(club.people[0], "game new", game="dice-hospital", seats=1)
    assert "Take turn" in club.posts()[-1].buttons
    second = await club.slash(club.people[1], "game new", game="dice-hospital")
    assert (second.private, "already open" in second.text) == (True, True)


async def test_a_solo_game_works_in_a_dm_and_a_shared_one_does_not(club):
    user = club.people[0].user
    assert "Nobody can join you in a DM" in (await club.slash(user, "game new", game="dice-hospital", seats=2)).text
    await club.slash(user, "game new", game="dice-hospital")
    club.thread = user.dm_channel
    panel = await club.use_a_control(user, await club.take_turn(user))
    assert "✓" in panel.text


async def test_a_double_click_on_join_seats_once_and_the_last_to_leave_closes_the_lobby(club):
    red, blue, *_ = club.people
    lobby = await club.slash(red, "game new", game="dice-hospital")
    await club.press(blue, lobby, "Join")
    again = await club.press(blue, lobby, "Join")
    assert (again.private, "already have a seat" in again.text, lobby.text.count("blue")) == (True, True, 1)
    await club.press(red, lobby, "Leave")
    assert "**blue** · host" in lobby.text
    await club.press(blue, lobby, "Leave")
    assert ("closed" in lobby.text, lobby.buttons) == (True, {})


async def test_only_the_host_sets_options_and_names_the_first_player(club):
    red, blue, *_ = club.people
    lobby = await club.slash(red, "game new", game="dice-hospital", options="epidemic")
    await club.press(blue, lobby, "Join")
    assert "Only the host" in (await club.settings(blue, lobby)).text
    assert "Options: Administrators and Nationwide Epidemic" in lobby.text
    await club.pick(red, await club.settings(red, lobby), "Options", "Resistant Superbug")
    await club.pick(red, await club.settings(red, lobby), "First player", "First player: blue")
    await club.press(red, lobby, "Start")
    state = (await club.table(club.channel.threads[0])).state
    assert (state.first, state.variant.neglect, state.variant.epidemic, state.variant.administrators) == (
        1,
        2,
        False,
        False,
    )


async def test_options_are_suggested_and_a_bad_one_is_refused_privately(club):
    red = club.people[0]
    assert await club.suggest(red, "game new", "options", "epidemic sup", game="dice-hospital") == [
        "epidemic superbug=on"
    ]
    refusal = await club.slash(red, "game new", game="dice-hospital", options="fog")
    assert (refusal.private, "superbug" in refusal.text, club.posts(club.channel)) == (True, True, [])


async def test_a_missing_permission_is_named(club):
    denied = discord.PermissionOverwrite(attach_files=False, create_public_threads=False)
    channel = club.guild.create_text_channel("strict", overwrites={club.guild.default_role: denied})
    refusal = await club.slash(club.people[0], "game new", channel, game="dice-hospital")
    assert "without Create Public Threads and Attach Files" in refusal.text


async def test_the_invites_permissions_are_enough(club):
    others = discord.PermissionOverwrite.from_pair(discord.Permissions.none(), ~PERMISSIONS)
    others.use_application_commands = True
    club.channel = club.guild.create_text_channel("bare", overwrites={club.guild.default_role: others})
    await club.begin(until="1-activation")
    assert club.posts()[-1].pictures
    assert f"permissions={1 << 10 | 1 << 11 | 1 << 15 | 1 << 16 | 1 << 35 | 1 << 38}" in invite_link(1)
    assert club.bot.intents == discord.Intents(guilds=True)


async def test_commands_are_synced_only_when_they_have_changed(club, monkeypatch):
    def syncs():
        return sum(request.method == "PUT" for request in club.env.http_requests)

    await club.restart()
    assert syncs() == 1
    monkeypatch.setattr(club.bot.tree.get_command("help"), "description", "Changed")
    await club.restart()
    assert syncs() == 2


async def test_the_host_or_a_moderator_ends_a_game_and_a_spectator_cannot(club):
    role = club.guild.create_role("mods", permissions=discord.Permissions(manage_threads=True))
    for ender, words in ((club.people[0], "as its host"), (club.member("mod", roles=[role]), "A moderator")):
        await club.begin()
        assert "ended by its host" in (await club.slash(club.people[4], "game end")).text
        await club.press(ender, await club.slash(ender, "game end"), "End the game")
        assert words in club.posts()[-1].text
        assert "is over" in (await club.slash(club.people[1], "play", move="done")).text


async def test_players_end_a_game_by_a_majority(club):
    await club.begin(4)
    _, blue, teal, gold, grey = club.people
    await club.press(blue, await club.slash(blue, "game end"), "Vote to end it")
    ballot = club.posts()[-1]
    assert "1 of the 3" in (await club.press(blue, ballot, "Vote for it")).text
    assert "no seat" in (await club.press(grey, ballot, "Vote for it")).text
    await club.press(teal, ballot, "Vote for it")
    assert (await club.table()).row.live
    await club.press(gold, ballot, "Vote for it")
    assert "voted to end" in club.posts()[-1].text


@pytest.mark.parametrize("broken", ["state", "catalog"])
async def test_a_game_whose_rules_cannot_load_can_still_be_ended(club, monkeypatch, broken):
    await club.begin()
    if broken == "catalog":
        # All, and last first, so that they are put back in their order.
        for key in [*CATALOG][::-1]:
            monkeypatch.delitem(CATALOG, key)
    else:
        async with club.bot.host.at(1) as table:
            table.row.state = b"damaged"
    await club.press(club.people[0], await club.slash(club.people[0], "game end"), "End the game")
    assert "ended the game" in club.posts()[-1].text
    assert "was ended" in club.posts(club.channel)[0].text
