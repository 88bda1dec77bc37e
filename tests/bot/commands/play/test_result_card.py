"""Where a finished game's result card is shown."""

from tables.exports.replays import import_file, import_slide
from tables.exports.stored_games import file_of, read_stored_game

TITLE = "Dice Hospital · Result"


async def test_the_board_the_replay_and_an_import_open_with_the_card_only_at_the_end(club):
    await club.begin(1, until="2-intake")
    red = club.people[0]
    assert not any(alt.startswith(TITLE) for alt in (await club.slash(red, "board")).pictures)
    await club.run_to("8-over")

    board = await club.slash(red, "board")
    card = board.pictures[0]
    assert card.startswith(TITLE)
    assert "After each round" in (await club.press(red, board, "As text")).text

    replay = await club.slash(red, "game replay")
    assert card not in replay.pictures
    assert (await club.press(red, replay, "Last")).pictures[0] == card

    host = club.bot.host
    async with host.at((await club.table()).id) as table:
        stored = await read_stored_game(table)
    import_id = await import_file(host, red.id, file_of(stored))
    assert (await import_slide(host, red.id, import_id, 999)).pictures[0].alt == card
    assert (await import_slide(host, red.id, import_id, 1)).pictures[0].alt != card
