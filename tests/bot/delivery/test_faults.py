"""The faults that have hit other hosts, each tried through the real bot."""

import pytest

from bot.delivery.table_tasks import RETRY_SECONDS
from bot.ui import limits
from bot.ui.card import Card
from bot.ui.text import plain
from engine import Choice, Menu, Step
from games import CATALOG
from render.picture import Picture
from tables.notify import delivery
from tests.bot.discord_rules import check_message

REPLIES = "/webhooks/*/messages/@original"


async def workers_placed(club):
    return len((await club.table()).state.hospitals[0].placed)


async def place_first(club, panel):
    select = next(iter(panel.selects.values()))
    await club.people[0].select(panel.handle, [select["options"][0]["value"]], custom_id=select["custom_id"])


async def test_a_stale_control_plays_nothing_and_redraws(club):
    await club.begin(until="1-activation")
    first, second = await club.take_turn(club.people[0]), await club.take_turn(club.people[0])
    await place_first(club, first)
    await place_first(club, second)
    assert "earlier position" in second.text
    assert "Place Nurse (2 left)" in second.selects
    assert second.selects == first.selects


async def test_after_a_lost_reply_the_next_click_shows_the_true_position(club):
    await club.begin(until="1-activation")
    panel = await club.take_turn(club.people[0])
    club.env.inject_error("PATCH", REPLIES, status=503)
    await place_first(club, panel)
    assert (await workers_placed(club), "Undo" in panel.buttons) == (1, False)
    await place_first(club, panel)
    assert (await workers_placed(club), "Undo" in panel.buttons) == (1, True)


async def test_a_command_that_discord_gave_up_on_is_not_played(club):
    await club.begin(until="1-intake")
    club.env.inject_error("POST", "/interactions/*/callback", status=404, code=10062)
    await club.people[0].slash(club.thread, "play", move="ambulance 2")
    assert (await club.table()).waiting == [0]


@pytest.mark.parametrize("restart", [False, True])
async def test_controls_work_after_a_week_with_or_without_a_restart(club, restart):
    await club.begin(until="1-activation")
    panel = await club.take_turn(club.people[0])
    await club.slash(club.people[0], "game new", game="dice-hospital")
    await club.env.advance_time(7 * 86400)
    if restart:
        await club.restart()
    await place_first(club, panel)
    assert await workers_placed(club) == 1


async def test_posts_wait_out_an_outage_and_a_restart_then_arrive_in_order(club):
    await club.begin(until="1-intake")
    before = len(club.posts())
    club.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await club.run_to("1-improvement")
    await club.restart()
    assert len(club.posts()) == before
    club.env.backend.faults.clear()
    await club.env.advance_time(RETRY_SECONDS[0])
    intake, *later = club.posts()[before - 1 :]
    assert intake.text.index("**red** took ambulance") < intake.text.index("**blue** took ambulance")
    assert ["Improvement" in post.text for post in later] == [True]


async def test_a_post_sent_just_before_a_crash_is_not_doubled(club, monkeypatch):
    await club.begin(until="1-intake", classic=True)
    club.pings()

    async def crash(*_):
        raise OSError("power cut")

    with monkeypatch.context() as patch:
        patch.setattr(delivery, "delivered", crash)
        await club.type_a_move(club.people[0])
    await club.restart()
    assert club.pings() == ["blue"]


async def test_a_post_whose_answer_was_lost_is_not_doubled(club):
    await club.begin(until="1-intake", classic=True)
    club.pings()
    club.rules.lose_next_answer = True
    await club.type_a_move(club.people[0])
    await club.wait(hours=1)
    assert club.pings() == ["blue"]


async def test_a_post_that_automod_blocks_goes_without_its_words_and_still_pings(club):
    await club.begin(until="1-intake", classic=True)
    club.pings()
    club.env.inject_error("POST", "/channels/*/messages", status=400, code=200000)
    await club.type_a_move(club.people[0])
    assert (club.pings(), "red" in club.posts()[-1].text) == (["blue"], False)


