from unittest.mock import patch

import pytest

from bench.stand_in.server import NONCE_WINDOW, Message
from engine import Event
from tables.posts import TurnPost

pytest.importorskip("resource", reason="the benchmark fills the disk with a Unix limit")

from bench.faults.broken_bot import BREAKS
from bench.faults.sabotages import SABOTAGES
from bench.faults.scene import has_a_repeat, once_each
from bench.faults.story_check import check_story


@pytest.mark.parametrize(
    ("messages", "faults"),
    [
        (["**red** passed\n**blue** hired"], []),
        (["**red** passed"], ["the story lacks a turn: hired"]),
        (["**red** passed\n**blue** hired", "**blue** hired"], ["the story tells a turn twice: hired"]),
        (["**red** passed\n**blue** hired ×2"], ["the story tells a turn twice: hired"]),
    ],
)
def test_a_turn_that_an_edit_lost_or_doubled_is_noticed(messages, faults):
    owed = [TurnPost(events=[Event("passed", 0)]), TurnPost(events=[Event("hired", 1)])]
    assert list(check_story(owed, messages)) == faults


@pytest.mark.parametrize(
    ("nonce", "seconds_later", "is_a_repeat"), [("a", 1, True), ("b", 1, False), ("a", NONCE_WINDOW + 1, False)]
)
def test_a_post_is_a_repeat_only_while_discord_knows_its_nonce(nonce, seconds_later, is_a_repeat):
    assert has_a_repeat([Message(1, "a", "", 0, 0), Message(2, nonce, "", 0, seconds_later)]) == is_a_repeat


def test_whatever_did_not_happen_once_is_lost_or_doubled():
    assert once_each("a ping", [1, 0, 1, 3]) == ["a ping was lost", "a ping was doubled"]


def test_each_break_is_tried_and_still_finds_what_it_breaks():
    assert {name for sabotage in SABOTAGES for name in sabotage.breaks} == set(BREAKS)
    for make_break in BREAKS.values():
        try:
            make_break()
        finally:
            patch.stopall()
