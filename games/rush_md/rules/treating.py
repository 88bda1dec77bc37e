"""Giving items: all that is due, or one by one."""

from collections.abc import Iterable, Iterator, Sequence

from engine import Event, IllegalMove
from games.rush_md.box import EPIDEMIC, REGULAR, Box
from games.rush_md.hooks import Action, Staff
from games.rush_md.items import GIVABLE, ORGANS, SYRINGE, brief, spelled, with_syringes, without
from games.rush_md.moves import GIVE, Move
from games.rush_md.rules import placing, stores
from games.rush_md.rules.needs import cards_of, full_name, is_within_reach, medicine_due, surgery_due
from games.rush_md.state import Patient, Position, State, Tray

SURGERY = "surgery"
"""The word that sends medicine given one by one to the operating room."""


class Treatment(Action):
    """An action that gives a patient items from the stores."""

    in_surgery = True

    def reaches(self, position: Position, patient: Patient) -> bool:
        """Return whether this action can give the patient anything, due or not."""
        return bool(patient.ward) and any(card.surgery for card in cards_of(position, patient))

    def due(self, position: Position, patient: Patient) -> list[str]:
        raise NotImplementedError

    def suits(self, position: Position, patient: Patient) -> bool:
        return self.reaches(position, patient) and bool(self.due(position, patient))

    def why_not(self, position: Position, move: Move) -> str:
        return stores.why_short(position, with_syringes(self.due(position, position.find(move.patient))))

    def give(self, state: State, seat: int, number: int, items: Sequence[str]) -> Event:
        """Give items that have been taken from the stores. An epidemic that has had all it needs ends."""
        patient = state.find(number)
        name = full_name(state, patient)
        if self.in_surgery:
            state.change(number, operated=(*patient.operated, *items))
            return Event(f"gave {name} {spelled(items)} in surgery", seat, gist=f"operated on {name}")
        patient = state.change(number, given=(*patient.given, *items))
        if patient.pile == EPIDEMIC and not self.due(state, patient):
            state.put_under(EPIDEMIC, state.epidemics.pop(number).card)
            return Event(f"ended {name} in ward {patient.bed}", seat, rule="epidemic ended")
        return Event(f"gave {name} {spelled(items)}", seat, gist=f"treated {name}")

    def play(self, state: State, seat: int, move: Move) -> list[Event]:
        items = self.due(state, state.find(move.patient))
        stores.take(state, seat, with_syringes(items))
        return [self.give(state, seat, move.patient, items)]

    def effect(self, position: Position, move: Move) -> str:
        return f"Gives {brief(self.due(position, position.find(move.patient)))}"


class Treat(Treatment):
    key = "treat"
    title = "Treat"
    slot = "outpatients"
    staff = Staff.EITHER
    in_surgery = False

    def about(self, box: Box) -> str:
        return (
            "Give one patient items from the stores: an outpatient by a nurse or your doctor, and a patient or an "
            "epidemic in a ward by a nurse. Each kind of drug or blood in one action uses a syringe. Items are never "
            f"taken back, and each surplus one costs {box.numbers.overtreatment.value} MP at evaluation."
        )

    def reaches(self, position: Position, patient: Patient) -> bool:
        return is_within_reach(patient)

    def due(self, position: Position, patient: Patient) -> list[str]:
        return medicine_due(position, patient)

    def candidates(self, position: Position) -> Iterable[Move]:
        return [*super().candidates(position), *(Move(self.key, number) for number in position.epidemics)]

    def slot_for(self, position: Position, move: Move) -> str:
        ward = position.find(move.patient).ward
        return f"ward {ward}" if ward else self.slot

    def staff_for(self, position: Position, move: Move) -> Staff:
        return Staff.NURSE if position.find(move.patient).ward else Staff.EITHER


class AddOrgans(Treatment):
    key = "organs"
    title = "Add organs"
    slot = "organs"

    def about(self, box: Box) -> str:
        return "In an operating room, a doctor gives one ward patient the organs of their Surgery Folders."

    def due(self, position: Position, patient: Patient) -> list[str]:
        return [item for item in surgery_due(position, patient) if item in ORGANS]


class Administer(Treatment):
    key = "administer"
    title = "Administer medicine"
    slot = "surgery"
    staff = Staff.NURSE

    def about(self, box: Box) -> str:
        return "In an operating room, a nurse gives one ward patient all of their Surgery Folders but the organs."

    def due(self, position: Position, patient: Patient) -> list[str]:
        return [item for item in surgery_due(position, patient) if item not in ORGANS]


TREAT = Treat()
ADD_ORGANS = AddOrgans()
ADMINISTER = Administer()
TREATMENTS = (TREAT, ADD_ORGANS, ADMINISTER)


