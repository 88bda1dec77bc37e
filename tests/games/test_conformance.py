"""What every game in the catalog must do."""

import json
import os
import subprocess
import sys
from functools import cache, partial
from itertools import chain, combinations, islice, takewhile
from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import BadSetup, Chance, Components, Deck, Hand, IllegalMove
from engine.choices import LONGEST_PLAN_KEY, MENU_WIDTH
from engine.events import seen_by
from engine.notation import LONGEST_NOTATION
from games import CATALOG
from games.clinic.moves import WholeAdmit, WholeBuild, WholeHire
from render import ARTISTS
from tables.play.auto_moves import is_legal
from tests.games.playing import EVERY_EXAM, decisions, enough_decisions, nearest_seats, record, setups

SETUPS = list(setups())
SHARED_SEED = 2
every_setup = pytest.mark.parametrize(
    ("game", "seats", "options"),
    SETUPS,
    ids=[f"{game.key}-{seats}-{'+'.join(options)}" for game, seats, options in SETUPS],
)
every_table = pytest.mark.parametrize(
    ("game", "seats", "options"),
    [pytest.param(game, seats, {}, id=f"{game.key}-{seats}") for game in CATALOG.values() for seats in game.seats]
    + [pytest.param(CATALOG["rush-md"], 2, EVERY_EXAM, id="rush-md-steered")],
)
every_game = pytest.mark.parametrize("game", CATALOG.values(), ids=CATALOG)


def parts(value):
    found = [value]
    for part in found:
        if isinstance(part, msgspec.Struct):
            found += msgspec.structs.astuple(part)
        elif isinstance(part, dict):
            found += part.values()
        elif isinstance(part, (list, tuple)):
            found += part
    return [part for part in found if not isinstance(part, (int, str))]


def with_other_secrets(game, state, reader):
    """The same position, with every coming roll, deck and other player's hand changed."""
    other = game.load(game.dump(state))
    for part in parts(other):
        if isinstance(part, Chance):
            part.key = bytes(32)
        elif isinstance(part, Deck):
            part.cards = part.cards[::-1]
        elif isinstance(part, Hand) and part.owner != reader:
            msgspec.structs.force_setattr(part, "cards", tuple("changed" for _ in part.cards))
    return other


def stride(options):
    """One option changes little of a game, so its costly checks are made at every fourth decision."""
    return 4 if 0 < len(options) <= 2 else 1


@every_setup
def test_a_game_ends_and_its_notation_saves_and_pieces_hold(game, seats, options):
    pieces, random = game.census(game.start(seats, options, 1)), Random(1)
    for number, (state, seat, move) in enumerate(decisions(game, seats, options, seed=1)):
        assert game.result(state) is None
        assert game.census(state) == pieces
        reloaded = game.load(saved := game.dump(state))
        assert game.dump(reloaded) == saved
        assert game.parse(reloaded, seat, str(move)) == move
        if number % stride(options):
            continue
        legal = game.moves(state, seat)
        assert len(set(map(str, legal))) == len(legal)
        for one in random.sample(legal, min(len(legal), 3)):
            assert len(str(one)) <= LONGEST_NOTATION
            assert game.parse(state, seat, f"  {str(one).upper().replace(' ', '   ')} ") == one
        twin = game.copy(state)
        assert game.apply(reloaded, seat, move) == game.apply(twin, seat, move)
        assert game.dump(reloaded) == game.dump(twin) != saved
        assert game.dump(state) == saved
    result = game.result(state)
    assert game.census(state) == pieces
    assert [sum(points for _, points in lines) for lines in result.lines] == result.scores
    assert len(result.scores) == seats
    assert result.team == game.cooperative
    assert all(result.scores[seat] == max(result.scores) for seat in result.winners)
    assert not any(game.moves(state, seat) for seat in range(seats))
    with pytest.raises(IllegalMove):
        game.apply(state, seat, move)


