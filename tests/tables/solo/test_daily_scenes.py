"""A daily shows its own target and no other, and nothing of the rounds that its player did not see."""

import re

import pytest
from msgspec.structs import replace

from games import CATALOG
from render.canvas import Canvas
from render.picture import Player
from storage.solo.challenges import TryRow
from tables.solo.challenges.calendar import Challenge
from tables.solo.challenges.deals import Deal
from tables.solo.challenges.scenes import scene_of, topics_of
from tables.solo.challenges.tries import Try
from tests.bot.deals import known_deal

TARGET = 777
ANY_TARGET = re.compile(r"(?:Target:|Reach|at least|needs|\d+ of) (\d+)(?= Reputation| points| Hospitalized|$)", re.M)


def first_try(key, weekly=False):
    game, row = CATALOG[key], replace(known_deal(key), target=TARGET)
    deal = Deal(Challenge(weekly, 0), game, game.components, row)
    return Try(deal, TryRow(user_id=1, challenge_id=0, revision=0, state=row.state, checkpoint=row.state))


def words_and_lettering(attempt, monkeypatch):
    scene = scene_of(attempt, Player("red"))
    lines = [*scene.step.facts, *(topic.text for topic in topics_of(attempt, ""))]
    write = Canvas.text

    def note(canvas, text, *more, **options):
        lines.append(text)
        return write(canvas, text, *more, **options)

    monkeypatch.setattr(Canvas, "text", note)
    for picture in scene.pictures:
        lines += picture.lines
        picture.png()
    return "\n".join(lines)


@pytest.mark.parametrize("key", CATALOG)
def test_a_daily_names_no_target_but_its_own(key, monkeypatch):
    words = words_and_lettering(first_try(key), monkeypatch)
    own_target = set() if key == "dice-hospital" else {str(TARGET)}
    assert set(ANY_TARGET.findall(words)) == own_target
    assert not re.search(r"medal|Objective|Very Hard|Registrar|^Hospitalized$", words, re.M)
    if key == "rush-md":
        assert re.search(rf"/{TARGET}\nReputation\n\d+\nMedical Points", words)


@pytest.mark.parametrize("key", ["clinic", "rush-md"])
def test_a_weekly_keeps_the_games_own_target(key, monkeypatch):
    targets = ANY_TARGET.findall(words_and_lettering(first_try(key, weekly=True), monkeypatch))
    assert targets
    assert str(TARGET) not in targets


@pytest.mark.parametrize("key", CATALOG)
def test_a_daily_opens_with_one_picture(key):
    assert len(scene_of(first_try(key), Player("red")).step_pictures) == 1


def test_a_daily_explains_medical_points_and_leaves_out_the_computers_mistakes():
    scene = scene_of(first_try("rush-md"), Player("red"))
    assert scene.step.facts[0] == "Mistakes cost Medical Points (MP)."
    assert "report" not in [picture.subject for picture in scene.pictures]
