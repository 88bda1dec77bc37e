"""What the host itself says of any game is so."""

import re
from random import Random

import pytest

from games import CATALOG
from tables.play import turns


async def play_until_one_move_is_left(club):
    """Play at random without the bot, and return the person who ends the game and the move that does."""
    random = Random(0)
    async with club.bot.host.at((await club.table()).id) as table:
        game = table.game
        while True:
            seat = random.choice(table.waiting)
            move = random.choice(game.moves(table.state, seat))
            trial = game.copy(table.state)
            game.apply(trial, seat, move)
            if game.result(trial):
                table.posts.clear()
                return club.person_at(table, seat), str(move)
            await turns.play(table, table.seats[seat].user_id, str(move))


@pytest.mark.parametrize("seats", [1, 2])
@pytest.mark.parametrize("game", CATALOG)
async def test_the_last_moves_panel_gives_the_final_score_and_the_log_has_no_bare_name(club, game, seats):
    await club.begin(seats, game=game)
    person, move = await play_until_one_move_is_left(club)
    panel = (await club.slash(person, "play", move=move)).text.replace("−", "-")
    table = await club.table()
    result = table.game.result(table.state)
    total = r"^\*\*Score\*\*: (-?\d+)$" if result.team else r"(-?\d+) points?(?: ·|$)"
    stated = {int(points) for points in re.findall(total, panel, re.MULTILINE)}
    assert stated == set(result.scores)
    if result.team:
        subject = "The team" if seats > 1 else f"**{table.names[0]}**"
        assert f"{subject} {'wins' if result.winners else 'loses'}" in panel
    elif seats > 1:
        assert all(table.names[seat] in re.search("🏆.*", panel)[0] for seat in result.winners)
    log = await club.slash(club.people[4], "log")
    assert not re.search(r"^\*\*\w+\*\* *$", log.text, re.MULTILINE)


async def test_an_undo_names_the_move_in_words(club):
    red = club.people[0]
    await club.begin(until="1-activation")
    played = re.search("✓ (Nurse in .*)", (await club.type_a_move(red)).text)[1]
    assert f"Took back: {played}\n" in (await club.slash(red, "undo")).text


async def test_a_lobby_is_not_counted_as_under_way(club):
    red = club.people[0]
    await club.slash(red, "game new", game="dice-hospital", seats=2)
    assert "and 0 under way.\n1 lobby waiting to start." in (await club.slash(red, "stats")).text


async def test_a_lobby_gives_titles_and_not_keys(club):
    lobby = await club.begin(1, "goal=one-truck difficulty=very-hard", game="clinic")
    assert "Goal (Only 1 food truck)" in lobby.text
    assert "Difficulty (very hard)" in lobby.text
