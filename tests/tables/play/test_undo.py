import pytest

from games import CATALOG
from tables.play.turns import Stale
from tables.table import Refused


async def test_undo_restores_my_board_and_keeps_what_others_did_since(parlour):
    await parlour.begin(until="1-activation")
    before = (await parlour.look()).state.hospitals[0]
    move = await parlour.play(0)
    await parlour.play(1)
    theirs = (await parlour.look()).state.hospitals[1]
    assert await parlour.undo(0) == move
    assert (await parlour.look()).state.hospitals == [before, theirs]
    assert await parlour.posts() == []


async def test_done_can_be_undone_while_the_phase_is_open_and_the_thread_is_told_once(parlour):
    await parlour.begin(until="1-activation")
    await parlour.finish_turn(0)
    await parlour.posts()
    await parlour.undo(0)
    await parlour.undo(0)
    [post] = await parlour.posts()
    assert ("took back" in post.events[0].text, post.waiting, post.pings) == (True, [0, 1], {})


async def test_a_closed_phase_stands(parlour):
    await parlour.begin(1, until="2-intake")
    with pytest.raises(Refused, match="phase has closed"):
        await parlour.undo(0)


async def test_a_move_that_another_has_built_on_stands(parlour):
    await parlour.begin(3, until="1-intake")
    await parlour.play(0)
    await parlour.play(1)
    with pytest.raises(Refused, match="Blue has made a move that rests on it"):
        await parlour.undo(0)
    await parlour.undo(1)
    await parlour.undo(0)
    assert (await parlour.look()).waiting == [0]


@pytest.mark.parametrize(("fault", "reason"), [("reveals", "rolled or revealed"), ("echoes", "rests on it")])
async def test_a_move_stands_if_it_revealed_or_the_rest_would_read_otherwise(parlour, monkeypatch, fault, reason):
    """No move of this game does either in mid-phase, so the rules are bent to."""
    await parlour.begin(until="1-activation")
    game = CATALOG["dice-hospital"]
    apply = game.apply

    def bent(state, seat, move):
        if fault == "reveals":
            state.tile_deck.deal(0, state.chance)
        return apply(state, seat, move) * (1 + len(state.hospitals[1 - seat].placed))

    monkeypatch.setattr(game, "apply", bent)
    await parlour.play(0)
    await parlour.play(1)
    with pytest.raises(Refused, match=reason):
        await parlour.undo(0)


async def test_the_revision_only_grows_so_old_controls_stay_stale_after_an_undo(parlour):
    await parlour.begin(until="1-activation")
    first = (await parlour.look()).seats[0].revision
    move = await parlour.play(0)
    await parlour.play(0)
    last = (await parlour.look()).seats[0].revision
    await parlour.undo(0, last)
    with pytest.raises(Stale):
        await parlour.undo(0, last)
    await parlour.undo(0)
    with pytest.raises(Stale):
        await parlour.play(0, move, first)
