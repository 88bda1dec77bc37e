"""Clinic through the real bot. A computer player decides, and the test finds the controls that say so."""

import json
import re
from collections import Counter
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from bench.clinic.fullest import packed
from games.clinic.pieces import Role
from storage import log
from tables.notify.delivery import post_afresh
from tests.games.test_conformance import offered


def controls(panel):
    """Yield each word that a control sends, with a way to use it."""
    for part in panel.parts:
        if part["type"] == 2 and ":choose:" in part["custom_id"]:
            yield part["custom_id"].split(":", 5)[5], (part["label"],)
        for option in part.get("options", ()):
            yield option["value"].partition(":")[2], (part["placeholder"], option["value"])


def path_to(table, person, move):
    view = table.view(table.seat_of(person.id))
    step = table.game.choices(view)
    choices = list(step.finish)
    for menu in step.menus:
        choices += menu.choices
    paths = [choice.opens for choice in choices if choice.opens]
    return next(path for path in paths if offered(table.game, view, path).get(move) == 1)


async def play_by_controls(club, person, panel, move):
    """Play the move, and return how many interactions that took."""
    for used in (1, 2):
        ways = dict(controls(panel))
        way = ways.get(move) or ways[f">{path_to(await club.table(), person, move)}"]
        await (club.press if len(way) == 1 else club.pick)(person, panel, *way)
        assert "⛔" not in panel.text
        if move in ways:
            return used
    raise AssertionError(f"no way to {move}")


async def play_out(club, seed, level="easy"):
    notes = ""
    random, interactions, seat, panel = Random(seed), Counter(), None, None
    while (table := await club.table()).waiting:
        if seat not in table.waiting or interactions[table.state.round] == 0:
            seat = table.waiting[0]
            panel = await club.take_turn(club.people[seat])
            interactions[table.state.round] += 1
        decision = table.game.decide(table.game.view(table.state, seat), level, random.getrandbits(32), notes)
        move, notes = decision.move, decision.notes
        interactions[table.state.round] += await play_by_controls(club, club.people[seat], panel, move)
    return table, interactions


async def test_a_solo_game_by_buttons_takes_at_most_25_interactions_a_round(club, real_pictures):
    lobby = await club.begin(1, game="clinic")
    assert "house values" in lobby.text
    table, interactions = await play_out(club, seed=1)
    assert sorted(interactions) == [0, 1, 2, 3, 4, 5, 6]
    assert max(interactions.values()) <= 25, interactions
    assert table.state.clinics[0].cured >= 8
    # A solo game has a message for each round, and one for the result.
    assert sum(bool(post.pictures) for post in club.posts()) == 6 + 1
    assert Image.open(BytesIO(await club.posts()[-1].handle.attachments[-1].read())).width == 960
    assert "target of 108" in club.posts()[-1].text
    score = table.seats[0].score
    name, needed = next((name, needed) for name, needed in (("Easy", 64), ("Normal", 108)) if score < needed)
    assert f"{needed - score} short of {name}" in club.posts()[-1].text


async def test_a_three_player_game_by_buttons_with_pictures_after_each_phase(club):
    await club.begin(3, game="clinic")
    table, _ = await play_out(club, seed=2)
    firsts = [post.pictures[0] for post in club.posts() if post.pictures and "'s clinic" not in post.pictures[0]]
    assert len(firsts) == table.row.checkpoint + 1 == 2 + 6 * 7 + 1
    assert "🏆" in club.posts()[-1].text
    assert all(clinic.cured for clinic in table.state.clinics)


