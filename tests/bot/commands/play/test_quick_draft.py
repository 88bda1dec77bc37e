"""The quick draft, through the real bot. Red is the first player, and blue and teal follow."""

import pytest

from games import CATALOG
from tables.computers.simulation import RANDOM, Simulation
from tables.play.requests import request_of
from tests.bot.invariant import check_someone_is_told


@pytest.fixture(autouse=True)
def _seed(monkeypatch):
    """This deal has tied dice in the first round."""
    monkeypatch.setattr("tables.seats.lobby.secret_seed", lambda: 1)


async def open_draft(club, seats=3, **more):
    """Play up to the first intake, and return who was pinged as it opened. The last seat to move is red's."""
    lobby = await club.begin(seats, **more)
    for person in club.people[1:seats]:
        await club.finish_turn(person)
    club.pings()
    await club.skip_to("1-intake")
    return lobby


async def answer_ping(club, person):
    post = next(post for post in club.posts()[::-1] if "Rank picks" in post.buttons)
    return await club.press(person, post, "Rank picks")


async def wish(club, person, card, move):
    """Tap the wish, whether it is a button or in a menu."""
    for label, button in card.buttons.items():
        if ":wish:" in button["custom_id"] and button["custom_id"].endswith(f" {move}"):
            return await club.press(person, card, label)
    options = card.selects["Add a wish"]["options"]
    return await club.pick(
        person, card, "Add a wish", *(o["value"] for o in options if o["value"].endswith(f":{move}"))
    )


async def ambulances(club):
    return [hospital.ambulance for hospital in (await club.table()).state.hospitals]


async def asked_of(club, person):
    async with club.bot.host.at((await club.table()).id) as table:
        request = await request_of(table, person.id)
    return request and request.words


async def test_everyone_is_pinged_at_once_and_a_tap_a_wish_leads_on_to_the_next_pick(club):
    await open_draft(club)
    red, blue, teal, *_ = club.people
    assert sorted(club.pings()) == ["blue", "teal"]
    assert await asked_of(club, blue) == "Rank picks · Round 1's ambulance"

    card = await answer_ping(club, blue)
    assert ("Round 1's ambulance" in card.text, len(card.pictures)) == (True, 1)
    await wish(club, blue, card, "ambulance 3")
    assert "Round 1's ambulance" in card.text
    # Only red picks before blue, so a second wish is the last that can matter.
    await wish(club, blue, card, "ambulance 1")
    assert "Round 1's improvement" in card.text

    await club.restart()
    panel = await club.slash(red, "play", move="ambulance 3")
    assert await ambulances(club) == [3, 1, 0]
    assert ("Round 1's improvement" in panel.text, "Ask on my turn" in panel.buttons) == (True, True)
    assert "By your plan: took ambulance 1" in (await club.take_turn(blue)).text
    assert "Take an ambulance" in (await answer_ping(club, teal)).text


async def test_someone_who_has_not_ranked_gets_no_second_ping_but_the_usual_reminder(club):
    await open_draft(club)
    red, *_ = club.people
    await club.wait(hours=1)
    await club.slash(red, "play", move="ambulance 3")
    await check_someone_is_told(club)
    assert sorted(club.pings()) == ["blue", "teal"]
    pace = (await club.table()).row.pace / 3600
    await club.wait(hours=pace - 0.1)
    assert club.pings() == []
    await club.wait(hours=0.2)
    assert club.pings() == ["blue"]


async def test_someone_who_takes_no_reminders_is_pinged_for_a_turn_that_they_did_not_rank(club):
    red, blue, *_ = club.people
    await club.slash(blue, "reminders", club.channel, pace="off")
    await open_draft(club)
    assert "blue" in club.pings()
    await club.slash(red, "play", move="ambulance 3")
    assert club.pings() == ["blue"]


async def test_an_undo_pings_nobody_again(club):
    await open_draft(club)
    red, blue, *_ = club.people
    club.pings()
    await club.press(red, await club.slash(red, "play", move="ambulance 3"), "Undo")
    assert await asked_of(club, blue) == "Rank picks · Round 1's ambulance"
    await club.slash(red, "play", move="ambulance 4")
    assert (await ambulances(club), club.pings()) == ([4, 0, 0], [])


