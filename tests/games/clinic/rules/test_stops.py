from random import Random

from bench.clinic.fullest import packed
from games.clinic.pieces import Role
from games.clinic.rules.stops import Crowd


def test_the_quick_check_for_room_agrees_with_placing_everyone():
    random = Random(0)
    answers = set()
    for seed in range(3):
        state = packed(seed, doctors=6, nurses=4, patients=9)
        crowd = Crowd(state, state.clinics[0])
        rooms = list(state.clinics[0].modules)
        for _ in range(60):
            role = random.choice([Role.DOCTOR, Role.NURSE, Role.PATIENT])
            sent = random.sample(crowd.by_role[role], random.randrange(4))
            fixed = {index: random.choice(list(crowd.stops[index])) for index in sent}
            needed = {room: random.randrange(3) for room in random.sample(rooms, random.randrange(3))}
            answer = crowd.can_settle(role, fixed, needed)
            assert answer == (crowd.settle(role, fixed, needed) is not None)
            answers.add(answer)
    assert answers == {True, False}
