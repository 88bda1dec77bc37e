from bot.ui.club.teams import shown_teams
from storage.club import rated_games, ratings
from storage.club.rated_games import GameRow, ResultRow
from storage.club.ratings import PlayerRow
from tables.club.ladder.ratings import apply_game
from tables.club.teams import Team, TeamBoard
from tables.table import Person
from tests.bot.commands.club.test_ladder import play_to_the_end


async def test_a_teams_game_goes_from_its_lobby_to_the_board(club):
    red, blue, teal, *_ = club.people
    lobby = await club.slash(red, "game new", club.channel, game="rush-md", seats=2, options="difficulty=hard")
    assert "It counts for the best teams, unless a hint is taken or a computer plays." in lobby.text
    await club.press(blue, lobby, "Join")
    await club.press(red, lobby, "Start")
    club.thread = club.channel.threads[-1]
    score = (await play_to_the_end(club)).seats[0].score

    result = club.posts()[-1]
    assert "**Best teams:** this game is number 1 of 1 on Hard." in result.text
    await club.restart()
    card = await club.press(red, result, "Best teams")
    assert card.private
    assert "Your best team on Hard is number **1** of 1." in card.text
    assert f"#1 red, blue (your team): {100 * score // 70}% · Lost with {score} of 70 Reputation" in card.pictures[0]
    assert "There is no team on Easy yet." in (await club.press(red, card, "Easy")).text
    assert not card.pictures

    await club.press(blue, await club.slash(blue, "ladder"), "Stay off the ladder")
    card = await club.slash(teal, "ladder", game="rush-md")
    assert "You have no team on Hard yet." in card.text
    assert "#1 red, 1 other:" in card.pictures[0]
    assert "**Team results:** 1" in (await club.slash(red, "privacy")).text


async def test_a_team_that_took_a_hint_is_told_why_it_has_no_place(club):
    await club.begin(2, game="rush-md")
    async with club.bot.host.at((await club.table()).id) as table:
        table.seats[1].note_hint()
    await play_to_the_end(club)
    result = club.posts()[-1]
    assert "This game does not count for the best teams: a hint was taken." in result.text
    assert "Best teams" not in result.buttons


def test_ones_own_team_takes_the_last_row_if_it_is_not_among_the_ten_best():
    board = TeamBoard("", "", [Team([Person(place, "Name")], 1, None, place) for place in range(1, 15)])
    assert [team.place for team in shown_teams(board, user_id=13)] == [*range(1, 10), 13]
    assert [team.place for team in shown_teams(board, user_id=3)] == [*range(1, 11)]


async def beat(club, winner, names):
    """Store a rated win against each of these names."""
    guild_id = club.guild.id
    async with club.bot.host.session() as session:
        for number, name in enumerate(names, 1):
            await ratings.put_player(session.tx, PlayerRow(guild_id=guild_id, user_id=number, name=name, handle=""))
            game = GameRow(table_id=number, guild_id=guild_id, game="clinic")
            await rated_games.add(session.tx, game)
            await rated_games.close(session.tx, game, session.now)
            results = [
                ResultRow(table_id=number, seat=seat, user_id=user_id, place=seat + 1, counts=True)
                for seat, user_id in enumerate([winner.id, number])
            ]
            await apply_game(session.tx, game, results)


async def test_stats_has_the_curve_and_every_opponent_a_page_at_a_time(club):
    red, blue, *_ = club.people
    ladder = await club.slash(red, "ladder", club.channel)
    await beat(club, red, [*(f"Opponent {number}" for number in range(60)), "**@everyone**"])
    card = await club.press(red, ladder, "My record")
    assert "after 61 rated games\n• Against \\*\\*@\N{ZERO WIDTH SPACE}everyone\\*\\*: 1 won, 0 lost\n" in card.text
    assert card.text.count("Against") == 3
    assert card.pictures[0].startswith("Your Clinic rating. Rating after the last 10 of 61 games")
    first_page = (await club.press(red, card, "All opponents")).text
    assert (first_page + (await club.press(red, card, "Next")).text).count("Against") == 61
    assert "Your ratings in this server" in (await club.press(red, card, "Back")).text
    assert "rating" not in (await club.slash(blue, "stats", club.channel)).text
