import pytest

from storage import table_rows
from storage.table_rows import Status
from tables.people.privacy import forget
from tables.play.finishing import close
from tables.refusals import Refused


def listen(parlour):
    heard = []

    async def follower(session, change):
        stored = await table_rows.get(session.tx, change.table.id)
        heard.append((stored and stored.status, change.has_started, change.has_closed))

    parlour.host.follower = follower
    return heard


async def test_the_club_hears_of_an_opening_a_start_and_an_end_but_not_of_a_move(parlour):
    heard = listen(parlour)
    await parlour.begin(2)
    await parlour.play(0)
    async with parlour.at() as table:
        await close(table)
    assert heard == [(Status.LOBBY, False, False), (Status.PLAYING, True, False), (Status.ENDED, False, True)]


async def test_the_club_hears_of_a_deleted_table(parlour):
    await parlour.open(2)
    heard = listen(parlour)
    await forget(parlour.host, 100)
    assert heard == [(None, False, True)]


async def test_what_a_follower_changes_is_stored_once_and_heard_of_in_turn(parlour):
    statuses = []

    async def follower(session, change):
        statuses.append(change.table.row.status)
        if change.table.row.live:
            change.table.say("Closed by the club.")
            await close(change.table)

    parlour.host.follower = follower
    await parlour.open(2)
    assert statuses == [Status.LOBBY, Status.ENDED]
    assert (await parlour.look()).row.status is Status.ENDED
    assert [post.event.text for post in await parlour.posts() if hasattr(post, "event")] == ["Closed by the club."]


async def test_a_follower_that_fails_undoes_the_change(parlour):
    async def follower(session, change):
        raise Refused("No.")

    parlour.host.follower = follower
    with pytest.raises(Refused):
        await parlour.open(2)
    assert (await parlour.everything())["tables"] == []
