"""Two players of Rush M.D. reach for one thing at once, each from a panel drawn before the other moved."""

import asyncio

import pytest

from engine import IllegalMove
from tables.play import turns
from tables.play.recording import keep_checkpoint
from tables.refusals import Refused
from tests.games.rush_md.hospital import COMPONENTS, Hospital
from tests.tables.parlour import NAMES

WARD_A = ("hospitalized/bare@A1", "hospitalized/bare@A2")
RACES = {
    "nurse": ([], {"nurse": (2,) * 7}, "store white", "store blue"),
    "slot": ([], {"bank": (2,)}, "bank heart", "bank lung"),
    "bed": (["hospitalized/bare", "hospitalized/bare", *WARD_A], {}, "hospitalize 1 A", "hospitalize 2 A"),
    "icu bed": (["icu/drip", "icu/drip", "icu/drip@ICU1"], {}, "accept 1", "accept 2"),
    "pill": (["regular/cold", "regular/cold"], {}, "treat 1", "treat 2"),
    "pill, one by one": (["regular/cold", "regular/cold"], {}, "give 1 white white", "give 2 white white"),
    "pill, fetched": (["hospitalized/stabbed@A1", "hospitalized/stabbed@B1"], {}, "fetch 1 4", "fetch 2 4"),
    "patient": (["regular/cold"], {}, "treat 1", "treat 1"),
    "exam": (["hospitalized/fall@A1"], {}, "x-ray 1", "x-ray 1"),
}


async def arranged(parlour, patients, used=()):
    hospital = Hospital(*patients, seats=3, icu=True, stock=2)
    hospital.state.used, hospital.state.stores["iv"] = dict(used), 1
    await parlour.begin(3, game="rush-md", components=COMPONENTS, icu="on")
    async with parlour.at() as table:
        table.state, table.row.state = hospital.state, table.game.dump(hospital.state)
        table.row.checkpoint += 1
        await keep_checkpoint(table)
    return await parlour.look()


async def click(parlour, before, seat, line, entered):
    """Both are under way before either is stored."""
    await entered.wait()
    async with parlour.at() as table:
        await asyncio.sleep(0)
        return await turns.play(table, 100 + seat, line, before.seats[seat].revision)


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
@pytest.mark.parametrize("thing", RACES)
async def test_exactly_one_gets_it_and_the_other_loses_nothing_and_is_told_who_was_first(parlour, thing, order):
    patients, used, *lines = RACES[thing]
    before, entered = await arranged(parlour, patients, used), asyncio.Barrier(2)
    clicks = (click(parlour, before, seat, lines[seat], entered) for seat in order)
    outcomes = dict(zip(order, await asyncio.gather(*clicks, return_exceptions=True), strict=True))
    (loser,) = [seat for seat in order if isinstance(outcomes[seat], Exception)]
    after = await parlour.look()
    assert isinstance(outcomes[loser], IllegalMove)
    assert f"{NAMES[1 - loser]} was first" in str(outcomes[loser])
    assert after.state.medics[loser] == before.state.medics[loser]
    assert after.state.medics[1 - loser].placements < 4


async def test_one_whose_last_legal_placement_was_taken_is_told_so_in_the_panel(parlour):
    before = await arranged(parlour, [], {"nurse": (2,) * 7, "bank": (2, 2), "donation": (2, 2)})
    await parlour.play(0, "store white")
    with pytest.raises(turns.Stale):
        await parlour.play(1, "store blue", before.seats[1].revision)
    after = await parlour.look()
    assert "{0} was first" in after.game.choices(after.view(1)).facts[0]


async def test_a_teammates_other_move_leaves_my_panel_fresh_and_my_undo_open(parlour):
    before = await arranged(parlour, ["regular/cold"])
    await parlour.play(0, "store blue; admit R")
    await parlour.play(1, "treat 1", before.seats[1].revision)
    await parlour.play(0, "donate")
    assert await parlour.undo(1) == "treat #1"


async def test_undo_never_crosses_a_puzzle_and_takes_back_a_pass(parlour):
    await arranged(parlour, ["hospitalized/fall@A1"])
    for line in ("x-ray 1", "answer 1"):
        await parlour.play(0, line)
        with pytest.raises(Refused, match="stands"):
            await parlour.undo(0)
    await parlour.play(1, "pass")
    await parlour.undo(1)
    assert 1 in (await parlour.look()).waiting
