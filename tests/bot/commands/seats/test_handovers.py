"""A seat changes hands, and each move keeps its author."""

import json

from tests.bot.commands.seats.test_stalled_tables import leave


async def hand_over(club, leaver, newcomer, host):
    await leave(club, leaver)
    await club.slash(newcomer, "game replace")
    await club.slash(host, "game replace", newcomer=newcomer)


async def attached(answer):
    return json.loads(await answer.handle.attachments[0].read())


async def own_data(club, person):
    return await attached(await club.press(person, await club.slash(person, "privacy"), "Export"))


async def keep_a_card(club, person):
    """Make the person's first moves, of which the last is a secret. Return that one."""
    await club.finish_turn(person)
    return (await own_data(club, person))["moves"][-1]["notation"]


async def test_the_log_and_the_exports_credit_each_move_to_whoever_made_it(club):
    await club.begin(3)
    red, blue, _, gold, _ = club.people
    kept = await keep_a_card(club, blue)
    await club.run_to("1-intake")
    blues_moves = (await own_data(club, blue))["moves"]
    await hand_over(club, blue, gold, red)
    await club.slash(red, "play", move="ambulance 2")
    await club.slash(gold, "play", move="ambulance 3")

    before, after = (await club.slash(gold, "log")).text.split("gold took over seat 2 from blue.")
    assert ("**blue**" in before, "gold" in before, kept in before) == (True, False, False)
    assert ("**gold** `ambulance 3`" in after, "blue**" in after) == (True, False)
    assert kept in (await club.slash(blue, "log")).text
    assert [move["notation"] for move in (await own_data(club, gold))["moves"]] == ["ambulance 3"]
    assert (await own_data(club, blue))["moves"] == blues_moves

    record = (await attached(await club.slash(red, "game export")))["record"]
    authors = [move.get("author") for frame in record["frames"] for move in frame["moves"] if move["seat"] == 1]
    assert authors == ["blue"] * len(blues_moves) + [None]

    question = await club.press(blue, await club.slash(blue, "privacy"), "Delete…")
    await club.press(blue, question, "Delete my data")
    assert "gold took over seat 2 from Player 2." in (await club.slash(red, "log")).text
    assert not any(rows for kind, rows in (await own_data(club, blue)).items() if kind != "user_id")


async def test_a_newcomer_cannot_take_back_the_last_players_move_nor_lose_their_own_to_an_undo(club):
    await club.begin(3, until="1-activation")
    red, blue, _, gold, _ = club.people
    await club.type_a_move(blue)
    await club.type_a_move(red)
    await hand_over(club, blue, gold, red)
    assert "no move to take back" in (await club.slash(gold, "undo")).text
    # The undone move's id is free for the next move.
    await club.slash(red, "undo")
    await club.type_a_move(gold)
    assert len((await own_data(club, gold))["moves"]) == 1


async def test_a_post_that_is_still_owed_does_not_credit_the_newcomer(club):
    await club.begin(3, until="1-intake")
    red, blue, _, gold, _ = club.people
    club.lock(announced=False)
    await club.slash(red, "play", move="ambulance 2")
    await hand_over(club, red, gold, blue)
    club.lock(False)
    await club.env.settle()
    [told] = [post.text for post in club.posts() if "took ambulance 2" in post.text]
    assert "Seat 1's earlier player: took ambulance 2" in told
