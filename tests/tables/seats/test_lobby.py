import asyncio

import pytest

from engine import BadSetup
from games import CATALOG
from tables.parsing.typed_options import read_options
from tables.refusals import Refused
from tables.seats import lobby
from tests.tables.parlour import person


async def join(parlour, seat):
    async with parlour.at() as table:
        lobby.join(table, person(seat))


async def test_overlapping_joins_seat_nobody_twice_and_fill_the_last_seat_once(parlour):
    await parlour.open(3)
    await asyncio.gather(*(join(parlour, seat) for seat in (1, 1, 2, 3)), return_exceptions=True)
    assert (await parlour.look()).names == ["Red", "Blue", "Teal"]


async def test_when_the_host_leaves_the_role_passes_on_and_the_named_first_player_stays_named(parlour):
    await parlour.open(3, first_player="3")
    await join(parlour, 1)
    await join(parlour, 2)
    async with parlour.at() as table:
        lobby.leave(table, 100)
    table = await parlour.look()
    assert (table.row.host_id, table.names, table.options["first-player"]) == (101, ["Blue", "Teal"], "2")


async def test_the_host_starts_with_two_or_more_and_anyone_seated_starts_a_full_table(parlour):
    async def start(user):
        async with parlour.at() as table:
            await lobby.start(table, user)

    await parlour.open(3)
    with pytest.raises(Refused, match="Nobody else"):
        await start(100)
    await join(parlour, 1)
    with pytest.raises(Refused, match="The host starts"):
        await start(101)
    await join(parlour, 2)
    await start(102)
    with pytest.raises(Refused, match="already started"):
        await start(100)


async def test_an_option_that_would_do_nothing_is_refused(parlour):
    with pytest.raises(Refused, match="harder-reports has no effect with 2 players"):
        await parlour.open(2, harder_reports="on")


@pytest.mark.parametrize(
    ("typed", "options"),
    [
        ("", {}),
        ("superbug", {"superbug": "on"}),
        ("Superbug = ON, epidemic: yes", {"superbug": "on", "epidemic": "on"}),
        ("opening crisis; admin off", {"opening-crisis": "on", "administrators": "off"}),
        ("superbug no administrators", {"superbug": "on", "administrators": "off"}),
        ("no-administrators first-player=2", {"administrators": "off", "first-player": "2"}),
    ],
)
def test_options_are_read_as_typed(typed, options):
    assert read_options(CATALOG["dice-hospital"], typed) == options


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("fog", "no option called"),
        ("harder", "could mean"),
        ("superbug=2", "on or off"),
        ("epidemic epidemic=off", "twice"),
    ],
)
def test_unclear_options_are_refused(typed, reason):
    with pytest.raises(BadSetup, match=reason):
        read_options(CATALOG["dice-hospital"], typed)
