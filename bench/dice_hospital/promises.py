"""Holds Dice Hospital's panel to its word: what it says of each choice is read back, and compared with playing it."""

import re
from collections import Counter
from collections.abc import Iterator

from engine import Choice, Step
from games.dice_hospital.game import DiceHospital
from games.dice_hospital.moves import Admit, Ambulance, Blood, Done, Evict, Load, Place, Start, Take, UseBonus
from games.dice_hospital.patients import Patients
from games.dice_hospital.rules.reports import dealt_reports
from games.dice_hospital.rules.scoring import running_score
from games.dice_hospital.state import Phase, State
from games.dice_hospital.ui.worker_menus import MOST_CHOICES

GAME = DiceHospital()
_TICKED = "ticked"
_FACE = re.compile(r"[RYG]\d")
_CHANGE = re.compile(r"([RYG])(\d)✓?(?: \(was \w+\))? → (\w+)")


def _faces(patients: Patients) -> Counter[str]:
    return Counter(patient.face for patient in patients)


def _figure(pattern: str, text: str) -> int:
    found = re.search(pattern, text)
    return int(found[1]) if found else 0


def _changed(faces: Counter[str], text: str) -> Counter[str]:
    """Return the faces after each change that the text states, such as "R3 → 4" or "R3 → green"."""
    after = faces.copy()
    for letter, value, becomes in _CHANGE.findall(text):
        after[letter + value] -= 1
        if becomes.isdigit():
            after[letter + becomes] += 1
        elif becomes != "discharged":
            after[becomes[0].upper() + value] += 1
    return after


def _choices(state: State, seat: int, path: str = "") -> Iterator[tuple[Step, Choice]]:
    """Yield every choice that plays a move. Of a menu to tick, the first entries make one choice."""
    step = GAME.choices(GAME.view(state, seat), path)
    assert step.subjects, f"{step} has no picture"
    assert len(step.finish) + sum(len(menu.choices) for menu in step.menus) <= MOST_CHOICES, f"{step} is too long"
    assert GAME.explain(GAME.view(state, seat), path)[0].kind == "This step"
    choices = list(step.finish)
    for menu in step.menus:
        if menu.pick == 1:
            choices += menu.choices
        else:
            ticked = menu.choices[: menu.pick]
            move = " ".join([menu.lead, *(choice.move for choice in ticked)])
            choices.append(Choice(", ".join(choice.label for choice in ticked), move, _TICKED))
    for choice in choices:
        if choice.opens:
            yield from _choices(state, seat, choice.opens)
        else:
            yield step, choice


def _in_danger(state: State, seat: int) -> int:
    untreated = state.hospitals[seat].untreated_patients()
    return len([patient for patient in untreated if patient.value - state.variant.neglect < 1])


def _check_blood_bag(after: State, seat: int, label: str, bags_before: int) -> None:
    """Play every way in which the rivals could pick, and compare who earns the blood bag with the label."""
    outcomes, unfinished = set(), [after]
    while unfinished:
        state = unfinished.pop()
        if state.phase is not Phase.INTAKE:
            outcomes.add(state.hospitals[seat].blood_bags - bags_before)
            continue
        rival = GAME.waiting_on(state)[0]
        moves = GAME.moves(state, rival)
        for move in moves if isinstance(moves[0], Ambulance) else moves[:1]:
            unfinished.append(GAME.copy(state))
            GAME.apply(unfinished[-1], rival, move)
    if "blood if none goes lower" in label:
        assert outcomes == {0, 1}
    else:
        assert outcomes == {label.count("blood bag")}


def _check_healing(before: State, after: State, seat: int, choice: Choice) -> None:
    old, new = before.hospitals[seat], after.hospitals[seat]
    assert _changed(_faces(old.beds), choice.label) == _faces(new.beds)
    assert choice.label.count("discharged") == len(new.discharged) - len(old.discharged)
    if choice.detail == _TICKED:
        return
    words = f"{choice.label} {choice.detail}"
    assert ("★ bonus" in words) == bool(new.bonus)
    if not re.search("→ (red|yellow|green)", choice.label):
        gained = running_score(after, new) - running_score(before, old)
        assert _figure(r"scores (\d+)", words) - _figure(r"the bag's (\d+)", words) == gained
        assert _figure(r"saves (\d+)", words) == _in_danger(before, seat) - _in_danger(after, seat)


