import re
from io import BytesIO
from itertools import count

import pytest
from PIL import Image


async def check_the_ending(club, seats):
    table, posts = await club.table(), club.posts()
    result, last = table.game.result(table.state), posts[-1]
    assert [picture.split(".")[0] for picture in last.pictures] == ["Dice Hospital · Result"]
    assert list(last.buttons)[:2] == ["Try again" if seats == 1 else "Rematch", "Review my game"]
    for name, score, lines in zip(table.names, result.scores, result.lines, strict=True):
        sheet = last.text.replace("−", "-").split(f"**{name}**: {score} point")[1].splitlines()[1 : len(lines) + 1]
        assert sum(int(line.rpartition(": ")[2]) for line in sheet) == score
    assert seats == 1 or all(table.names[seat] in re.search("🏆.*", last.text)[0] for seat in result.winners)
    # A solo game has a message for each of its eight rounds, and any other has one for each phase.
    assert sum(bool(post.pictures) for post in posts) == (8 if seats == 1 else table.row.checkpoint) + 1
    assert "is over" in club.posts(club.channel)[0].text


@pytest.mark.parametrize("seats", [4, 2, 1])
async def test_a_whole_game_by_buttons_alone_with_restarts_in_mid_turn(club, seats):
    await club.begin(seats)
    clicks, restarts = count(1), 0
    while waiting := re.search("Waiting for (.*)", club.posts()[-1].text):
        person = next(person for person in club.people if person.mention in waiting[1] or person.name in waiting[1])
        panel = await club.take_turn(person)
        while "### Waiting" not in panel.text and "Review my game" not in panel.buttons:
            assert panel.private
            assert panel.pictures
            assert "⛔" not in panel.text
            if "Undo" in panel.buttons and next(clicks) % 12 == 0:
                await club.restart()
                restarts += 1
            panel = await club.use_a_control(person, panel)
    assert restarts
    [heading] = re.findall("^##+ (.*)", panel.text, re.MULTILINE)
    assert heading == "Game over" if seats == 1 else heading.startswith("🏆")
    await check_the_ending(club, seats)


@pytest.mark.parametrize("seats", [4, 2, 1])
async def test_a_whole_game_by_typed_moves_alone_with_a_restart_in_mid_turn(club, seats):
    await club.begin(seats, "opening-crisis epidemic superbug", until="3-activation")
    await club.type_a_move(club.people[0])
    await club.restart()
    await club.run_to("8-over")
    await check_the_ending(club, seats)


async def test_each_post_of_a_whole_game_carries_real_pictures(club, real_pictures):
    await club.begin(1, until="8-over")
    files = [file for post in club.posts() for file in post.handle.attachments]
    assert all(10_000 < file.size < 200_000 for file in files)
    assert Image.open(BytesIO(await files[-1].read())).width == 960
    await check_the_ending(club, 1)
