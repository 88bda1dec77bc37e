"""Marks and other notes to teammates, which a game's rules need not limit."""

import pytest

from engine import IllegalMove
from tables.play.panel import read_panel
from tables.refusals import Refused


async def with_a_patient(parlour, seats):
    """Begin Rush M.D., and return the move that marks a patient and takes the mark off again."""
    await parlour.begin(seats, game="rush-md")
    while not (patients := (await parlour.look()).state.patients):
        await parlour.play(0)
    return f"mark {min(patients)}"


async def test_each_seat_has_twenty_asides_in_a_phase(parlour, monkeypatch):
    # The game's own bound is the lower, and would hide the host's.
    monkeypatch.setattr("games.rush_md.rules.asides.MOST_MARKS", 99)
    mark = await with_a_patient(parlour, 2)
    with pytest.raises(IllegalMove, match="20 marks"):
        await parlour.play(0, ";".join([mark] * 30))
    await parlour.play(0, ";".join([mark] * 20))
    await parlour.play(0, "pass")
    for aside in (mark, "resume"):
        with pytest.raises(IllegalMove, match="20 marks"):
            await parlour.play(0, aside)
    await parlour.play(1, f"{mark}; pass")
    await parlour.play(0, mark)


async def test_marks_out_of_turn_post_nothing_until_the_phase_ends(parlour):
    mark = await with_a_patient(parlour, 2)
    await parlour.play(0, "pass")
    await parlour.posts()
    for _ in range(3):
        await parlour.play(0, mark)
        await parlour.undo(0)
    await parlour.play(0, mark)
    assert await parlour.posts() == []
    await parlour.play(1, "pass")
    assert str(await parlour.posts()).count("will look after") == 1


async def test_a_phase_too_long_to_replay_offers_no_undo_and_plays_on(parlour, monkeypatch):
    mark = await with_a_patient(parlour, 2)
    monkeypatch.setattr("tables.play.undo.MOST_MOVES_REPLAYED", 10)
    await parlour.play(0, ";".join([mark] * 11))
    async with parlour.at() as table:
        assert not (await read_panel(table, 100)).can_undo
    with pytest.raises(Refused, match="over 10 moves"):
        await parlour.undo(0)
    await parlour.play(0, "pass")
