"""Real decisions a second in random four-player games, against Catanatron in the same run, and the worst case."""

from collections.abc import Callable
from random import Random
from statistics import median
from time import process_time

import catanatron

from bench.clinic.fullest import slowest_clinic_step
from bench.verdict import Verdict
from games import CATALOG

TARGET = 1.0
CLINIC_SECONDS = 1.0
TURNS = 5
SECONDS_A_TURN = 2.0


def _play_dice_hospital(seed: int) -> int:
    """Play a game, and return how many of its moves were real decisions."""
    game = CATALOG["dice-hospital"]
    random = Random(seed)
    decisions = 0
    state = game.start(4, seed=seed)
    while seats := game.waiting_on(state):
        moves = game.moves(state, seats[0])
        if len(moves) > 1:
            decisions += 1
        game.apply(state, seats[0], random.choice(moves))
    return decisions


def _play_catan(seed: int) -> int:
    game = catanatron.Game([catanatron.RandomPlayer(colour) for colour in catanatron.Color], seed=seed + 1)
    decisions = 0
    while game.winning_color() is None and game.state.num_turns < catanatron.game.TURNS_LIMIT:
        if len(game.state.playable_actions) > 1:
            decisions += 1
        game.play_tick()
    return decisions


def _decisions_a_second(play: Callable[[int], int], seed: int) -> float:
    began = process_time()
    decisions = 0
    while (spent := process_time() - began) < SECONDS_A_TURN:
        seed += 1
        decisions += play(seed)
    return decisions / spent


def run() -> Verdict:
    ratios = []
    # The two take turns, so that a busy spell on the machine slows both.
    for turn in range(TURNS):
        seed = turn * 10_000
        ours = _decisions_a_second(_play_dice_hospital, seed)
        theirs = _decisions_a_second(_play_catan, seed)
        ratios.append(ours / theirs)
        print(f"Dice Hospital {ours:8,.0f} a second   Catanatron {theirs:8,.0f}   ratio {ratios[-1]:.2f}")
    ratio = median(ratios)
    slowest = slowest_clinic_step()
    summary = (
        f"Dice Hospital makes {ratio:.2f} times Catanatron's decisions (target: at least {TARGET}); "
        f"Clinic's slowest step takes {slowest:.2f} s (target: under {CLINIC_SECONDS} s of Discord's 3)"
    )
    return Verdict(summary, met=ratio >= TARGET and slowest < CLINIC_SECONDS)
