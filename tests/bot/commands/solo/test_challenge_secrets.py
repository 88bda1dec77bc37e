"""While a challenge is open, nothing shows its deal or its answer to someone who has not played it."""

import asyncio
import json
from types import SimpleNamespace

import msgspec
import pytest

from bot.commands.solo.challenge_play import CONTROLS
from bot.ui.controls import Signal
from tables.solo.challenges import deals
from tables.solo.challenges.calendar import Challenge
from tables.solo.challenges.deals import deal_in_worker
from tests.bot.commands.solo.challengers import (
    finish,
    go_to_monday_noon,
    go_to_tomorrow,
    open_try,
    press_in_public,
    press_on_own_card,
    rows,
    stored_try,
    today,
)
from tests.bot.deals import known_deal

ABOUT_GAMES = "log, board, play, hint, undo, review, plan, game replay, game export, game rematch, games, stats"
ABOUT_A_RECORD = "goals show, goals export, privacy, challenge"


@pytest.fixture(autouse=True)
async def monday(club):
    await go_to_monday_noon(club)


def answer():
    return [event["text"] for event in json.loads(known_deal("dice-hospital").line)]


def chance_key():
    return json.loads(known_deal("dice-hospital").state)["chance"]["key"]


async def leaks(card, secrets):
    shown = card.text + json.dumps(card.parts, ensure_ascii=False)
    for file in card.handle.attachments:
        shown += (await file.read()).decode(errors="ignore")
    return [secret for secret in secrets if secret in shown]


async def delete_data(club, person):
    card = await club.slash(person, "privacy")
    await club.press(person, await club.press(person, card, "Delete…"), "Delete my data")


async def my_data(club, person):
    return await club.press(person, await club.slash(person, "privacy"), "Export")


async def test_no_command_export_or_shared_result_shows_a_try_even_to_its_player(club):
    red, blue, teal, *_ = club.people
    card = await open_try(club, blue)
    secrets = [*card.pictures, *answer(), chance_key()]
    assert await leaks(card, secrets)
    line = await club.press(red, await finish(club, red, well=True), "Computer's line")
    assert answer()[0] in await leaks(line, secrets)

    await club.press(red, await open_try(club, red), "Share")
    (shared,) = club.posts(club.channel)
    assert (await leaks(shared, secrets), shared.pictures) == ([], [])
    assert await leaks(await club.press(teal, shared, "Play the challenge"), secrets) == []
    for person in (red, blue, teal):
        for name in f"{ABOUT_GAMES}, {ABOUT_A_RECORD}".split(", "):
            assert (name, await leaks(await club.slash(person, name), secrets)) == (name, [])
        assert await leaks(await my_data(club, person), secrets) == []
    assert (await rows(club, "tables"), club.channel.threads) == ([], [])


async def test_no_control_shows_a_deal_without_beginning_a_try_or_draws_it_in_public(club):
    red, blue, *_ = club.people
    await finish(club, red)
    challenge_id, revision = today(club).id, (await stored_try(club, red)).row.revision
    for action in CONTROLS:
        signal = Signal(action, challenge_id, revision, "0")
        assert "played in private" in (await press_in_public(club, red, signal)).text
        if action != "challenge-begin":
            refusal = (await press_on_own_card(club, blue, signal)).text
            assert "You have not begun" in refusal or "once you have finished" in refusal
    assert [row["user_id"] for row in await rows(club, "challenge_tries")] == [red.id]


async def test_a_try_under_way_gives_no_line_no_restart_and_nothing_to_share(club):
    red = club.people[0]
    await open_try(club, red)
    before = (await stored_try(club, red)).row
    for action, reason in (
        ("challenge-line", "once you have finished"),
        ("solve-restart", "Finish your first try"),
        ("challenge-share", "Only a finished first try"),
    ):
        assert reason in (await press_on_own_card(club, red, Signal(action, today(club).id, 0, "0"))).text
    assert (await stored_try(club, red)).row == before


async def test_tomorrows_is_dealt_ahead_but_cannot_be_opened(club):
    red = club.people[0]
    await finish(club, red)
    tomorrow = today(club).next
    assert await deals.is_dealt(club.bot.host, tomorrow)
    assert "not open" in (await press_on_own_card(club, red, Signal("challenge-begin", tomorrow.id))).text
    refusal = await press_on_own_card(club, red, Signal("challenge-line", tomorrow.id, 0, "0"))
    assert "once you have finished" in refusal.text


@pytest.mark.parametrize("finishes", [False, True])
async def test_deleting_ones_data_gives_no_second_first_try(club, finishes):
    red, blue, *_ = club.people
    await (finish if finishes else open_try)(club, red)
    board = await club.press(red, await club.slash(red, "challenge"), "Server board")
    await club.press(red, board, "Put me on the board")
    data = json.loads(await (await my_data(club, red)).handle.attachments[0].read())
    assert (len(data["challenges"]), len(data["challenge_boards"])) == (1, 1)

    await delete_data(club, red)
    assert await rows(club, "challenge_tries") == await rows(club, "challenge_boards") == []
    assert str(red.id) not in str(await rows(club, "spent_tries"))
    assert "Spent first tries:** 1" in (await club.slash(red, "privacy")).text
    assert "only practice now" in (await club.slash(red, "challenge")).text
    card = await finish(club, red, well=True)
    assert ("Share" in card.buttons, (await stored_try(club, red)).row.score) == (False, None)
    assert "practice" not in (await open_try(club, blue)).text

    await delete_data(club, red)
    await go_to_tomorrow(club)
    assert await rows(club, "spent_tries") == []
    assert "Nothing." in (await club.slash(red, "privacy")).text
    assert "practice" not in (await open_try(club, red)).text


async def test_the_date_does_not_settle_the_deal_and_a_worker_makes_it():
    jobs = []

    async def run(work):
        jobs.append(work)
        return work()

    week = next(week for week in (Challenge(True, number) for number in range(3)) if week.game.key == "rush-md")
    host = SimpleNamespace(clock=lambda: week.opens_at, thinkers=SimpleNamespace(run=run))
    first, second = [await deal_in_worker(host, week) for _ in range(2)]
    assert (first.state != second.state, len(jobs)) == (True, 2)


async def test_two_who_come_first_at_once_get_one_deal(club, monkeypatch):
    dealt = []

    async def deal(host, challenge):
        dealt.append(challenge)
        await asyncio.sleep(0)
        return msgspec.structs.replace(known_deal("dice-hospital"), challenge_id=challenge.id)

    monkeypatch.setattr(deals, "deal_in_worker", deal)
    await asyncio.gather(*(deals.deal_once(club.bot.host, today(club)) for _ in range(2)))
    assert dealt == [today(club)]
