from importlib.resources import files


async def test_the_whole_policy_can_be_read_however_long_it_is(club):
    red = club.people[0]
    card = await club.press(red, await club.slash(red, "privacy"), "Policy")
    shown = card.text
    while not card.buttons["Next"].get("disabled"):
        shown += (await club.press(red, card, "Next")).text
    policy = files("bot").joinpath("privacy.md").read_text("utf-8")
    assert [line for line in policy.splitlines() if line not in shown] == []
