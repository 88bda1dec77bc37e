import re

import pytest

from tests.bot.conftest import without_a_worker


@pytest.fixture(autouse=True)
def thinking_without_a_worker(monkeypatch):
    monkeypatch.setattr("tables.workers.Workers.run", lambda workers, work: without_a_worker(None, 0, work))


async def test_the_result_post_offers_a_private_review_of_my_three_costliest_decisions(club, long_thinking):
    red, blue = club.people[:2]
    await club.begin(1)
    assert "is not over yet" in (await club.slash(red, "review")).text
    await club.skip_to("8-over")

    review = await club.press(red, club.posts()[-1], "Review my game")
    assert review.private
    costs = [int(cost) for cost in re.findall(r"### Mistake \d cost about (\d+) point", review.text)]
    assert len(costs) == 3
    assert costs == sorted(costs, reverse=True)
    assert [review.text.count(label) for label in ("**You:**", "**The hard player:**", "**Why:**")] == [3, 3, 3]
    assert "estimates" in review.text
    assert review.pictures[0].startswith("Score if the game ended then")
    assert len(review.pictures) >= 4
    assert "Reviewing Dice Hospital" in str(club.env.http_requests)

    assert "You made no move" in (await club.press(blue, club.posts()[-1], "Review my game")).text
    assert "no finished game" in (await club.slash(blue, "review", club.channel)).text