def _check_intake(before: State, after: State, seat: int, step: Step, choice: Choice) -> None:
    while after.hospitals[seat].arriving:
        GAME.apply(after, seat, GAME.moves(after, seat)[0])
    old, new = before.hospitals[seat], after.hospitals[seat]
    epidemic = [fact for fact in step.facts if "epidemic" in fact]
    assert Counter(_FACE.findall(" ".join([choice.label, *epidemic]))) == _faces(new.news.admitted)
    assert _figure(r"so (\d+) of your patients will die", " ".join(step.warnings)) == new.fatalities - old.fatalities
    _check_blood_bag(after, seat, choice.label, old.blood_bags)


def _check_improvement(before: State, after: State, seat: int, step: Step, choice: Choice) -> None:
    old, new = before.hospitals[seat], after.hospitals[seat]
    assert f"{step.prompt} {choice.detail}".count("blood bag") == new.blood_bags - old.blood_bags
    for key in Counter(new.improvements) - Counter(old.improvements):
        assert before.box.name(key) == choice.label
    for key in Counter(old.improvements) - Counter(new.improvements):
        assert f"trade {before.box.name(key)} for" in step.prompt


def _check_done(before: State, after: State, seat: int, step: Step, choice: Choice) -> None:
    while GAME.phase(after) == GAME.phase(before):
        rival = GAME.waiting_on(after)[0]
        GAME.apply(after, rival, GAME.moves(after, rival)[-1])
    old, new = before.hospitals[seat], after.hospitals[seat]
    facts, warnings = " ".join(step.facts), "\n".join(step.warnings)
    assert _figure(r"This round: (\d+)", facts) == new.points - old.points

    sure_to_die = _FACE.findall(" ".join(re.findall("will die: .*", warnings)))
    dying = sure_to_die + re.findall(r"([RYG]\d) dies", choice.detail)
    assert len(dying) == new.fatalities - old.fatalities
    assert _figure(r"\(−(\d+) point", warnings) == len(sure_to_die) * before.variant.fatality_cost
    survivors = Counter(f"{patient.die.letter}{patient.value}" for patient in old.beds) - Counter(dying)
    # A solo game's next intake plays itself if its dice are all alike.
    staying = _faces(new.beds) - _faces(new.news.admitted)
    falls = []
    for steps, falling in re.findall(r"will fall by (\d): (.*)", warnings):
        falls += [f"{face} → {int(face[1]) - int(steps)}" for face in _FACE.findall(falling)]
    assert _changed(survivors, " ".join([*falls, choice.detail])) == staying

    for was, now in zip(dealt_reports(before), dealt_reports(after), strict=True):
        promised = f"{now.card.name} +{now.card.points}" in f"{facts} {choice.detail}"
        assert promised == (was.status != "filed" and now.status == "filed")


def _check_choice(before: State, seat: int, step: Step, choice: Choice) -> None:
    after = GAME.copy(before)
    move = GAME.parse(after, seat, choice.move)
    GAME.apply(after, seat, move)
    is_about_this_move = isinstance(move, Done) or before.phase is not Phase.ACTIVATION
    if "cannot be undone" in step.hint and is_about_this_move:
        assert GAME.phase(after) != GAME.phase(before)
    if after.phase is Phase.OVER:
        final = GAME.result(after)
        assert final is not None
        assert GAME.scoreboard(GAME.view(after, seat)).scores[seat] == final.scores[seat]
    named = Counter(_FACE.findall(choice.label))
    match move:
        case Place() | UseBonus() | Blood():
            _check_healing(before, after, seat, choice)
        case Ambulance() | Admit() if after.round == before.round:
            _check_intake(before, after, seat, step, choice)
        case Take():
            _check_improvement(before, after, seat, step, choice)
        case Done():
            _check_done(before, after, seat, step, choice)
        case Start():
            assert named == _faces(after.hospitals[seat].beds)
        case Load():
            assert named == _faces(after.ambulances[move.ambulance - 1])
        case Evict():
            assert after.hospitals[seat].fatalities > before.hospitals[seat].fatalities
            assert named == _faces((move.patient,))


def check_panel(state: State, seat: int) -> int:
    """Play every choice that the seat is offered, and return how many there were. Raises `AssertionError`."""
    offered = list(_choices(state, seat))
    for step, choice in offered:
        try:
            _check_choice(state, seat, step, choice)
        except AssertionError as broken:
            raise AssertionError(f"{choice} does not do what it says, in {step}") from broken
    return len(offered)
