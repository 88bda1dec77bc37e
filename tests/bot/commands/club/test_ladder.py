import discord

from storage.club import ratings
from storage.club.ratings import PlayerRow, RatingRow
from tables.play import turns


async def play_to_the_end(club):
    table_id = (await club.table()).id
    with club.env._bot_scope():
        async with club.bot.host.at(table_id) as table:
            while table.row.live:
                seat = table.waiting[0]
                await turns.play(table, table.seats[seat].user_id, str(table.game.moves(table.state, seat)[-1]))
    await club.env.settle()
    return table


async def test_the_host_makes_a_lobby_rated_with_one_press(club):
    red, blue, *_ = club.people
    lobby = await club.slash(red, "game new", club.channel, game="dice-hospital", seats=2)
    assert "**Not rated:** hints are on." in lobby.text
    assert "Only the host" in (await club.settings(blue, lobby)).text
    await club.press(red, await club.settings(red, lobby), "Make it rated")
    assert "**Rated:** leaving counts as last place." in lobby.text
    await club.press(red, await club.settings(red, lobby), "Make it unrated")
    assert "**Not rated:** hints are on." in lobby.text


async def test_a_result_shows_each_change_and_an_organiser_can_void_it(club):
    red, blue, teal, *_ = club.people
    role = club.guild.create_role("managers", permissions=discord.Permissions(manage_guild=True))
    organiser = club.member("boss", roles=[role])
    await club.begin(2, hints=False)
    await club.press(blue, await club.slash(blue, "game leave"), "Leave the game")
    await club.slash(teal, "game replace")
    await club.slash(red, "game replace", newcomer=teal)
    await play_to_the_end(club)

    result = club.posts()[-1]
    ratings_shown = result.text.partition("### Ratings\n")[2].splitlines()[:2]
    assert ratings_shown == [
        "**red**: 1000 → 1105 (+105, provisional)",
        "**blue** (left): 1000 → 895 (−105, provisional)",
    ]
    ladder = await club.press(red, result, "Ladder")
    assert ladder.private
    assert "Your rating is **1105**, and is provisional for 4 more games." in ladder.text
    assert "Void a game" not in ladder.buttons
    unrated = await club.slash(teal, "ladder")
    assert "You have no rating yet" in unrated.text
    assert "Join the queue" in (await club.press(teal, unrated, "Find a rated game")).buttons

    await club.restart()
    card = await club.press(organiser, await club.slash(organiser, "ladder", club.channel), "Void a game")
    card = await club.pick(organiser, card, "Games, newest first", "Dice Hospital #1")
    assert "**red**, **teal** and **blue** played it" in card.text
    card = await club.press(organiser, card, "Void it")
    assert "**boss**, an organiser, has voided this game" in club.posts()[-1].text
    assert "Nobody has a rating yet" in (await club.press(organiser, card, "Ladder")).text


async def test_whatever_would_cost_a_rating_says_so_first(club):
    red, blue, *_ = club.people
    await club.begin(2, hints=False)
    assert "leaving counts as last place" in (await club.slash(blue, "game leave")).text
    assert "counts as leaving: last place" in (await club.slash(blue, "game lend")).text
    assert (await club.table()).row.rated
    question = await club.slash(red, "game end")
    assert "counts as leaving" in question.text
    await club.press(red, question, "End the game")
    assert "takes last place on the ladder: 1000 → 895" in club.posts()[-1].text


async def test_ending_after_someone_left_says_that_ratings_change_and_stats_say_why(club):
    red, blue, *_ = club.people
    await club.begin(2, hints=False)
    await club.press(blue, await club.slash(blue, "game leave"), "Leave the game")
    question = await club.slash(red, "game end")
    assert "Ratings still change" in question.text
    await club.press(red, question, "End the game")
    stats = (await club.slash(red, "stats", club.channel)).text
    assert "1105 after 1 rated game (provisional). That counts 1 game that you or an opponent left" in stats


async def test_a_long_ladder_turns_pages_drops_those_who_have_gone_and_lets_one_stay_off(club):
    players = [*club.people, *(club.member(f"extra{number}") for number in range(7))]
    gone = club.env.create_user("gone")
    async with club.bot.host.session() as session:
        for number, player in enumerate([gone, *players]):
            whose = {"guild_id": club.guild.id, "user_id": player.id}
            await ratings.put_player(session.tx, PlayerRow(**whose, name=player.name, handle=player.name))
            await ratings.put(session.tx, RatingRow(**whose, game="clinic", mu=40 - number, sigma=3, games=9, wins=2))
    last = players[-1]
    card = await club.slash(last, "ladder")
    assert "Clinic ladder\nYou are number **12** of 12, with **1120**." in card.text
    assert "gone" not in card.pictures[0]
    assert "extra6" in (await club.press(last, card, "Next")).pictures[0]
    await club.press(last, card, "Stay off the ladder")
    assert "You stay off" in card.text
    assert "of 11" in (await club.slash(players[0], "ladder")).text
    assert "of 12" in (await club.press(last, card, "Join the ladder")).text
