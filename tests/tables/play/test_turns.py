import asyncio

import pytest

from engine import Components, IllegalMove
from games import CATALOG
from storage import outbox
from tables.host import Host
from tables.notify import delivery
from tables.play.autocomplete import suggest_moves
from tables.play.log import history, read_log
from tables.play.turns import Stale, play
from tables.refusals import Refused


async def test_of_two_clicks_that_overlap_one_is_played(parlour):
    await parlour.begin(until="1-activation")
    move, revision = (await parlour.moves(0))[0], (await parlour.look()).seats[0].revision
    results = await asyncio.gather(*(parlour.play(0, move, revision) for _ in range(2)), return_exceptions=True)
    assert [type(result) for result in results] == [str, Stale]


async def test_anothers_move_in_the_same_phase_leaves_my_panel_fresh(parlour):
    await parlour.begin(until="1-activation")
    revision = (await parlour.look()).seats[0].revision
    await parlour.finish_turn(1)
    await parlour.play(0, revision=revision)
    assert (await parlour.look()).seats[0].revision > revision


async def test_a_move_and_its_posts_are_stored_together_or_not_at_all(parlour, monkeypatch):
    await parlour.begin(until="1-intake")
    before = await parlour.everything()

    async def full_disk(*_):
        raise OSError("disk full")

    monkeypatch.setattr(outbox, "add", full_disk)
    with pytest.raises(OSError, match="disk full"):
        await parlour.play(0)
    assert await parlour.everything() == before


async def test_joined_moves_are_played_all_or_not_at_all(parlour):
    await parlour.begin(until="1-activation")
    first, before = (await parlour.moves(0))[0], await parlour.everything()
    with pytest.raises(IllegalMove, match=r"Nothing was played\. Move 2"):
        await parlour.play(0, f"{first}; ambulance 2")
    assert await parlour.everything() == before
    await parlour.play(0, f"{first};; done;")
    assert (await parlour.look()).waiting == [1]


async def test_only_the_last_joined_move_may_roll_and_the_refusal_tells_nothing_of_the_roll(parlour):
    await parlour.begin(1, until="1-activation")
    before, refusals = await parlour.everything(), set()
    for guess in ("admit R2 R2 R2", "admit G5 G5 G5", "nonsense"):
        with pytest.raises(Refused, match="must be the last move") as refusal:
            await parlour.play(0, f"done; {guess}")
        refusals.add(str(refusal.value))
    assert len(refusals) == 1
    assert await parlour.everything() == before


async def test_a_spectator_cannot_act(parlour):
    await parlour.begin()
    with pytest.raises(Refused, match="no seat"):
        async with parlour.at() as table:
            await play(table, 999, "done")


async def test_a_turn_is_one_post_and_pings_only_those_newly_waited_on(parlour):
    await parlour.begin(3, until="1-intake", classic=True)
    posts = []
    for seat in range(3):
        await parlour.play(seat, f"ambulance {4 - seat}")
        posts += await parlour.posts()
    assert [(post.waiting, list(post.pings)) for post in posts] == [([1], [1]), ([2], [2]), ([2], [])]
    assert [post.checkpoint is not None for post in posts] == [False, False, True]
    await parlour.run_to("1-activation")
    assert list((await parlour.posts())[-1].pings) == [1, 2]
    await parlour.play(1)
    assert await parlour.posts() == []
    await parlour.finish_turn(1)
    [post] = await parlour.posts()
    assert (post.waiting, list(post.pings), {event.seat for event in post.events}) == ([0, 2], [], {1})
    assert len(post.events) > 3


async def test_a_late_post_is_drawn_from_its_own_checkpoint(parlour):
    await parlour.begin(until="1-intake")
    await parlour.run_to("3-intake")
    await delivery.delivered(parlour.host, await delivery.next_post(parlour.host, parlour.id))
    outgoing = await delivery.next_post(parlour.host, parlour.id)
    assert outgoing.board.headline == "Round 1 of 8 · Improvement"


async def test_a_secret_move_stays_out_of_posts_and_other_readers_logs(parlour):
    await parlour.begin()
    await parlour.finish_turn(0)
    async with parlour.at() as table:
        [kept] = table.view(0).hand
        logs = [str(history(await read_log(table), reader)).lower().replace(" ", "-") for reader in (100, 101, None)]
    assert [kept in log for log in logs] == [True, False, False]
    assert kept not in str(await parlour.posts()).lower().replace(" ", "-")


async def test_a_table_keeps_the_components_that_it_began_with(parlour):
    game = CATALOG["dice-hospital"]
    data = game.components.data()
    data["numbers"]["nurses"]["value"] = 1
    parlour.host.corrections = {game.key: Components.of(data)}
    await parlour.begin()
    await parlour.begin()
    parlour.host = Host(parlour.host.database, parlour.host.clock)
    assert (await parlour.look()).state.box.numbers.nurses.value == 1
    assert len((await parlour.everything())["components"]) == 1


async def test_suggestions_follow_joined_moves_but_never_past_a_roll(parlour):
    await parlour.begin(1, until="1-activation")
    table, first = await parlour.look(), (await parlour.moves(0))[0]
    assert await suggest_moves(table, 0, f"{first.upper()}; do", 25) == [f"{first}; done"]
    assert "done" in await suggest_moves(table, 0, "", 4)
    assert await suggest_moves(table, 0, "done; ", 25) == []
