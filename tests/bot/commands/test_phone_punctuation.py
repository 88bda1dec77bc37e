async def test_a_line_of_moves_a_table_and_a_plan_may_be_in_a_phones_quotes(club):
    red, blue, *_ = club.people
    await club.begin(2, until="1-intake")
    move = (await club.suggest(red, "play", "move", ""))[0]
    assert "use /undo" in (await club.slash(red, "play", move="Undo.")).text
    assert (await club.slash(blue, "plan", wishes="„1, 2“.")).text == (
        await club.slash(blue, "plan", wishes="1, 2")
    ).text
    revision = (await club.table()).seats[0].revision
    await club.slash(red, "play", club.channel, move=f"„{move};“", table="„1“.")
    assert (await club.table()).seats[0].revision > revision
