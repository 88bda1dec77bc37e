import json

import discord
import pytest


async def test_stats_count_finished_games_but_never_imported_ones(club, request):
    red, blue, *_ = club.people
    await club.begin(1)
    await club.wait(hours=3)
    await club.skip_to("8-over")
    request.getfixturevalue("real_pictures")
    score = (await club.table()).seats[0].score
    file = await (await club.slash(red, "game export")).handle.attachments[0].read()
    for person in (red, blue):
        replay = await club.slash(person, "game import", file=("game.json", file))
    await club.restart()
    assert "Game over" in (await club.press(blue, replay, "Last")).text
    stats = await club.slash(red, "stats")
    assert f"1 played, best score {score}\n**Usual time to move:** 3 hours" in stats.text
    assert stats.pictures == [f"Dice Hospital, solo. Latest scores, oldest first: {score}"]
    assert "0 games finished" in (await club.slash(blue, "stats")).text
    assert "damaged" in (await club.slash(red, "game import", file=("game.json", file[:99]))).text


async def test_a_replay_steps_through_the_phases_with_pictures(club):
    await club.begin(until="2-intake")
    grey = club.people[4]
    replay = await club.slash(grey, "game replay")
    assert replay.pictures[0].startswith("Set-up")
    await club.press(grey, replay, "Next")
    assert ("appoints" in replay.text, len(replay.pictures)) == (True, 4)
    await club.pick(grey, replay, "Jump to", "Round 1 of 8 · Activation")
    assert replay.pictures[0].startswith("Round 1 of 8 · Activation")


@pytest.fixture
def manager(club):
    return club.member(
        "manager", roles=[club.guild.create_role("managers", permissions=discord.Permissions(manage_guild=True))]
    )


async def test_a_server_limits_games_to_its_channels_and_sets_their_pace(club, manager):
    other = club.guild.create_text_channel("other")
    await club.slash(manager, "server", allow=club.channel, pace="2 days")
    assert club.channel.mention in (await club.slash(club.people[0], "game new", other, game="dice-hospital")).text
    assert (
        "after 2 days" in (await club.slash(club.people[0], "game new", club.make_thread(), game="dice-hospital")).text
    )
    assert "any channel" in (await club.slash(manager, "server", remove=club.channel)).text


async def test_server_checks_the_permission_even_where_an_admin_has_opened_the_command(club):
    club.env.backend.commands[None]["server", 1]["default_member_permissions"] = None
    assert "Manage Server" in (await club.slash(club.people[0], "server", posts="quiet")).text


@pytest.mark.parametrize(
    ("voice", "posts", "is_edited"), [("full", 1, False), ("story", 0, True), ("compact", 0, True), ("quiet", 0, False)]
)
async def test_a_server_chooses_how_much_the_bot_says(club, manager, voice, posts, is_edited):
    await club.slash(manager, "server", posts=voice)
    await club.begin(until="1-activation")
    before = club.posts()
    words = before[-1].text
    await club.finish_turn(club.people[0])
    assert len(before[-1].pictures) == 1
    assert (len(club.posts()) - len(before), before[-1].text != words) == (posts, is_edited)


async def test_privacy_shows_exports_and_deletes_and_leaves_others_games_whole(club):
    club.people[0] = leaver = club.member("zzyzx")
    blue, teal = club.people[1:3]
    await club.slash(leaver, "reminders", zone="Reykjavik", dms=True)
    await club.begin(1)
    await club.begin(until="1-intake")
    await club.press(leaver, await club.slash(leaver, "game end"), "End the game")
    await club.begin(until="1-intake")
    await club.slash(leaver, "plan", wishes=(await club.table()).state.offer[0])
    state, card = (await club.table()).row.state, await club.slash(leaver, "privacy")
    assert all(words in card.text for words in ("zzyzx", "**Seats:** 3", "**Plans:** 1"))
    assert "What is stored" in (await club.press(leaver, card, "Policy")).text
    data = json.loads(await (await club.press(leaver, card, "Export")).handle.attachments[0].read())
    assert (data["settings"][0]["zone"], len(data["seats"])) == ("Atlantic/Reykjavik", 3)

    await club.press(leaver, await club.press(leaver, card, "Delete…"), "Delete my data")
    assert "Nothing." in (await club.slash(leaver, "privacy")).text
    on_disk = b"".join(path.read_bytes() for path in club.database.parent.iterdir())
    assert b"blue" in on_disk
    assert not any(
        trace in on_disk for trace in (b"zzyzx", b"Reykjavik", leaver.id.to_bytes(8), str(leaver.id).encode())
    )
    assert (await club.table()).row.state == state
    assert len((await club.slash(blue, "game replay", table="2")).pictures) == 4
    await club.slash(blue, "game replace", newcomer=teal)
    await club.press(teal, club.posts()[-1], "Accept the seat")
    await club.run_to("1-improvement")


async def test_deleting_the_last_players_data_keeps_a_game_that_others_played(club):
    await club.begin(until="1-intake")
    red, blue, *_ = club.people
    await club.press(blue, await club.slash(blue, "game leave"), "Leave the game")
    await club.press(red, await club.press(red, await club.slash(red, "privacy"), "Delete…"), "Delete my data")
    assert ((await club.table()).names, "last player has left" in club.posts()[-1].text) == (
        ["Player 1", "Open seat 2"],
        True,
    )
