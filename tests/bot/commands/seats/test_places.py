import discord
import simcord

from bot.ui.permissions import invite_link

SOLO = {"game": "dice-hospital", "seats": 1}


async def tables_in_all(club):
    async with club.bot.host.session() as session:
        return len(list(await session.tx.run("SELECT id FROM tables")))


async def test_a_private_thread_is_refused_until_the_bot_is_let_in(club):
    red, backend = club.people[0], club.env.backend
    no_managing = discord.PermissionOverwrite(manage_threads=False)
    parent = club.guild.create_text_channel("den", overwrites={club.guild.default_role: no_managing})
    with club.env._bot_scope():
        made = backend.create_thread(parent.id, "ours", red.id, type=discord.ChannelType.private_thread.value)
    thread = simcord.ChannelHandle(club.env, club.guild, made)
    await club.env.settle()
    refusal = await club.slash(red, "game new", thread, **SOLO)
    assert (refusal.private, "To let me in, mention" in refusal.text, await tables_in_all(club)) == (True, True, 0)

    await club.begin(1)
    assert "To let me in" in (await club.slash(red, "game move", thread)).text
    with club.env._bot_scope():
        backend.add_thread_member(thread.id, backend.bot_user.id)
    await club.slash(red, "game new", thread, **SOLO)
    assert not (await club.table(thread)).row.pause


async def test_a_server_with_the_commands_and_not_the_bot_gets_the_invite_link(club):
    # Discord tells a bot nothing of a server that it is not a member of.
    club.bot._connection._remove_guild(club.bot.get_guild(club.guild.id))
    refusal = await club.slash(club.people[0], "game new", **SOLO)
    assert invite_link(club.bot.application_id) in refusal.text
    assert (refusal.private, await tables_in_all(club)) == (True, 0)


async def test_players_whose_forum_post_is_deleted_are_told_in_a_new_one_and_can_play_on_there(club):
    red, blue, *_ = club.people
    forum = club.guild.create_forum_channel("forum")
    club.thread = club.make_thread(forum)
    await club.env.settle()
    lobby = await club.slash(red, "game new", game="dice-hospital", seats=2)
    await club.press(blue, lobby, "Join")
    await club.press(red, lobby, "Start")
    club.delete_thread()
    await club.env.settle()

    (club.thread,) = forum.threads
    (request,) = [sent for sent in club.env.http_requests if sent.path == f"/channels/{forum.id}/threads"]
    message = request.json["message"]
    assert "deleted" in message["content"]
    assert sorted(message["allowed_mentions"]["users"]) == sorted([str(red.id), str(blue.id)])
    await club.slash(red, "game move")
    assert not (await club.table()).row.pause


async def test_only_a_servers_own_settings_and_club_are_kept_out_of_dms(club):
    in_a_dm = 1
    sent = club.bot.tree.as_sent()
    kept_out = {command["name"] for command in sent if in_a_dm not in command["contexts"]}
    assert kept_out == {"server", "tables", "queue", "ladder", "season", "organise"}
