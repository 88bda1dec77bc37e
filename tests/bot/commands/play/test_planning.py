import pytest


async def ambulances(club):
    return [hospital.ambulance for hospital in (await club.table()).state.hospitals]


def starting(card, text):
    return next(label for label in card.buttons if label.startswith(text))


async def test_a_ranking_takes_a_click_a_wish_and_the_first_still_legal_is_played(club):
    await club.begin(3, until="1-intake", classic=True)
    red, blue, *_ = club.people
    invitation = club.posts()[-1]
    assert "**blue** and **teal** can plan ahead" in invitation.text
    card = await club.press(blue, invitation, "Plan ahead")
    for number in "324":
        await club.press(blue, card, starting(card, number))
    await club.restart()
    club.pings()
    await club.slash(red, "play", move="ambulance 3")
    assert (await ambulances(club), club.pings()) == ([3, 2, 0], ["teal"])
    assert "(by plan)" in invitation.text
    assert "By your plan: took ambulance 2" in (await club.take_turn(blue)).text


async def test_a_plan_is_secret_and_can_be_changed_or_dropped(club):
    await club.begin(3, until="1-intake", classic=True)
    red, blue, *_ = club.people

    async def what_red_sees():
        cards = [await club.slash(red, name) for name in ("play", "log", "plan", "game export")]
        return [card.parts for card in cards[:3]], await cards[3].handle.attachments[0].read(), len(club.posts())

    before = str(await what_red_sees())
    await club.slash(blue, "plan", wishes="ambulance 3, else 2, else 4")
    card = await club.slash(blue, "plan", wishes="1 > 4")
    assert [word[:3] for word in card.text.split() if word.startswith("**")] == ["**1", "**4"]
    assert without_links(str(await what_red_sees())) == without_links(before)
    await club.press(blue, card, "Drop plan")
    await club.slash(red, "play", move="ambulance 3")
    assert await ambulances(club) == [3, 0, 0]


def without_links(text):
    """Each upload has an id of its own."""
    return "".join(part.lstrip("0123456789") for part in text.replace("'", "/").split("/"))


async def test_with_no_wish_left_the_player_is_asked_and_the_plan_never_fires_later(club):
    await club.begin(3, until="1-intake", classic=True)
    red, blue, *_ = club.people
    card = await club.slash(blue, "plan", wishes="3")
    club.pings()
    await club.slash(red, "play", move="ambulance 3")
    assert club.pings() == ["blue"]
    assert "none of your wishes was left" in (await club.take_turn(blue)).text
    await club.run_to("2-intake")
    assert "no longer ahead" in (await club.press(blue, card, starting(card, "4"))).text
    await club.run_to("2-improvement")
    assert not any("by plan" in post.text for post in club.posts())


async def test_a_whole_intake_and_improvement_play_from_plans_with_a_picture_after_each_phase(club):
    await club.begin(3, until="1-intake", classic=True)
    red, blue, teal, *_ = club.people
    table = await club.table()
    names = [table.state.box.name(key) for key in table.state.offer]
    for person in (blue, teal):
        await club.slash(person, "plan", wishes="1, 2")
    for person in (red, blue, teal):
        await club.slash(person, "plan", wishes=", else ".join(f"the {name.replace(',', '')}" for name in names))
    posts = len(club.posts())
    club.pings()
    await club.slash(red, "play", move="ambulance 4")
    assert [hospital.improvements[0] for hospital in (await club.table()).state.hospitals] == [
        table.state.offer[n] for n in (2, 0, 1)
    ]
    assert [len(post.pictures) for post in club.posts()[posts:]] == [1, 1]
    assert club.pings() == ["blue", "teal"]


async def test_right_after_done_the_next_round_can_be_planned(club):
    await club.begin(3, until="1-activation", classic=True)
    table = await club.table()
    planner = club.people[table.state.first]
    card = await club.press(planner, await club.slash(planner, "play", move="done"), "Plan ahead")
    assert ("Round 2's ambulance" in card.text, "Ambulance 1 (sickest)" in card.buttons) == (True, False)
    await club.press(planner, card, "Ambulance 4 (healthiest)")
    await club.run_to("2-intake")
    assert (await ambulances(club))[table.state.first] == 4


async def test_only_those_who_asked_are_pinged_to_plan_and_once_a_round(club):
    await club.slash(club.people[3], "reminders", invitations=True)
    await club.begin(4, until="1-loading", classic=True)
    await club.run_to("1-intake")
    await club.run_to("1-activation")
    await club.run_to("2-loading")
    club.pings()
    table = await club.table()
    arranger = club.person_at(table, table.waiting[0])
    eager, first = club.people[(table.state.first + 2) % 4], club.people[table.state.first]
    await club.slash(club.people[3], "reminders", invitations=False)
    await club.slash(eager, "reminders", invitations=True)
    await club.finish_turn(arranger)
    assert club.pings() == [first.name, eager.name]
    await club.run_to("2-improvement")
    assert club.pings().count(eager.name) == 1


@pytest.mark.parametrize("opted_in", [False, True])
async def test_standing_preferences_answer_only_for_those_who_set_them(club, opted_in):
    for person in club.people[:2] if opted_in else ():
        card = await club.slash(person, "preferences")
        await club.pick(person, card, "Tied dice", "Tied dice: mix each ambulance's colours")
        await club.pick(person, card, "The third card", "The third card: always a specialist")
    await club.begin(until="3-intake", classic=True)
    story = "\n".join(post.text for post in club.posts())
    assert story.count("(by preference)") == opted_in * (story.lower().count("loaded ambulance") + 3)
    assert "loaded ambulance" in story.lower()
