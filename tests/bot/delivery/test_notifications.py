"""What reaches a phone. The club's own rules hold every other test's messages to the same."""

from bench.stand_in import quirks
from bot.ui.controls import Button, Signal
from engine import Event
from games import CATALOG
from tables.posts import TurnPost


def notified(club):
    """Return the words that each person's phone has shown, and forget them."""
    names = {person.id: person.name for person in club.people}
    posts = [one.json for one in club.env.http_requests if one.method == "POST" and one.path.endswith("/messages")]
    new, club.notified = posts[getattr(club, "notified", 0) :], len(posts)
    return {names[user]: quirks.notification(post).split("\n")[0] for post in new for user in quirks.pinged(post)}


async def test_turns_invitations_reminders_and_dms_say_the_game_and_the_decision(club):
    red, blue, *_ = club.people
    await club.slash(blue, "reminders", invitations=True)
    await club.begin(3, until="1-intake", classic=True)
    assert notified(club)["blue"].startswith("Dice Hospital #1: Take an ambulance / Plan ahead")
    post = club.posts()[-1]
    assert (len(post.pictures) > 0, "Take turn" in post.buttons, bool(post.content)) == (True, True, True)

    await club.slash(blue, "reminders", dms=True)
    await club.type_a_move(red)
    assert notified(club) == {"blue": "Dice Hospital #1: Take an ambulance"}
    await club.wait(hours=25)
    assert notified(club) == {"blue": "Dice Hospital #1: Take an ambulance"}
    panel = await club.press(blue.user, club.posts(blue.user.dm_channel)[-1], "Take turn")
    assert (panel.private, "### Take an ambulance" in panel.text) == (True, True)


async def test_decisions_too_long_to_share_a_notification_are_sent_apart(club, monkeypatch):
    prompts = ["Give your starting patients their values", "Keep one of these two administrators"]
    await club.begin(until="1-activation")
    await club.slash(club.people[0], "game pause")
    monkeypatch.setattr(CATALOG["dice-hospital"], "prompt", lambda view: prompts[view.seat])
    await club.slash(club.people[0], "game resume")
    assert notified(club) == {"red": f"Dice Hospital #1: {prompts[0]}", "blue": f"Dice Hospital #1: {prompts[1]}"}
    assert all("Take turn" in post.buttons for post in club.posts()[-2:])


async def test_a_story_too_long_for_a_ping_goes_ahead_of_it_whole(club):
    await club.begin(until="1-intake")
    before = len(club.posts())
    lines = [f"Line {number} of the story {'ж' * 40}" for number in range(100)]
    async with club.bot.host.at(1) as table:
        pings = {0: table.seats[0].revision}
        table.posts.append(TurnPost(events=[Event(line) for line in lines], waiting=[0], pings=pings))
    await club.bot.dispatcher.finished(1, 30)
    posts = club.posts()[before:]
    assert [line for post in posts for line in post.text.splitlines() if line.startswith("Line")] == lines
    assert [bool(post.content) for post in posts] == [False] * (len(posts) - 1) + [True]


async def test_a_button_on_a_ping_never_replaces_the_ping(club, monkeypatch):
    monkeypatch.setattr("bot.delivery.posts.post_buttons", lambda *_: [Button("Panel", Signal("choose", 1, word=">"))])
    await club.begin(until="1-intake")
    ping = club.posts()[-1]
    before = ping.content
    panel = await club.press(club.people[0], ping, "Panel")
    assert (panel.private, "Take an ambulance" in panel.text, ping.content) == (True, True, before)
