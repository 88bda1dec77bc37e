import pytest

from games import CATALOG


async def test_an_illegal_move_gets_the_rule_and_the_figures_privately(club):
    await club.begin(until="1-intake")
    posts, refusal = len(club.posts()), await club.slash(club.people[0], "play", move="ambulance 1")
    assert (refusal.private, len(club.posts())) == (True, posts)
    assert refusal.text == "The first player may not take ambulance 1. You may take 2 or 3."


async def test_a_spectator_can_look_but_not_act(club):
    await club.begin(until="1-intake")
    grey = club.people[4]
    panel = await club.take_turn(grey)
    assert (list(panel.buttons), "You are watching" in panel.text) == (["Refresh", "Board"], True)
    assert len((await club.press(grey, panel, "Board")).pictures) == 4
    assert "starts with" in (await club.slash(grey, "log")).text
    assert await club.suggest(grey, "play", "move", "") == []
    for name, options in (("play", {"move": "ambulance 2"}), ("undo", {})):
        assert "no seat" in (await club.slash(grey, name, **options)).text


async def test_undo_works_from_the_panel_and_as_a_command(club):
    await club.begin(until="1-intake")
    red = club.people[0]
    panel = await club.press(red, await club.slash(red, "play", move="ambulance 2"), "Undo")
    assert "### Take an ambulance" in panel.text
    await club.slash(red, "play", move="ambulance 3")
    assert "Took back ambulance 3" in (await club.slash(red, "undo")).text
    assert "no move to take back" in (await club.slash(red, "undo")).text


async def test_the_board_has_a_text_form_and_the_log_turns_its_pages(club):
    await club.begin(until="3-intake")
    red = club.people[0]
    board = await club.press(red, await club.slash(red, "board"), "As text")
    assert ("Ambulance 1" in board.text, board.pictures) == (True, [])
    log = await club.slash(red, "log")
    assert "Round 3" in log.text
    while not log.buttons["Previous"]["disabled"]:
        await club.press(red, log, "Previous")
    assert "`start " in log.text


async def test_commands_beside_the_thread_reach_a_players_only_table(club):
    await club.begin()
    assert (await club.slash(club.people[0], "play", club.channel)).pictures
    assert "no game here" in (await club.slash(club.people[4], "play", club.channel)).text


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("ENT", "Ear, Nose"),
        ("surgen", "heals a red, you may use the bonus: +1 to it again"),
        ("anesthesia", "three reds of one value"),
        ("neglect", "falls by 1"),
        ("", "Overview"),
        ("poor taste", "Your dog starts outside"),
        ("zzz", "no rule about"),
    ],
)
async def test_rules_are_found_as_typed(club, typed, found):
    assert found in (await club.slash(club.people[0], "rules", topic=typed)).text


async def test_every_rule_can_be_browsed_to(club):
    red = club.people[0]
    card, titles = await club.slash(red, "rules"), []
    for kind, select in card.selects.items():
        for option in select["options"]:
            titles.append((await club.pick(red, card, kind, option["label"])).text.splitlines()[0])
    assert sorted(titles) == sorted(f"### {topic.title}" for topic in CATALOG["dice-hospital"].topics())
    assert await club.suggest(red, "rules", "topic", "cardio") == ["Cardiology", "Cardiologist"]
