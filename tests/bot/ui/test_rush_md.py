"""Rush M.D. through the real bot. The steady player decides, and puzzles are read from the panel's text."""

import json

from engine import Event
from games.rush_md.icu.components import IcuChart, icu_card
from games.rush_md.players.care import procedure_moves
from games.rush_md.players.steady import steady_move
from tables.posts import TurnPost
from tests.bot.ui.test_clinic import controls
from tests.games.rush_md.hospital import GAME, Hospital
from tests.games.rush_md.reader import Reader
from tests.games.test_conformance import offered

BOTH = "icu maternity dental"


async def use(club, person, panel, word):
    ways = dict(controls(panel))
    if word not in ways:
        table = await club.table()
        view = table.view(table.seat_of(person.id))
        paths = [sent.removeprefix(">") for sent in ways if sent.startswith(">")]
        path = next(path for path in paths if path and word in offered(table.game, view, path))
        await use(club, person, panel, f">{path}")
        ways = dict(controls(panel))
    await (club.press if len(ways[word]) == 1 else club.pick)(person, panel, *ways[word])
    assert "⛔" not in panel.text


async def solve(club, person, panel, reader):
    await club.press(person, panel, "As text")
    heading, *lines = panel.text.replace("\\", "").partition("### ")[2].splitlines()
    title = heading.partition(" for #")[0]
    answer = reader.answers(title, [line for line in lines if not line.startswith(("-#", "⏳", "⚠️"))])[0]
    if ticking := next((name for name in panel.selects if name.startswith("Tick")), None):
        await club.pick(person, panel, ticking, *answer.title().split())
    else:
        await use(club, person, panel, f"answer {answer}")
    return title


async def test_a_game_is_won_by_controls_alone_with_puzzles_solved_from_their_text(club):
    red, reader, solved = club.people[0], Reader(), set()
    await club.begin(1, f"{BOTH} difficulty=easy department=expanded", game="rush-md")
    panel = await club.take_turn(red)
    while (table := await club.table()).waiting:
        if table.view(0).puzzle:
            solved.add(await solve(club, red, panel, reader))
        else:
            await use(club, red, panel, str(steady_move(table.view(0), 0).move))
    story = "\n".join(post.text for post in club.posts())
    assert f"🏆 **{table.names[0]}** wins" in club.posts()[-1].text
    assert len(solved) >= 5
    assert "missed at" not in story
    assert all(f"Evaluation of round {number}" in story for number in range(1, 5))
    # A solo game has a message for each round.
    assert sum(bool(post.pictures) for post in club.posts()[:-1]) == 4


async def test_a_team_that_admits_and_leaves_loses_and_each_minute_is_one_post(club, real_pictures):
    red, blue, *_ = club.people
    await club.begin(2, BOTH, game="rush-md")
    for _ in range(3):
        await club.slash(red, "play", move="admit HHH")
    posts = len(club.posts())
    await club.slash(red, "play", move="pass round")
    assert (len(club.posts()), "**red** admitted" in club.posts()[-1].text) == (posts, True)
    await club.slash(blue, "play", move="pass round")
    assert "The team loses" in club.posts()[-1].text
    assert "ran out of Medical Points" in club.posts()[-1].text
    assert "died: lacked" in club.posts()[-1].text


async def test_a_puzzle_shows_only_to_its_solver_and_no_answer_reaches_the_log_or_an_export(club):
    red, blue, *_ = club.people
    await club.begin(2, game="rush-md")
    await club.slash(red, "play", move="admit H")
    for _ in range(2):
        view = (await club.table()).view(0)
        await club.slash(red, "play", move=str(procedure_moves(view, view.patients[1])[0]))
    assert (await club.table()).view(0).puzzle
    puzzle = (await club.take_turn(red)).pictures[0]
    assert puzzle not in (await club.slash(blue, "board")).pictures
    await club.type_a_move(red)
    assert "answer" in (await club.slash(red, "log")).text
    assert "answer" not in (await club.slash(blue, "log")).text
    export = await (await club.slash(red, "game export")).handle.attachments[0].read()
    frames = json.loads(export)["record"]["frames"]
    assert ([frame["view"]["puzzle"] for frame in frames], frames[-1]["moves"][-1]["move"]) == ([None, None], None)


async def arranged(club, hospital):
    async with club.bot.host.at(1) as table:
        table.row.state = table.game.dump(hospital.state)


def with_shipped_cards(*patients, **more):
    """A hospital whose patients are the first shipped card of their decks, as a real table needs."""
    hospital = Hospital(*patients, **more)
    for number, patient in hospital.state.patients.items():
        cards = GAME.open_box().decks[patient.card.split("/")[0]]
        hospital.state.change(number, card=cards[0])
    hospital.state.box = GAME.open_box()
    fresh = GAME.start(hospital.state.seats, hospital.state.options)
    hospital.state.decks, hospital.state.piles = fresh.decks, fresh.piles
    return hospital


async def test_the_board_never_shows_a_puzzle_in_pictures_or_in_words(club):
    red = club.people[0]
    await club.begin(1, game="rush-md")
    hospital = with_shipped_cards("hospitalized/bare@A1")
    fever = next(card for card, face in hospital.state.box.cards.items() if face.signs == ("infection",))
    hospital.state.change(1, card=fever)
    await arranged(club, hospital.play("cultures 1"))
    assert "bacillus" in str((await club.take_turn(red)).pictures)
    pictures, words = (await club.slash(red, "board")).pictures, (await club.slash(red, "board", text=True)).text
    assert "Free beds: A2" in str(pictures)
    assert "Free beds: A2" in words
    assert "bacillus" not in str(pictures) + words


async def test_whoever_ends_the_round_chooses_the_ward_in_their_panel_and_nobody_is_pinged_for_it(club):
    red, blue, *_ = club.people
    await club.begin(2, "icu", game="rush-md")
    hospital = with_shipped_cards("icu/arrest@ICU1", seats=2, icu=True)
    catching = next(card for card in hospital.state.box.decks["icu"] if hospital.state.box.cards[card].contagious)
    pids = icu_card(hospital.state, hospital.state.change(1, card=catching)).pids
    hospital.state.set_chart(1, IcuChart(pids=pids, stabilized=True, stability_token=True))
    await arranged(club, hospital)
    await club.slash(red, "play", move="pass round")
    posts = len(club.posts())
    panel = await club.slash(blue, "play", move="pass round")
    assert "Which ward does" in panel.text
    assert not [post for post in club.posts()[posts:] if "<@" in post.text]
    await use(club, blue, panel, "transfer #1 B")
    state = (await club.table()).state
    assert (state.round, state.patients[1].bed, state.has_epidemic("B")) == (2, "B1", True)
    assert "Evaluation of round 1" in "".join(post.text for post in club.posts()[posts:])


async def test_a_story_too_long_for_one_message_loses_no_line(club):
    await club.begin(1, game="rush-md")
    async with club.bot.host.at(1) as table:
        table.posts.append(TurnPost(events=[Event(f"Line {number} " + "long " * 20) for number in range(90)]))
    await club.restart()
    story = "\n".join(post.text for post in club.posts())
    assert all(f"Line {number} " in story for number in range(90))