@pytest.mark.parametrize("answer", ["Ask on my turn", "ambulance 3"])
async def test_ask_me_and_a_wish_that_is_gone_both_bring_a_ping(club, answer):
    await open_draft(club)
    red, blue, *_ = club.people
    card = await answer_ping(club, blue)
    if answer in card.buttons:
        await club.press(blue, card, answer)
    else:
        await club.press(blue, await wish(club, blue, card, answer), "Done")
    assert "Round 1's improvement" in card.text
    club.pings()
    await club.slash(red, "play", move="ambulance 3")
    assert (await ambulances(club), club.pings()) == ([3, 0, 0], ["blue"])
    assert ("none of your wishes" in (await club.take_turn(blue)).text) == (answer == "ambulance 3")


async def test_someone_who_always_wants_asking_is_pinged_only_for_turns(club):
    await open_draft(club)
    red, blue, *_ = club.people
    card = await club.press(blue, await answer_ping(club, blue), "Ask on my turn")
    await club.press(blue, card, "Always ask me on my turn")
    assert ("Ask on my turn" in card.buttons, await asked_of(club, blue)) == (False, None)

    await open_draft(club)
    assert club.pings() == ["teal"]
    await club.slash(red, "play", move="ambulance 3")
    assert club.pings() == ["blue"]
    await club.pick(blue, await club.slash(blue, "preferences"), "Quick draft", "Quick draft: rank my picks ahead")
    assert "Ask on my turn" in (await club.slash(blue, "play", move="ambulance 2")).buttons


async def test_the_lobby_states_the_way_and_only_its_host_changes_it_and_a_rematch_keeps_it(club):
    red, blue, *_ = club.people
    lobby = await club.slash(red, "game new", club.channel, game="dice-hospital", seats=2, options="first-player=1")
    await club.press(blue, lobby, "Join")
    assert ("Quick draft" in lobby.text, "Tied dice: mix" in (await club.settings(blue, lobby)).text) == (True, True)
    assert "Only the host" in (await club.settings(blue, lobby)).text
    await club.press(red, await club.settings(red, lobby), "Switch to classic")
    assert ("Classic way" in lobby.text, "Tied dice" in (await club.settings(blue, lobby)).text) == (True, False)
    await club.press(red, lobby, "Start")
    club.thread = club.channel.threads[-1]
    await club.run_to("1-intake")
    assert ("Plan ahead" in club.posts()[-1].buttons, await asked_of(club, blue)) == (True, None)

    await club.press(red, await club.slash(red, "game end"), "End the game")
    await club.slash(red, "game rematch")
    assert "Classic way" in next(post for post in club.posts()[::-1] if "Join" in post.buttons).text


@pytest.mark.parametrize("switched_off", [False, True])
async def test_a_default_is_told_to_its_player_and_can_be_switched_off_from_the_lobby(club, switched_off):
    red, blue, teal, *_ = club.people
    lobby = await club.slash(red, "game new", club.channel, game="dice-hospital", seats=3, options="first-player=1")
    if switched_off:
        await club.pick(
            teal,
            await club.press(teal, await club.settings(teal, lobby), "Preferences"),
            "Tied dice",
            "Tied dice: ask me",
        )
    for person, label in ((blue, "Join"), (teal, "Join"), (red, "Start")):
        await club.press(person, lobby, label)
    club.thread = club.channel.threads[-1]
    await club.skip_to("1-loading" if switched_off else "1-intake")
    # The player on the first player's right loads tied dice.
    panel = await club.take_turn(teal)
    assert ("By default: loaded" in panel.text) != switched_off
    if switched_off:
        assert (await club.table()).waiting == [2]
    else:
        story = "\n".join(post.text for post in club.posts())
        assert ("(by default)" in story, "(by preference)" in story) == (True, False)
        told = await club.press(teal, panel, "Played for you")
        assert ("By default: loaded" in told.text, "Preferences" in told.buttons) == (True, True)


async def test_a_paused_table_asks_nothing_and_asks_everyone_again_once_resumed(club):
    await open_draft(club)
    red, blue, *_ = club.people
    await club.slash(red, "game pause")
    assert (await asked_of(club, blue), "paused" in (await answer_ping(club, blue)).text) == (None, True)
    club.pings()
    await club.slash(red, "game resume")
    assert await asked_of(club, blue) == "Rank picks · Round 1's ambulance"
    assert (sorted(club.pings()), "Rank picks" in club.posts()[-1].buttons) == (["blue", "red", "teal"], True)
    # Blue has just been pinged for this very pick.
    await club.slash(red, "play", move="ambulance 3")
    assert club.pings() == []


