"""Whatever Rush M.D.'s panel says will happen is what playing on does. The checks read the words, as a player would."""

import re
from collections import Counter
from collections.abc import Iterator

from engine import Choice, Step
from games import CATALOG
from games.rush_md.box import CONDITIONS
from games.rush_md.items import brief, without
from games.rush_md.moves import ANSWER, FETCH, GIVE, PASS_ROUND, Move
from games.rush_md.rules import needs, rounds
from games.rush_md.state import NURSE, State, View
from games.rush_md.ui.summary import patient_line

GAME = CATALOG["rush-md"]
_POINTS_TO_SPARE = 9999


def _offers(view: View, path: str = "") -> Iterator[tuple[Step, Choice]]:
    step = GAME.choices(view, path)
    single_choices = [choice for menu in step.menus if menu.pick == 1 for choice in menu.choices]
    for choice in (*step.finish, *single_choices):
        if choice.move:
            yield step, choice
        else:
            yield from _offers(view, choice.opens)


def _figures(pattern: str, words: str) -> list[int]:
    return [int(figure) for figure in re.findall(pattern, words)]


def _check_cost(before: State, after: State, seat: int, move: Move, words: str) -> None:
    spent = before.medics[seat].placements - after.medics[seat].placements
    if move.verb == FETCH and "That takes" not in words:
        assert _figures(r"(\d) placements", words) == [spent]
    elif move.verb == FETCH:
        assert f"That takes {spent} of your" in words
        assert words.count("Doctor:") == before.medics[seat].doctor - after.medics[seat].doctor
    elif move.verb == ANSWER:
        if move.words[0].isdecimal() and "a placement." in words.partition("You have")[2]:
            assert spent == words.count("The next try costs a placement")
    elif "more in this action" in words:
        assert (spent, after.used) == (0, before.used)
    elif staff := re.search("· (nurse|doctor)", words):
        assert "Defibrillation" in words or [spent] == (_figures(r"(\d) placements", words) or [1])
        by_nurse = after.used.get(NURSE) != before.used.get(NURSE)
        assert by_nurse == (staff[1] == "nurse")


def _check_effect(before: State, after: State, move: Move, words: str) -> None:
    if move.verb != ANSWER:
        assert ("Starts an epidemic" in words) == (len(after.epidemics) > len(before.epidemics))
    if re.search("Ends? (the )?epidemic", words):
        assert move.patient not in after.epidemics
    if move.patient not in after.patients:
        return
    if worth := _figures(r"Cure.*: \+(\d+)(?:★| Reputation)", words):
        assert needs.is_ready(after, after.patients[move.patient]), words
        assert worth == [needs.worth(after, after.patients[move.patient])], words
    if "Not yet enough" in words or "Partly treat" in words:
        assert not needs.is_ready(after, after.patients[move.patient]), words
    was = before.patients[move.patient]
    now = after.patients[move.patient]
    if move.verb == GIVE:
        overtreated = len(needs.surplus(after, now).items) > len(needs.surplus(before, was).items)
        assert ("Overtreatment" in words) == overtreated
    if "Gives " in words:
        added = [*without(now.given, was.given), *without(now.operated, was.operated)]
        assert f"Gives {brief(added)}" in words
    if place := re.search(r"to (?:ward )?(A|B|ICU\d)\b", words):
        assert now.bed.startswith(place[1])


def _check_way(before: State, after: State, words: str) -> None:
    """Check an answer to the evaluation's question."""
    dead = [number for number in before.patients if number not in after.patients]
    assert dead == _figures(r"#(\d+) [^#]* dies", words)
    assert before.points - after.points == sum(_figures(r"−(\d+) MP", words))
    assert "Starts an epidemic" not in words or len(after.epidemics) > len(before.epidemics)


def check_choices(state: State, seat: int) -> Counter[str]:
    """Play every choice that the panel offers on a copy, and return how many of each verb were checked."""
    checked = Counter[str]()
    for step, choice in _offers(GAME.view(state, seat)):
        move = GAME.parse(state, seat, choice.move)
        after = state.copy()
        rounds.make_move(after, seat, move)
        checked[move.verb] += 1
        words = f"{choice.label}. {choice.detail}"
        if state.deciding is not None:
            _check_way(state, after, words)
            continue
        if move.verb == FETCH and choice in step.finish:
            words = " ".join((*step.facts, *step.warnings))
        elif move.verb == ANSWER:
            words = " ".join((*step.warnings, step.hint))
        elif state.medics[seat].tray:
            words = f"{step.prompt}. {words}"
        tolls = sum(_figures(r"Costs (\d+) MP", words))
        assert state.points - after.points == min(tolls, state.points), words
        assert ("Loses the game" in words) == after.over, words
        if not after.over:
            _check_cost(state, after, seat, move, words)
            _check_effect(state, after, move, words)
    return checked


def _evaluated(state: State) -> State:
    """Return the game after everyone has passed. The last bed goes to the first patient, as the forecast supposes."""
    after = state.copy()
    after.points = _POINTS_TO_SPARE
    while after.is_action_phase and after.round == state.round:
        GAME.apply(after, GAME.waiting_on(after)[0], PASS_ROUND)
    while after.deciding is not None:
        GAME.apply(after, after.deciding, min(GAME.moves(after, after.deciding), key=lambda move: move.patient))
    return after


def check_forecast(state: State, seat: int) -> int:
    """Check each patient's line and the total against the evaluation, and return how many lines there were."""
    if not state.is_action_phase:
        return 0
    view = GAME.view(state, seat)
    after = _evaluated(state)
    # A scan's card is face down, so its line can only say what a wrong one would cost.
    known = [verdict for verdict in after.report if verdict.rule != "wrong scan"]
    for number, patient in state.patients.items():
        line = patient_line(view, patient)
        verdicts = [verdict for verdict in known if verdict.subject.startswith(f"#{number} ")]
        assert sum(_figures(r"−(\d+) MP", line)) == -sum(verdict.points for verdict in verdicts), line
        assert ("would die" in line) == any(verdict.words.startswith("died") for verdict in verdicts), line
        rewards = [verdict.reputation for verdict in verdicts if verdict.rule == "discharge"]
        assert _figures(r"can go home, for (\d+)", line) == rewards, line
        if number in after.patients:
            condition = after.patients[number].condition
            assert (f"would turn {CONDITIONS[condition].title()}" in line) == (condition != patient.condition), line
        if "would" in line:
            assert "Needs" in line or "To spare them" in line, line
    step = GAME.choices(view)
    if step.prompt.endswith(" left"):
        total = _figures(r"If evaluated now: [^.]*−(\d+) MP", " ".join(step.facts))
        reward = _figures(r"If evaluated now: \+(\d+) Reputation", " ".join(step.facts))
        assert sum(reward) == sum(verdict.reputation for verdict in known if verdict.rule == "discharge")
        assert sum(total) == -sum(verdict.points for verdict in known)
    return len(state.patients)