@every_setup
def test_a_move_is_played_only_if_listed_and_a_refusal_changes_nothing(game, seats, options):
    random, seen, refusals = Random(2), [], 0
    # A short game is followed by another.
    seeds = takewhile(lambda _: refusals <= 20, range(SHARED_SEED, 50))
    games = (record(game, seats, options, seed)[0] for seed in seeds)
    for number, (saved, seat, move) in enumerate(chain.from_iterable(games)):
        seen.append(move)
        if number % stride(options):
            continue
        state = game.load(saved)
        legal = cache(partial(game.moves, state))
        seen.append(random.choice(legal(seat)))
        for stray in [move, *random.sample(seen, min(len(seen), 4)), *seen[-4:]]:
            actor = random.randrange(-1, seats + 1) if stray is move else seat
            if stray in legal(actor):
                continue
            try:
                game.apply(twin := game.copy(state), actor, stray)
            except IllegalMove:
                refusals += 1
                assert game.dump(twin) == saved
            else:
                # A longer way to write a listed move is allowed.
                outcomes = [(copy := game.copy(state), game.apply(copy, actor, one))[0] for one in legal(actor)]
                assert game.dump(twin) in map(game.dump, outcomes)
    assert refusals > 20


@every_setup
def test_no_view_holds_a_secret(game, seats, options):
    steps, _ = record(game, seats, options, SHARED_SEED)
    for number, (saved, _, _) in enumerate(steps):
        if number >= 12 / stride(options) and number % (10 * stride(options)):
            continue
        state = game.load(saved)
        pieces = game.census(state)
        for reader in [None, *range(seats)]:
            view = game.view(state, reader)
            assert not any(isinstance(part, Chance | Deck | Hand) for part in parts(view))
            assert game.view(with_other_secrets(game, state, reader), reader) == view
            imagined = game.imagine(view, seed=number)
            assert game.view(imagined, reader) == view
            assert game.census(imagined) == pieces


@every_table
def test_others_cannot_tell_which_secret_move_was_played(game, seats, options):
    for state, seat, _ in decisions(game, seats, options, seed=4):
        sightings = []
        for move in filter(game.is_secret, game.moves(state, seat)):
            events = game.apply(twin := game.copy(state), seat, move)
            if game.exposed(twin) == game.exposed(state):
                readers = [None, *(other for other in range(seats) if other != seat)]
                sightings.append([(seen_by(events, reader), game.view(twin, reader)) for reader in readers])
        assert all(sighting == sightings[0] for sighting in sightings)


@every_table
def test_a_move_that_does_not_roll_or_reveal_tells_nothing_of_the_secrets(game, seats, options):
    for state, seat, move in decisions(game, seats, options, seed=5):
        events = game.apply(twin := game.copy(state), seat, move)
        if game.exposed(twin) == game.exposed(state):
            other = with_other_secrets(game, state, seat)
            assert seen_by(game.apply(other, seat, move), seat) == seen_by(events, seat)
            assert game.view(other, seat) == game.view(twin, seat)


@every_table
def test_a_view_is_not_changed_by_later_moves(game, seats, options):
    taken = [
        (game.view(state, seat), game.dump(state), seat) for state, seat, _ in decisions(game, seats, options, seed=6)
    ]
    assert all(view == game.view(game.load(saved), seat) for view, saved, seat in taken)


def offered(game, view, path="", depth=1):
    """Each notation that the panel can play, with the interactions that it takes."""
    step, found = game.choices(view, path), {}
    for menu in step.menus:
        if menu.pick > 1:
            assert menu.pick <= len(menu.choices) <= MENU_WIDTH
            for size in range(menu.fewest or menu.pick, menu.pick + 1):
                for ticked in combinations(menu.choices, size):
                    found[" ".join([menu.lead, *(choice.move for choice in ticked)])] = depth
    for choice in [*step.finish, *(choice for menu in step.menus if menu.pick == 1 for choice in menu.choices)]:
        assert choice.label
        found = (offered(game, view, choice.opens, depth + 1) if choice.opens else {}) | found
        if choice.move:
            found[choice.move] = depth
    return found


@every_table
def test_the_panel_offers_only_legal_moves_and_always_one(game, seats, options):
    for state, seat, _ in decisions(game, seats, options, seed=7):
        reachable = {game.parse(state, seat, text) for text in offered(game, game.view(state, seat))}
        asides = set(filter(game.is_aside, reachable))
        assert all(is_legal(game, state, seat, str(move)) for move in asides)
        assert reachable - asides
        # Clinic also offers several of its listed moves as one.
        joined = {move for move in reachable if isinstance(move, WholeAdmit | WholeBuild | WholeHire)}
        assert all(is_legal(game, state, seat, str(move)) for move in joined)
        assert reachable - asides - joined <= set(game.moves(state, seat))
        assert not offered(game, game.view(state, None))
        for view in (game.view(state, seat), game.view(state, None)):
            assert game.prompt(view) == game.choices(view).prompt


