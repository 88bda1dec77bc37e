"""A panel says what happened, how I stand and what I must decide, in that order, and can explain itself."""

from types import SimpleNamespace

import pytest

from bench.panel_reader import read
from bot.ui.card import Card
from bot.ui.controls import Signal
from bot.ui.panels.step import StepSignals, add_step
from bot.ui.results.scoreboard import standing_line
from engine import Choice, Menu, Step
from engine.game import Scoreboard
from storage import log
from storage.log import MoveRow
from tables.searching.move_labels import label_of_move
from tests.bot.discord_rules import walk


def news(panel):
    return [line[5:] for line in panel.text.splitlines() if line.startswith(("-# •", "-# ✓"))]


async def test_coming_back_tells_what_others_did_then_the_scores_and_then_the_decision(club):
    await club.begin(until="1-intake", classic=True)
    red, blue = club.people[:2]
    await club.slash(red, "play", move="ambulance 2")
    panel = await club.take_turn(blue)
    assert news(panel)[-1].startswith("red: took ambulance 2")
    assert panel.text.index("red: took") < panel.text.index("**You: ") < panel.text.index("### ")


async def test_a_recap_tells_no_secret(club):
    await club.begin()
    red, blue = club.people[:2]
    await club.finish_turn(red)
    assert "kept the" not in (await club.slash(blue, "play")).text
    assert news(await club.slash(blue, "play"))[-1] == "red: chose an administrator"


async def test_what_the_end_of_a_round_did_to_me_comes_first_and_is_told_until_i_move(club):
    await club.begin(until="1-activation")
    red, blue = club.people[:2]
    await club.slash(red, "play", move="done")
    closing = await club.slash(blue, "play", move="done")
    for panel in (closing, await club.slash(red, "play")):
        assert len(news(panel)) <= 3
        assert next(line for line in news(panel) if "shift" not in line).startswith("Neglected")
    table = await club.table()
    assert "Neglected" not in "".join(news(await club.type_a_move(club.person_at(table, table.waiting[0]))))


async def test_a_recap_runs_from_my_last_visit_and_stays_until_there_is_newer_news(club):
    await club.begin(4, until="1-intake", classic=True)
    red, blue, _, gold = club.people[:4]
    await club.slash(red, "play", move="ambulance 2")
    first_news = news(await club.slash(gold, "play"))
    assert [line[:19] for line in first_news] == ["red: took ambulance"]

    await club.wait(hours=2)
    stored = (await club.table()).seats[3].row
    panel = await club.slash(gold, "play")
    assert news(panel) == first_news
    await club.press(gold, panel, "?")
    assert news(await club.press(gold, panel, "Back")) == first_news
    assert (await club.table()).seats[3].row == stored

    await club.slash(blue, "play", move="ambulance 3")
    await club.restart()
    for _ in range(2):
        assert [line[:20] for line in news(await club.slash(gold, "play"))] == ["blue: took ambulance"]


async def test_news_adds_up_within_one_visit(club):
    await club.begin(3)
    red, blue, teal = club.people[:3]
    for person in (red, blue):
        await club.finish_turn(person)
        panel = await club.slash(teal, "play")
    assert news(panel) == ["red: chose an administrator", "blue: chose an administrator"]


async def test_what_my_own_move_set_off_is_not_told_again_when_i_come_back_to_newer_news(club):
    await club.begin(until="1-activation")
    red, blue = club.people[:2]
    await club.slash(red, "play", move="done")
    assert "Neglected" in (await club.slash(blue, "play", move="done")).text
    await club.wait(hours=1)
    async with club.bot.host.at((await club.table()).id) as table:
        later = MoveRow(
            table_id=table.id,
            checkpoint=table.row.checkpoint,
            seat=0,
            notation="wave",
            secret=False,
            exposed=False,
            played_at=table.now,
            events=b'[{"text": "waved", "seat": 0}]',
        )
        await log.add(table.tx, later)
    assert news(await club.slash(blue, "play")) == ["red: waved"]


async def test_what_a_plan_played_is_not_told_again_on_a_later_visit(club):
    await club.begin(4, until="1-intake")
    red, blue, teal = club.people[:3]
    await club.slash(blue, "plan", wishes="ambulance 3")
    await club.wait(hours=1)
    await club.slash(red, "play", move="ambulance 2")
    assert "By your plan: took ambulance 3" in (await club.slash(blue, "play")).text
    await club.wait(hours=1)
    await club.slash(teal, "play", move="ambulance 4")
    assert [line[:20] for line in news(await club.slash(blue, "play"))] == ["teal: took ambulance"]


async def test_a_later_step_keeps_my_score_unless_that_makes_it_too_long(club, monkeypatch):
    await club.begin(1, game="clinic", until="1-choose-1")
    red = club.people[0]
    first = await club.slash(red, "play", move="choose build")
    title, select = next(iter(first.selects.items()))
    opener = next(option["value"] for option in select["options"] if ":>" in option["value"])
    later = await club.pick(red, first, title, opener)
    assert "**You: " in later.text

    monkeypatch.setattr("bot.ui.panels.panel.MOST_WORDS", read(later.handle.components).words - 1)
    first = await club.slash(red, "play")
    assert "**You: " in first.text
    assert "**You: " not in (await club.pick(red, first, title, opener)).text


async def test_a_hint_that_no_single_choice_plays_is_in_words_and_can_be_played(club, monkeypatch):
    await club.begin(until="1-intake")
    red = club.people[0]
    monkeypatch.setattr("bot.commands.play.computers.label_of_move", lambda game, view, notation: "")
    hint = await club.slash(red, "hint")
    assert hint.text.splitlines()[2].startswith("**Took ambulance")
    assert news(await club.press(red, hint, "Play it"))[0].startswith("Took ambulance")