async def test_a_ping_to_rank_that_was_held_overnight_outlasts_a_locked_thread(club):
    await club.slash(club.people[1], "reminders", club.channel, zone="UTC", quiet="11pm-7am")
    await open_draft(club)
    assert club.pings() == ["teal"]
    for locked in (True, False):
        club.lock(locked)
        await club.wait(hours=1)
    club.pings()
    await club.wait(hours=6)
    assert (club.pings(), "Rank picks" in club.posts()[-1].buttons) == (["blue"], True)


async def test_a_lent_seat_is_asked_nothing_and_a_newcomer_is_pinged_for_the_leavers_pick(club):
    await open_draft(club)
    red, blue, teal, gold, _ = club.people
    await club.slash(teal, "game lend")
    assert await asked_of(club, teal) is None
    await club.slash(teal, "game reclaim")
    assert await asked_of(club, teal) == "Rank picks · Round 1's ambulance"

    await club.press(blue, await club.slash(blue, "game leave"), "Leave the game")
    await club.slash(gold, "game replace")
    for person in (red, teal):
        await club.slash(person, "game replace", newcomer=gold)
    assert await asked_of(club, gold) == "Rank picks · Round 1's ambulance"
    club.pings()
    await club.slash(red, "play", move="ambulance 3")
    assert club.pings() == ["gold"]


async def test_one_person_among_computers_is_asked_only_for_turns(club):
    red, *_ = club.people
    lobby = await club.slash(red, "game new", club.channel, game="dice-hospital", seats=2, computers="easy")
    club.thread = club.channel.threads[-1]
    assert ("Quick draft" in lobby.text, (await club.table()).plays_quick) == (False, False)


class Watched(Simulation):
    """This keeps the answers of the visit that is being made. Its players treat nobody, which keeps the game short."""

    def __init__(self, game, state):
        self.answers = []
        super().__init__(game, state, [RANDOM] * 4, seed=1, quick=True)

    def _choose_move(self, state, seat):
        done = [move for move in self.game.moves(state, seat) if str(move) == "done"]
        move = done[0] if done else super()._choose_move(state, seat)
        self.answers.append(str(move))
        return move

    def _rank(self, seat, plan):
        super()._rank(seat, plan)
        self.answers.append(list(self.wishes[seat, plan.key]))


async def visit(club, person, answers):
    """Follow the ping, and give each answer only where the card asks for that kind."""
    card = await club.take_turn(person)
    for answer in answers:
        is_ranking = isinstance(answer, list)
        assert ("Ask on my turn" in card.buttons) == is_ranking, (answer, card.text)
        if is_ranking:
            for move in answer:
                card = await wish(club, person, card, move)
        else:
            card = await club.slash(person, "play", move=answer)
            assert "⛔" not in card.text
    assert "Ask on my turn" not in card.buttons, card.text


async def test_four_people_who_do_only_what_they_are_asked_finish_in_the_simulations_waits(club):
    game = CATALOG["dice-hospital"]
    await club.begin(4)
    simulation = Watched(game, game.copy((await club.table()).state))
    expected = Watched(game, game.copy(simulation.state)).play()
    names = [person.name for person in club.people]

    waits = 0
    pinged = set(club.pings())
    while (await club.table()).row.live:
        waits += 1
        coming = sorted(names.index(name) for name in pinged)
        assert (waits, coming) == (waits, simulation.pinged())
        for seat in simulation.random.sample(coming, len(coming)):
            # This visit answers any ping that has reached the player by now.
            pinged = (pinged | set(club.pings())) - {names[seat]}
            simulation.answers = []
            simulation.visit(seat)
            await visit(club, club.people[seat], simulation.answers)
        pinged |= set(club.pings())

    table = await club.table()
    assert (waits, game.result(table.state).scores) == (expected.waits, expected.scores)
    assert waits <= 20


async def test_a_ranking_card_explains_its_pick_and_leads_back(club):
    await open_draft(club)
    blue = club.people[1]
    explained = await club.press(blue, await answer_ping(club, blue), "?")
    assert "The ambulance's dice become your patients" in explained.text
    assert "Ask on my turn" in (await club.press(blue, explained, "Back")).buttons