@every_table
def test_a_plans_key_names_one_decision_and_some_choice_is_legal_when_it_is_due(game, seats, options):
    open_keys, gone = set(), set()
    for state, seat, _ in decisions(game, seats, options, seed=10):
        views = [game.view(state, one) for one in range(seats)]
        plans = {(one, plan.key): plan for one, view in enumerate(views) for plan in game.plans(view)}
        gone, open_keys = gone | (open_keys - set(plans)), set(plans)
        assert not gone & open_keys
        for (planner, key), plan in plans.items():
            assert len(key) <= LONGEST_PLAN_KEY
            assert " " not in key
            assert plan.choices or plan.stepwise
            if plan.due and plan.choices:
                accepted = [choice for choice in plan.choices if is_legal(game, state, planner, choice.move)]
                assert accepted
                assert all(str(game.parse(state, planner, choice.move)) == choice.move for choice in accepted)
            assert all(len(choice.move) <= LONGEST_NOTATION for choice in plan.choices)
        answers = [game.by_habit(views[seat], {habit.key: way}) for habit in game.habits for way in habit.ways]
        assert all(answer is None or answer in game.moves(state, seat) for answer in answers)
        assert game.by_habit(views[seat], {}) is None
        assert game.load_view(game.dump_view(views[seat])) == views[seat]


REPLAY = """
import json, sys
from games import CATALOG
for key, seats, options, seed, moves in json.load(sys.stdin):
    game = CATALOG[key]
    state = game.start(seats, options, seed)
    for seat, text in moves:
        game.apply(state, seat, game.parse(state, seat, text))
    print(game.dump(state).hex())
"""


def test_a_second_process_replays_the_same_games():
    records, ends = [], []
    for game, seats, options in SETUPS:
        steps, end = record(game, seats, options, SHARED_SEED)
        records.append((game.key, seats, options, SHARED_SEED, [(seat, str(move)) for _, seat, move in steps]))
        ends.append(end.hex())
    second = subprocess.run(
        [sys.executable, "-c", REPLAY],
        input=json.dumps(records),
        env=os.environ | {"PYTHONHASHSEED": "12345"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert second.stdout.split() == ends


@cache
def first_decisions(key):
    game = CATALOG[key]
    options = EVERY_EXAM if game.key == "rush-md" else {}
    played = enough_decisions(game, nearest_seats(game, 2), options, seed=9, fewest=41)
    return [(game.copy(state), seat, move) for state, seat, move in islice(played, 41)]


@every_game
@given(data=st.data())
def test_any_text_is_read_or_refused(game, data):
    state, seat, move = first_decisions(game.key)[data.draw(st.integers(0, 40))]
    state = game.copy(state)
    words = [word for one in game.moves(state, seat) for word in str(one).split()]
    pieces = st.lists(st.sampled_from(words) | st.text(max_size=5) | st.integers().map(str), max_size=5)
    text, saved = (
        data.draw(st.sampled_from(["", str(move)[:4], f"{move} "])) + " ".join(data.draw(pieces)),
        game.dump(state),
    )
    try:
        game.apply(state, seat, game.parse(state, seat, text))
    except IllegalMove:
        assert game.dump(state) == saved
    else:
        assert game.dump(state) != saved


@every_game
def test_a_bad_set_up_is_refused_by_name(game):
    seats = nearest_seats(game, 2)
    with pytest.raises(BadSetup, match="not 9"):
        game.start(9)
    with pytest.raises(BadSetup, match="no option “fog”"):
        game.start(seats, {"fog": "on"})
    for option in game.options:
        with pytest.raises(BadSetup, match="not “maybe”"):
            game.start(seats, {option.name: "maybe"})
    with pytest.raises(BadSetup, match="components"):
        game.start(seats, components=Components.of({}))


@every_game
def test_a_game_has_an_artist_and_rules_to_look_up(game):
    titles = [topic.title for topic in game.topics()]
    assert game.key in ARTISTS
    assert len(set(titles)) == len(titles) > 0
