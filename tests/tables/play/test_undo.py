from random import Random

import pytest

from games import CATALOG
from tables.play import turns
from tables.play.panel import read_panel
from tables.play.planning import plan_in_words
from tables.play.turns import Stale
from tables.play.undo import Rewind, undo_prospect
from tables.refusals import Refused
from tables.rules_code import digest_of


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


async def is_offered(parlour, seat):
    async with parlour.at() as table:
        panel = await read_panel(table, 100 + seat)
    return panel.can_undo


async def test_undo_is_not_offered_once_a_plan_has_answered_the_move(parlour):
    await parlour.begin(3, until="1-intake")
    async with parlour.at() as table:
        await plan_in_words(table, 101, "1")
    await parlour.play(0)
    assert (await is_offered(parlour, 0), await is_offered(parlour, 1)) == (False, True)


@pytest.mark.parametrize("undoer", [0, 1])
async def test_a_move_stands_if_corrected_rules_would_silently_change_another(parlour, monkeypatch, undoer):
    await parlour.begin(until="1-activation")
    await parlour.play(0)
    await parlour.play(1)
    game = CATALOG["dice-hospital"]
    apply = game.apply

    def corrected(state, seat, move):
        if seat != undoer:
            state.hospitals[seat].fatalities += 1
        return apply(state, seat, move)

    monkeypatch.setattr(game, "apply", corrected)
    monkeypatch.setattr("tables.play.undo.RULES_CODE", "corrected")
    before = await parlour.everything()
    assert not await is_offered(parlour, undoer)
    with pytest.raises(Refused, match="rules were corrected"):
        await parlour.undo(undoer)
    assert await parlour.everything() == before


async def test_the_latest_move_is_offered_with_no_replay_unless_other_code_played_in_its_phase(parlour, monkeypatch):
    await parlour.begin(until="1-activation")
    await parlour.play(0)
    async with parlour.at() as table:
        assert await undo_prospect(table, 0) is True

    with monkeypatch.context() as upgrade:
        upgrade.setattr("tables.play.recording.RULES_CODE", "a release that was rolled back")
        await parlour.play(1)
    async with parlour.at() as table:
        assert isinstance(await undo_prospect(table, 1), Rewind)


def test_the_rules_code_changes_with_any_source_file(tmp_path):
    source = tmp_path / "rules" / "scoring.py"
    source.parent.mkdir()
    source.write_text("POINTS = 1")
    before = digest_of(tmp_path)
    source.write_text("POINTS = 2")
    assert digest_of(tmp_path) != before


@pytest.mark.parametrize("game", CATALOG)
async def test_undo_is_offered_exactly_when_it_works_and_restores_the_position(parlour, game):
    # At a quick table, a move can set off another player's default, which an undo rightly leaves.
    await parlour.begin(3, game=game, classic=True)
    random = Random(1)
    outcomes = set()
    for _ in range(60):
        before = await parlour.look()
        if not before.waiting:
            break
        mover = random.choice(before.waiting)
        await parlour.play(mover, random.choice(await parlour.moves(mover)))
        if random.random() < 0.6:
            continue
        seat = random.choice([mover, random.randrange(3)])
        offered = await is_offered(parlour, seat)
        outcomes.add(offered)
        if offered:
            await parlour.undo(seat)
            assert seat != mover or (await parlour.look()).row.state == before.row.state
        else:
            with pytest.raises(Refused) as refusal:
                await parlour.undo(seat)
            assert "corrected" not in str(refusal.value)
    assert outcomes == {True, False}


async def test_a_default_is_taken_back_before_the_move_that_set_it_off(parlour):
    await parlour.begin(2, game="clinic")
    while (table := await parlour.look()).state.round == 0:
        await parlour.play(table.waiting[0])
    await parlour.play(0, "choose hire")
    await parlour.play(1, "choose build")
    before = (await parlour.look()).row.state
    hire = await parlour.play(0, "hire nurse")
    assert (await parlour.undo(0)).startswith("park")
    assert (await parlour.look()).state.clinics[0].to_park == 1
    assert await parlour.undo(0) == hire
    assert (await parlour.look()).row.state == before


@pytest.mark.parametrize("game", CATALOG)
async def test_the_panel_after_a_move_offers_undo_just_when_a_later_visit_would(parlour, game):
    await parlour.begin(game=game)
    random = Random(3)
    offers = set()
    for _ in range(40):
        seat = random.choice((await parlour.look()).waiting)
        move = random.choice(await parlour.moves(seat))
        async with parlour.at() as table:
            await turns.play(table, 100 + seat, move)
            at_once = await read_panel(table, 100 + seat)
        assert at_once.can_undo == await is_offered(parlour, seat), move
        offers.add(at_once.can_undo)
    assert offers == {True, False}
