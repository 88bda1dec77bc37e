"""Planning a turn of Clinic step by step, through the real bot."""


async def both_build(club):
    """Return blue's first step. Red builds first."""
    await club.begin(2, game="clinic", until="1-choose-1")
    red, blue, *_ = club.people
    await club.slash(red, "play", move="build")
    return await club.slash(blue, "play", move="build")


async def build_first_place(club, person, card, piece):
    entry = next(one for one in card.selects["Piece by piece"]["options"] if one["label"].startswith(piece))
    card = await club.pick(person, card, "Piece by piece", entry["label"])
    return await club.pick(person, card, "Where", card.selects["Where"]["options"][0]["label"])


async def test_a_build_is_planned_with_a_second_wish_and_then_the_next_choice(club):
    red, blue, *_ = club.people
    card = await both_build(club)
    before = (await club.table()).row.state
    card = await club.press(blue, await build_first_place(club, blue, card, "Cardiology"), "Done")
    assert "If the cardiology hub is gone" in card.text
    assert not any("Cardiology" in entry["label"] for entry in card.selects["Piece by piece"]["options"])
    card = await club.press(blue, card, "Build nothing")
    assert "Round 1, choice 2" in card.text
    await club.press(blue, card, "Hire staff")
    assert (await club.table()).row.state == before

    await club.slash(red, "play", move="done")
    table = await club.table()
    assert "cardiology" in table.state.clinics[1].modules.values()
    assert (table.game.phase(table.state), table.waiting) == ("1-choose-2", [0])


async def test_a_step_can_be_explained_and_undone_and_a_stale_one_adds_nothing(club):
    blue = club.people[1]
    first = await both_build(club)
    elsewhere = await club.slash(blue, "plan")
    card = await build_first_place(club, blue, first, "Garden")
    assert "earlier step" in (await club.press(blue, elsewhere, "Build nothing")).text
    card = await club.press(blue, await club.press(blue, card, "?"), "Back")
    assert "Built garden" in card.text
    card = await club.press(blue, card, "Undo")
    assert "Built garden" not in card.text
    assert "Ask on my turn" in card.buttons


async def test_an_unfinished_plan_is_not_played(club):
    red, blue, *_ = club.people
    card = await both_build(club)
    gardens = (await club.table()).state.clinics[1].gardens
    card = await build_first_place(club, blue, card, "Garden")
    await club.slash(red, "play", move="done")
    assert "Your turn has come" in (await club.press(blue, card, "Done")).text
    table = await club.table()
    assert (table.waiting, table.state.clinics[1].gardens) == ([1], gardens)


async def test_no_control_of_a_planned_turn_changes_the_game(club):
    blue = club.people[1]
    card = await both_build(club)
    before = (await club.table()).row.state
    for _ in range(15):
        ways = [(label,) for label, button in card.buttons.items() if ":step" in button["custom_id"]]
        ways += [(title, club.random.choice(select["options"])["value"]) for title, select in card.selects.items()]
        if not ways:
            break
        way = club.random.choice(ways)
        card = await (club.press if len(way) == 1 else club.pick)(blue, card, *way)
        assert "⛔" not in card.text
    assert (await club.table()).row.state == before
