"""Moves and undos are worked out before their transaction, and again in it only if the table has moved on."""

from tables.play import turns
from tables.play.undo import ask_to_undo, replay_ahead, undo


async def test_a_rehearsed_move_and_its_undo_run_no_rules_in_their_transactions(parlour, monkeypatch):
    await parlour.begin(2, game="rush-md")
    await parlour.play(0)
    before = await parlour.look()
    rehearsal = await turns.rehearse_line(before, 100, "pass")
    with monkeypatch.context() as patched:
        patched.setattr(type(before.game), "apply", None)
        async with parlour.at() as table:
            await turns.play(table, 100, "pass", rehearsal=rehearsal)
            rewind = await ask_to_undo(table, 100)
    assert table.waiting == [1]
    replayed = await replay_ahead(rewind)
    monkeypatch.setattr(type(before.game), "apply", None)
    async with parlour.at() as table:
        await undo(table, 100, replayed=replayed)
    assert table.row.state == before.row.state


async def test_a_move_made_meanwhile_is_not_lost_to_a_rehearsed_move_or_undo(parlour):
    await parlour.begin(4, game="rush-md")
    rehearsal = await turns.rehearse_line(await parlour.look(), 100, "pass")
    await parlour.play(1, "pass")
    async with parlour.at() as table:
        await turns.play(table, 100, "pass", rehearsal=rehearsal)
        rewind = await ask_to_undo(table, 100)
    assert table.waiting == [2, 3]
    replayed = await replay_ahead(rewind)
    await parlour.play(2, "pass")
    async with parlour.at() as table:
        await undo(table, 100, replayed=replayed)
    assert table.waiting == [0, 3]