def test_a_move_made_of_several_picks_is_named_by_their_labels():
    entries = tuple(Choice(label, move) for label, move in (("Tea", "t"), ("Milk", "m"), ("Tea", "t")))
    game = SimpleNamespace(choices=lambda view, path: Step("", menus=(Menu("Order", entries, pick=2, lead="buy"),)))
    labels = [label_of_move(game, None, move) for move in ("buy t t", "buy m t", "buy m m", "sell t m")]
    assert labels == ["Order: Tea and Tea", "Order: Tea and Milk", "", ""]


async def test_the_question_mark_explains_in_place_and_leads_back_to_the_same_step(club):
    await club.begin(1, game="clinic", until="1-choose-1")
    red = club.people[0]
    panel = await club.slash(red, "play", move="choose build")
    title, select = next(iter(panel.selects.items()))
    opener = next(option for option in select["options"] if ":>" in option["value"])
    await club.pick(red, panel, title, opener["value"])
    step, table = (panel.text, list(panel.buttons), list(panel.selects)), await club.table()
    assert news(panel) == []

    await club.press(red, panel, "?")
    topics = table.game.explain(table.view(0), opener["value"].partition(":>")[2]) or table.game.topics()
    assert (topics[0].title in panel.text, list(panel.buttons)) == (True, ["Back"])
    await club.press(red, panel, "Back")
    assert (panel.text, list(panel.buttons), list(panel.selects)) == step


async def test_hint_is_offered_only_on_my_turn_and_where_hints_are_on(club):
    await club.begin(until="1-intake")
    red, blue = club.people[:2]
    assert "Hint" not in (await club.slash(blue, "play")).buttons
    panel = await club.slash(red, "play")
    labels = list(panel.buttons)
    await club.press(red, panel, "Hint")
    assert (await club.table()).seats[0].row.hinted
    assert (panel.text.splitlines()[2].strip("*") in labels, bool(panel.pictures)) == (True, True)
    assert news(await club.press(red, panel, "Play it"))[0].startswith("Took ambulance")

    earlier = await club.slash(blue, "play")
    await club.slash(red, "game hints", allowed=False)
    assert "Hint" not in (await club.slash(blue, "play")).buttons
    assert "switched off" in (await club.press(blue, earlier, "Hint")).text


async def test_the_board_leads_a_player_back_to_their_panel(club):
    await club.begin(until="1-intake")
    red = club.people[0]
    panel = await club.slash(red, "play")
    board = await club.press(red, panel, "Board")
    await club.press(red, board, "My panel")
    assert board.text == panel.text
    assert "My panel" not in (await club.slash(club.people[4], "board")).buttons


async def test_the_finished_panel_offers_a_review_to_players_only(club, long_thinking):
    await club.begin(1)
    await club.skip_to("8-over")
    assert list((await club.slash(club.people[0], "play")).buttons) == ["Review my game", "Board"]
    assert list((await club.slash(club.people[4], "play")).buttons) == ["Board"]


@pytest.mark.parametrize(
    ("scoreboard", "names", "seat", "line"),
    [
        (Scoreboard((3, 1, 7)), ["Al", "Bo", "*Cy"], 1, r"**You: 1 point** · \*Cy: 7 · Al: 3"),
        (Scoreboard((-2, 4)), ["Al", "Bo"], None, "Bo: 4 · Al: −2"),
        (Scoreboard((9,), 40, "popularity"), ["Al"], 0, "**You: 9** of 40 popularity"),
        (Scoreboard((9,)), ["Al"], None, "**Al: 9 points**"),
        (Scoreboard((5, 5), 30, team=True, remark="1 death"), ["Al", "Bo"], 0, "**Team: 5** of 30 points · 1 death"),
        (None, ["Al"], 0, ""),
    ],
)
def test_my_score_stands_beside_the_others_or_the_target(scoreboard, names, seat, line):
    assert standing_line(scoreboard, names, seat).replace("\N{NO-BREAK SPACE}", " ") == line


def test_a_warning_comes_before_the_choices_that_it_bears_on():
    step = Step("Pick", menus=(Menu("All", (Choice("Go", "go"),), buttons=True),), warnings=("It will hurt.",))
    card = Card()
    add_step(card, step, [], StepSignals(lambda word: Signal("choose", word=word), lambda page: Signal("page")))
    parts = card.view().to_components()
    assert read(parts).text == "⚠️ It will hurt.\nGo"


def test_a_long_step_is_dealt_into_pages_that_leave_room_for_the_footer_and_lose_no_choice():
    step = Step("Pick", menus=(Menu("All", tuple(Choice(f"{number}", f"m{number}") for number in range(120))),))
    signals = StepSignals(lambda word: Signal("choose", word=word), lambda page: Signal("page", word=f"{page}"))
    pages = []
    for page in range(3):
        card = Card()
        assert [button.label for button in add_step(card, step, [], signals, page)] == [f"More ({page + 1} of 3)"]
        parts = walk(card.view().to_components())
        pages.append([option["label"] for part in parts for option in part.get("options", [])])
    assert [len(labels) for labels in pages] == [50, 50, 20]
    assert [label for labels in pages for label in labels] == [f"{number}" for number in range(120)]


def test_a_brief_standing_keeps_the_best_rival():
    line = standing_line(Scoreboard((5, 2, 9, 7)), ["Ann", "Ben", "Cy", "Di"], 0, brief=True)
    assert line.replace("\N{NO-BREAK SPACE}", " ") == "**You: 5 points** · Cy: 9"
