"""A table shares one view of a state among all who ask, so a move or another seat must get a new one."""

from tables.play.recording import record


async def test_a_view_follows_the_state_and_the_seat_and_an_earlier_one_stays_as_it_was(parlour):
    await parlour.begin(classic=True)
    async with parlour.at() as table:
        game, seat = table.game, table.waiting[0]
        before = table.view(seat)
        saved = game.dump_view(before)

        await record(table, seat, str(game.moves(table.state, seat)[0]))

        assert game.dump_view(table.view(seat)) != saved
        for viewer in (seat, None, 1 - seat):
            assert table.view(viewer) == game.view(table.state, viewer)
        assert game.dump_view(before) == saved
