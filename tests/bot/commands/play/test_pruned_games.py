"""What players find once the bot's host has pruned their game."""

from storage import people, pruning
from storage.solo import goal_entries
from storage.solo.goal_entries import EntryRow
from tables.checkup import check_up
from tables.play.result_card import stored_result_card

GONE = "were deleted to make room"


async def prune(club):
    async with club.bot.host.session() as session:
        await pruning.prune(session.tx, session.now + 1)


def about(club, person):
    return list(people.everything_about(club.bot.host.database.path, person.id))


async def card_lines(club):
    return list((await stored_result_card(club.bot.host, await club.table())).lines)


async def test_results_stay_and_whatever_needs_the_moves_says_that_they_are_gone(club):
    red = club.people[0]
    await club.begin(2, hints=False)
    await club.skip_to("8-over")
    result_post, replay = club.posts()[-1], await club.slash(red, "game replay")
    shown = {name: (await club.slash(red, name)).text for name in ("stats", "ladder")}
    before = about(club, red)
    whole_card = await card_lines(club)
    assert {"moves", "ratings", "plays"} <= {kind for kind, _ in before}

    await prune(club)
    assert about(club, red) == [(kind, row) for kind, row in before if kind != "moves"]
    assert {name: (await club.slash(red, name)).text for name in shown} == shown
    for name in ("log", "game replay", "game export", "review"):
        await club.wait(hours=1)
        assert GONE in (await club.slash(red, name)).text
    assert GONE in (await club.press(red, result_post, "Review my game")).text
    assert GONE in (await club.press(red, replay, "Next")).text
    assert "Review my game" not in (await club.slash(red, "play")).buttons
    card = await card_lines(club)
    assert card[0] in (await club.slash(red, "board")).pictures[0]
    assert card == [line.split(". After each round")[0] for line in whole_card if not line.startswith("Best moment")]
    assert not [finding async for finding in check_up(club.bot.host) if finding.advice]
    await club.press(red, result_post, "Rematch")
    assert (await club.bot.host.look(2)).users == (await club.table()).users


async def test_a_goal_stays_verified_but_its_replay_is_no_longer_offered(club):
    red = club.people[0]
    await club.begin(1, game="clinic")
    table = await club.table()
    async with club.bot.host.session() as session:
        entry = EntryRow(user_id=red.id, game="clinic", goal="poops", met=True, day="2026-01-01", table_id=table.id)
        await goal_entries.add(session.tx, entry)
        await session.tx.run("UPDATE tables SET status = 'ended'")
    before = await club.slash(red, "goals show")
    assert "Replay a verified goal" in before.selects
    await prune(club)
    after = await club.slash(red, "goals show")
    assert "Replay a verified goal" not in after.selects
    assert after.pictures == before.pictures