# Giving items by name, with the verb `give`


def items_named(move: Move) -> list[str]:
    return [word for word in move.words if word != SURGERY]


def treatment_of(move: Move) -> Treatment:
    """Return the action that a `give` belongs to."""
    if move.words[0] in ORGANS:
        return ADD_ORGANS
    return ADMINISTER if SURGERY in move.words else TREAT


def _on_tray(position: Position, seat: int, treatment: Treatment, number: int) -> tuple[str, ...]:
    """Return what the player has given this patient so far, if this action is still under way."""
    tray = position.medics[seat].tray
    if tray and tray.verb == treatment.key and tray.patient == number:
        return tray.items
    return ()


def _stock_used(earlier: tuple[str, ...], items: list[str]) -> list[str]:
    """Return the items, with a syringe for each kind that has not had one earlier in this action."""
    return without(with_syringes([*earlier, *items]), with_syringes(earlier))


def _why_not_give(position: Position, seat: int, move: Move) -> str:
    treatment = treatment_of(move)
    items = items_named(move)
    patient = position.find(move.patient)
    if not treatment.reaches(position, patient):
        need = "a Surgery Folder" if treatment.in_surgery and patient.ward else "a ward bed"
        return f"{full_name(position, patient)} needs {need} for that"
    if 0 < sum(1 for item in items if item in ORGANS) < len(items):
        return "Organs are added in an action of their own"
    if patient.pile == EPIDEMIC and without(items, treatment.due(position, patient)):
        return f"That epidemic takes only {spelled(treatment.due(position, patient))}"
    placement = Move(treatment.key, move.patient, doctor=move.doctor)
    if move.doctor and treatment.staff_for(position, placement) is Staff.NURSE:
        return "In a ward or an operating room, medicine is given by a nurse"
    if reason := placing.why_locked(position, move.patient):
        return reason
    earlier = _on_tray(position, seat, treatment, move.patient)
    if reason := stores.why_short(position, _stock_used(earlier, items)):
        return reason
    return "" if earlier else placing.why_no_room(position, seat, [placement])


def legal_gives(position: Position, seat: int, patient: Patient) -> Iterator[Move]:
    """Yield each way to give one item. The first takes a placement, and more follow free in the same action."""
    if not TREAT.reaches(position, patient):
        return
    can_operate = ADMINISTER.reaches(position, patient)
    doctor_may_begin = patient.pile == REGULAR and not _on_tray(position, seat, TREAT, patient.number)
    for item in GIVABLE:
        if not position.stores[item] or (item in ORGANS and not can_operate):
            continue
        moves = [Move(GIVE, patient.number, (item,))]
        if doctor_may_begin:
            moves.append(Move(GIVE, patient.number, (item,), doctor=True))
        if can_operate and item not in ORGANS:
            moves.append(Move(GIVE, patient.number, (item, SURGERY)))
        yield from (move for move in moves if not _why_not_give(position, seat, move))


def rest_of_the_action(position: Position, seat: int, move: Move) -> Move | None:
    """Return the `give` of all that is due, if the move is the very treatment that the player has under way."""
    for treatment in TREATMENTS:
        if treatment.key == move.verb and _on_tray(position, seat, treatment, move.patient):
            items = treatment.due(position, position.find(move.patient))
            words = (*items, SURGERY) if treatment is ADMINISTER else tuple(items)
            return Move(GIVE, move.patient, words, move.doctor) if items else None
    return None


def finishing_move(position: Position, seat: int) -> Move | None:
    """Return the move that gives all that is still due in the action under way, if that can be done."""
    tray = position.medics[seat].tray
    if tray is None or not position.is_present(tray.patient):
        return None
    move = Move(tray.verb, tray.patient)
    rest = rest_of_the_action(position, seat, move)
    return move if rest and not _why_not_give(position, seat, rest) else None


def give(state: State, seat: int, move: Move) -> list[Event]:
    if reason := _why_not_give(state, seat, move):
        raise IllegalMove(f"{reason}.")
    treatment = treatment_of(move)
    items = items_named(move)
    earlier = _on_tray(state, seat, treatment, move.patient)
    events = []
    if not earlier:
        events += placing.place(state, seat, Move(treatment.key, move.patient, doctor=move.doctor))
        if state.over:
            return events
    stores.take(state, seat, _stock_used(earlier, items))
    events.append(treatment.give(state, seat, move.patient, items))

    # After a single item the action stays open, as long as there is anything left to give.
    anything_left = any(number for item, number in state.stores.items() if item != SYRINGE)
    if len(items) == 1 and anything_left and state.is_present(move.patient):
        state.medics[seat].tray = Tray(treatment.key, move.patient, (*earlier, *items))
    else:
        state.medics[seat].tray = None
    return events