async def test_a_thread_that_could_not_be_made_is_made_later(club):
    club.env.inject_error("POST", "/channels/*/threads", status=500)
    await club.slash(club.people[0], "game new", game="dice-hospital", seats=1)
    assert club.channel.threads == []
    await club.restart()
    assert club.posts(club.channel.threads[0])


async def test_a_picture_that_cannot_be_drawn_gives_its_text(club, monkeypatch, faults):
    monkeypatch.setattr(Picture, "png", lambda self: 1 / 0)
    await club.begin(1)
    assert (club.posts()[0].pictures, "Beds 0/12" in club.posts()[0].text) == ([], True)
    assert len(faults.take()) == 1


async def test_a_bug_gets_a_reference_that_is_in_the_log(club, monkeypatch, faults):
    await club.begin()
    monkeypatch.setattr(CATALOG["dice-hospital"], "choices", lambda *_: 1 / 0)
    answer = await club.take_turn(club.people[0])
    assert answer.text.split()[-1] in faults.take()[0]


async def test_a_step_of_any_width_fits_and_every_choice_can_be_reached(club, monkeypatch):
    await club.begin()
    choices = [Choice(f"{number} " + "long " * 40, f"move {number}", "detail " * 40) for number in range(700)]
    menus = (Menu("t" * 200, tuple(choices[:600])), Menu("b", tuple(choices[600:690]), buttons=True))
    step = Step("p" * 3000, ("f" * 3000,) * 3, menus, ("w" * 3000,), tuple(choices[690:]), ("table",))
    monkeypatch.setattr(CATALOG["dice-hospital"], "choices", lambda *_: step)
    panel, reached = await club.take_turn(club.people[0]), set()
    pages = int(next(label for label in panel.buttons if label.startswith("More")).split()[-1].rstrip(")"))
    for _ in range(pages):
        reached |= {
            one["label"].split()[0] for part in panel.parts for one in part.get("options", [part]) if "label" in one
        }
        await club.press(club.people[0], panel, next(label for label in panel.buttons if label.startswith("More")))
    assert reached >= {str(number) for number in range(700)}


async def test_long_text_is_cut_to_fit_and_short_text_beside_it_is_kept():
    card = Card("🎲" * 5000)
    card.text("Waiting for <@1>")
    body = {"components": card.view().to_components()}
    check_message(body)
    assert "Waiting for <@1>" in str(body)
    assert limits.pages(["a" * 6, "b" * 3, "c" * 4], 10) == ["aaaaaa\nbbb", "cccc"]


@pytest.mark.parametrize(
    ("text", "safe"),
    [
        ("@everyone <@1> <#2> <t:3>", "@\u200beveryone <\u200b@\u200b1> <\u200b#2> <\u200bt:3>"),
        ("**a** _b_ ||c|| `d` ~~e~~", r"\*\*a\*\* \_b\_ \|\|c\|\| \`d\` \~\~e\~\~"),
        ("[a](https://b.example/c)", "\\[a\\](https:\u200b//b.\u200bexample/c)"),
        ("# a\n> b\n-# c\n1. d", "\\# a\n\\> b\n\\-# c\n1\\. d"),
        ("a\u202eb\x00\\", "ab\\\\"),
    ],
)
def test_text_cannot_ping_format_or_link(text, safe):
    assert plain(text) == safe


async def test_a_hostile_name_stays_text_in_every_message(club):
    club.people[1] = club.member("x", nick="@everyone **{0}'); DROP <#1>")
    await club.begin(until="1-improvement")
    for name in ("play", "log"):
        await club.slash(club.people[0], name)
    await club.slash(club.people[0], "board", text=True)
    refusal = await club.slash(club.people[1], "play", move="@everyone")
    texts = [refusal.text] + [str(part) for one in club.env.http_requests for part in _texts(one.json)]
    assert any("DROP" in text for text in texts)
    assert not any(live in text for text in texts for live in ("@everyone", "<#1>", " **{0}"))


def _texts(body):
    if isinstance(body, dict):
        yield from filter(None, [body.get("content")])
        body = list(body.values())
    for part in body if isinstance(body, list) else ():
        yield from _texts(part)
