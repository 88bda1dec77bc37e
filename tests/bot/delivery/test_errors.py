"""Each kind of Discord's errors: passing, about one message, and about the place."""

import pytest

from bot.delivery.table_tasks import RETRY_SECONDS
from tables.notify.delivery import tables_owing

POSTS = "/channels/*/messages"


async def is_paused(club):
    return bool((await club.bot.host.look(1)).row.pause)


async def test_passing_and_unknown_errors_pause_nothing_and_the_post_comes_later(club):
    await club.begin(until="1-intake", classic=True)
    club.pings()
    for status, code in [(403, 40333), (403, 40004), (403, 40006), (403, 0), (403, 99999), (404, 99999), (500, 0)]:
        club.env.backend.faults.clear()
        club.env.inject_error("POST", POSTS, status=status, code=code, times=None)
        await club.slash(club.people[0], "game pace", after="3 days")
        assert not await is_paused(club)
    await club.type_a_move(club.people[0])
    club.env.backend.faults.clear()
    await club.wait(hours=1.1)
    assert club.pings() == ["blue"]
    assert sum("first reminder" in post.text for post in club.posts()) == 7


@pytest.mark.parametrize("event", ["resumed", "shard_ready"])
async def test_posts_go_at_once_when_the_connection_returns(club, event):
    await club.begin(until="1-intake", classic=True)
    club.pings()
    club.env.inject_error("POST", POSTS, status=503, times=None)
    await club.type_a_move(club.people[0])
    await club.env.advance_time(sum(RETRY_SECONDS))
    club.env.backend.faults.clear()
    with club.env._bot_scope():
        club.bot.dispatch(event, *([0] if event == "shard_ready" else []))
    await club.env.settle()
    assert club.pings() == ["blue"]


async def test_limited_uploads_give_text_forms_and_one_notice_until_pictures_are_back(club):
    def notices():
        return sum("not taking pictures" in post.text for post in club.posts())

    club.rules.quirks.uploads_limited = True
    await club.begin()
    await club.restart()
    await club.run_to("1-intake")
    table = await club.table()
    thread = "\n".join(post.text for post in club.posts())
    assert all(line in thread for line in table.pictures(table.view(None))[0].lines)
    assert (await is_paused(club), notices(), "red" in club.pings()) == (False, 1, True)
    panel = await club.take_turn(club.people[0])
    assert (panel.pictures, "Ambulance 1" in panel.text, "Board" in panel.buttons) == ([], True, True)

    club.rules.quirks.uploads_limited = False
    await club.run_to("1-improvement")
    assert club.posts()[-1].pictures
    club.rules.quirks.uploads_limited = True
    await club.run_to("1-activation")
    assert notices() == 2


async def test_a_refused_picture_or_word_costs_only_that_and_the_ping_arrives(club):
    await club.begin(until="1-intake", classic=True)
    club.pings()
    club.rules.quirks.harmful_words = "**red**"
    await club.type_a_move(club.people[0])
    bare = club.posts()[-1]
    assert (club.pings(), "Take turn" in bare.buttons) == (["blue"], True)
    assert bare.content.startswith("Dice Hospital #1: Take an ambulance\nThe game has moved on.")

    club.rules.quirks.harmful_words, club.rules.quirks.pictures_explicit = "", True
    await club.run_to("1-improvement")
    assert (club.posts()[-1].pictures, "Take turn" in club.posts()[-1].buttons) == ([], True)
    assert not await is_paused(club)


async def test_a_500_gets_a_smaller_panel_and_then_a_bare_one(club):
    await club.begin(until="1-activation")
    whole = await club.take_turn(club.people[0])
    club.env.inject_error("PATCH", "/webhooks/*/messages/@original", status=500)
    smaller = await club.take_turn(club.people[0])
    assert (smaller.pictures, list(smaller.selects)) == ([], list(whole.selects))
    club.rules.quirks.bytes_that_fail = 700
    bare = await club.take_turn(club.people[0])
    assert ("`/play`" in bare.text, list(bare.buttons)) == (True, list(whole.buttons))


async def test_a_post_that_meets_a_500_goes_plainer_and_blocks_none_behind_it(club):
    club.rules.quirks.bytes_that_fail = 400
    await club.begin(until="1-improvement")
    assert "Take turn" in club.posts()[-1].buttons
    assert (await tables_owing(club.bot.host), await is_paused(club), club.pings()[-1]) == ({}, False, "blue")


@pytest.mark.parametrize(("code", "cause"), [(160006, "too many active threads"), (200001, "refused to make")])
async def test_a_thread_that_cannot_be_made_is_explained_and_made_on_resuming(club, code, cause):
    club.env.inject_error("POST", "/channels/*/threads", status=400, code=code, times=None)
    await club.slash(club.people[0], "game new", game="dice-hospital", seats=1)
    assert (cause in club.posts(club.channel)[-1].content, club.pings()) == (True, ["red"])
    club.env.backend.faults.clear()
    await club.slash(club.people[0], "game resume")
    assert "Take turn" in club.posts(club.channel.threads[0])[-1].buttons


async def test_a_dm_that_is_refused_for_an_unknown_reason_does_not_hold_the_table_up(club):
    red, blue, *_ = club.people
    await club.begin(until="1-intake", classic=True)
    await club.slash(blue, "reminders", dms=True)
    club.pings()
    club.env.inject_error("POST", f"/channels/{blue.user.dm_channel.id}/messages", status=403, code=99999, times=None)
    await club.type_a_move(red)
    assert (club.pings(), blue.mention in club.posts()[-1].content) == (["blue"], True)


async def test_an_outage_in_the_middle_of_a_command_is_not_called_the_bots_own_fault(club):
    red = club.people[0]
    club.env.inject_error("PATCH", "/webhooks/*/messages/@original", status=503)
    refusal = await club.slash(red, "game new", game="dice-hospital", seats=2)
    assert "Discord did not answer me" in refusal.text
    assert "Join" in (await club.slash(red, "game new", game="dice-hospital", seats=2)).buttons