@pytest.mark.parametrize("by", ["typing", "plan"])
async def test_a_secret_choice_shows_nowhere_until_all_have_chosen(club, monkeypatch, by):
    monkeypatch.setattr("tables.seats.lobby.secret_seed", lambda: 7)
    red, blue, *_, grey = club.people
    sightings = []
    for action in ("build", "hire", "admit"):
        await club.begin(3, game="clinic", until="0-bonus")
        if by == "plan":
            await club.slash(red, "plan", wishes=action)
        await club.run_to("1-choose-1")
        if by == "typing":
            await club.slash(red, "play", move=action)
        assert f"You chose {action.title()}" in (await club.slash(red, "play")).text
        cards = [
            await club.slash(person, name)
            for person in (blue, grey)
            for name in ("play", "log", "board", "game export")
        ]
        file = json.loads(await cards[-1].handle.attachments[0].read())
        seen = [
            (re.sub(f"(#|Table ){(await club.table()).id}", "", card.text), card.pictures, list(card.buttons))
            for card in cards + club.posts()
        ]
        sightings.append(
            (
                seen,
                file,
                await club.suggest(blue, "play", "move", ""),
                await club.suggest(blue, "play", "move", "hire; "),
            )
        )
    assert sightings[0] == sightings[1] == sightings[2]


async def test_hires_and_admissions_are_played_from_plans(club):
    await club.begin(2, game="clinic", until="1-choose-1")
    red, blue, *_ = club.people
    for action in ("hire", "admit"):
        before = len((await club.table()).state.clinics[1].people)
        for person in (blue, red):
            await club.slash(person, "play", move=action)
        card = await club.press(blue, club.posts()[-1], "Rank picks")
        way = (
            next((title, select["options"][0]["label"]) for title, select in card.selects.items())
            if card.selects
            else (next(iter(card.buttons)),)
        )
        await (club.press if len(way) == 1 else club.pick)(blue, card, *way)
        await club.slash(red, "play", move="done")
        state = (await club.table()).state
        assert (state.phase, len(state.clinics[1].people) > before, state.clinics[1].to_park) == ("choose", True, 0)


async def test_more_pictures_than_a_message_holds_go_in_several_and_the_board_turns_its_pages(club, monkeypatch):
    # No phase has so much news, so the clinics' closer looks are made to count as news.
    floors = [f"clinic-{seat}-{floor}" for seat in range(1, 5) for floor in range(4)]
    monkeypatch.setattr("render.clinic._news", lambda view: floors)
    await club.begin(4, game="clinic")
    async with club.bot.host.at(1) as table:
        state = packed(0, 8, 6, 12)
        state.clinics = [state.clinics[0]] * 4
        table.row.state, table.row.checkpoint = table.game.dump(state), 1
        await log.keep_checkpoint(table.tx, 1, 1, table.row.state)
        post_afresh(table)
    await club.restart()
    drawn = table.pictures(table.game.view(state, None))
    first, second = club.posts()[-2:]
    assert [alt[:40] for alt in first.pictures + second.pictures] == [new.alt[:40] for new in drawn if new.news]
    assert (first.buttons, list(second.buttons)) == ({}, ["Take turn"])
    board = await club.slash(club.people[0], "board")
    second_page = await club.press(club.people[0], board, "More pictures (1 of 3)")
    assert [alt[:40] for alt in second_page.pictures] == [old.alt[:40] for old in drawn if old.on_board][10:20]


async def test_a_plan_that_found_no_wish_is_played_when_an_undo_brings_one_back(club):
    await club.begin(2, game="clinic", until="1-choose-1")
    red, blue, *_ = club.people
    for person in (blue, red):
        await club.slash(person, "play", move="hire")
    await club.slash(blue, "plan", wishes="hire 1")
    assert "choice 2" in (await club.slash(blue, "plan", wishes="hire, else build")).text
    await club.slash(red, "play", move="hire 1; done")
    assert "none of your wishes" in (await club.slash(blue, "play")).text
    for _ in range(2):
        await club.slash(red, "undo")
    await club.slash(red, "play", move="hire 2; done")
    assert len((await club.table()).state.clinics[1].everyone(Role.DOCTOR)) == 2


async def test_a_typed_done_after_a_turn_that_ended_by_itself_is_forgiven(club):
    await club.begin(2, game="clinic", until="1-choose-1")
    for person in club.people[:2]:
        await club.slash(person, "play", move="build")
    await club.slash(club.people[0], "play", move="build garden C1; build garden C2; done")
    assert (await club.table()).waiting == [1]
