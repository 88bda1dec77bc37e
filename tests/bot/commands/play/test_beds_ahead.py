from games.dice_hospital.patients import in_notation, in_order
from tests.games.dice_hospital.ward import dice


async def test_beds_are_given_up_ahead_in_the_visit_that_ranks_the_ambulance(club):
    await club.begin(2, until="1-intake")
    red, blue, *_ = club.people
    async with club.bot.host.at((await club.table()).id) as table:
        table.state.hospitals[1].beds = in_order(dice("R1 R1 Y1 Y2 Y3 Y4 G2 G3 G4 G5 R6"))
        table.row.state = table.game.dump(table.state)
    newcomers = table.state.ambulances[0]

    card = await club.press(blue, club.posts()[-1], "Rank picks")
    for number in "12":
        await club.press(blue, card, next(label for label in card.buttons if label.startswith(number)))
    assert "Who gives up a bed" in card.text
    assert "You are 2 beds short" in card.text
    await club.press(blue, card, "G2 dies")
    await club.press(blue, card, "R1 dies, up to 2")
    assert "Round 1's improvement" in card.text

    await club.slash(red, "play", move="ambulance 3")
    hospital = (await club.table()).state.hospitals[1]
    assert in_notation(hospital.beds) == in_notation(in_order([*dice("R1 Y1 Y2 Y3 Y4 G3 G4 G5 R6"), *newcomers]))
    told = (await club.press(blue, await club.take_turn(blue), "Played for you")).text
    for deed in ("took ambulance 1", "no bed for G2", "no bed for R1"):
        assert deed in told
