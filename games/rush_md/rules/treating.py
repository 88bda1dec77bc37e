"""Giving items: all that is due, or one by one."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from engine import Event, IllegalMove
from games.rush_md.box import EPIDEMIC, REGULAR, Box
from games.rush_md.hooks import Action, Staff
from games.rush_md.items import GIVEN, ORGANS, SYRINGE, brief, spelled, with_syringes, without
from games.rush_md.moves import GIVE, Move
from games.rush_md.rules import placing, stores
from games.rush_md.rules.needs import called, folders, medicine_due, surgery_due
from games.rush_md.state import Patient, Position, State, Tray

SURGERY = "surgery"
"""The word that sends medicine given one by one to the operating room."""


class Giving(Action):
    field = "operated"

    def reaches(self, position: Position, patient: Patient) -> bool:
        """Whether it can give this patient anything."""
        return bool(patient.ward and folders(position, patient))

    def due(self, position: Position, patient: Patient) -> list[str]:
        raise NotImplementedError

    def suits(self, position: Position, patient: Patient) -> bool:
        return self.reaches(position, patient) and bool(self.due(position, patient))

    def why_not(self, position: Position, move: Move) -> str:
        return stores.why_short(position, with_syringes(self.due(position, position.find(move.patient))))

    def give(self, state: State, seat: int, number: int, items: Iterable[str], used: Iterable[str]) -> list[Event]:
        stores.take(state, seat, used)
        patient = state.change(number, **{self.field: (*getattr(state.find(number), self.field), *items)})
        where = " in surgery" * (self.field == Giving.field)
        if patient.pile == EPIDEMIC and not self.due(state, patient):
            state.put_under(EPIDEMIC, state.epidemics.pop(number).card)
            return [Event(f"ended {called(state, patient)} in ward {patient.bed}", seat, rule="epidemic ended")]
        return [Event(f"gave {called(state, patient)} {spelled(items)}{where}", seat)]

    def play(self, state: State, seat: int, move: Move) -> list[Event]:
        items = self.due(state, state.find(move.patient))
        return self.give(state, seat, move.patient, items, with_syringes(items))

    def effect(self, position: Position, move: Move) -> str:
        return f"Gives {brief(self.due(position, position.find(move.patient)))}"


class Treat(Giving):
    key, title, slot, field, staff = "treat", "Treat", "outpatients", "given", Staff.EITHER

    def about(self, box: Box) -> str:
        return (
            "Give one patient items from the stores: an outpatient by a nurse or your doctor, and a patient or an "
            "epidemic in a ward by a nurse. Each kind of drug or blood in one action uses a syringe. Items are never "
            f"taken back, and each surplus one costs {box.numbers.overtreatment.value} MP at evaluation."
        )

    def reaches(self, position: Position, patient: Patient) -> bool:
        return patient.pile == REGULAR or bool(patient.ward)

    def due(self, position: Position, patient: Patient) -> list[str]:
        return medicine_due(position, patient)

    def candidates(self, position: Position) -> Iterable[Move]:
        return [*super().candidates(position), *(Move(self.key, number) for number in position.epidemics)]

    def slot_for(self, position: Position, move: Move) -> str:
        return f"ward {ward}" if (ward := position.find(move.patient).ward) else self.slot

    def staff_for(self, position: Position, move: Move) -> Staff:
        return Staff.NURSE if position.find(move.patient).ward else Staff.EITHER


class AddOrgans(Giving):
    key, title, slot = "organs", "Add organs", "organs"

    def about(self, box: Box) -> str:
        return "In an operating room, a doctor gives one ward patient the organs of their Surgery Folders."

    def due(self, position: Position, patient: Patient) -> list[str]:
        return [item for item in surgery_due(position, patient) if item in ORGANS]


class Administer(Giving):
    key, title, slot, staff = "administer", "Administer medicine", "surgery", Staff.NURSE

    def about(self, box: Box) -> str:
        return "In an operating room, a nurse gives one ward patient all of their Surgery Folders but the organs."

    def due(self, position: Position, patient: Patient) -> list[str]:
        return [item for item in surgery_due(position, patient) if item not in ORGANS]


TREAT, ADD_ORGANS, ADMINISTER = GIVINGS = Treat(), AddOrgans(), Administer()


def giving_of(move: Move) -> tuple[Giving, list[str]]:
    """The action that a `give` belongs to, and its items."""
    items = [word for word in move.words if word != SURGERY]
    return ADD_ORGANS if items[0] in ORGANS else ADMINISTER if SURGERY in move.words else TREAT, items


def _on_tray(position: Position, seat: int, action: Giving, number: int) -> tuple[str, ...]:
    tray = position.medics[seat].tray
    return tray.items if tray and (tray.verb, tray.patient) == (action.key, number) else ()


def _used(earlier: tuple[str, ...], items: list[str]) -> list[str]:
    return without(with_syringes([*earlier, *items]), with_syringes(earlier))


def why_not_give(position: Position, seat: int, move: Move) -> str:
    (action, items), patient = giving_of(move), position.find(move.patient)
    if not action.reaches(position, patient):
        need = "a ward bed" if action is TREAT or not patient.ward else "a Surgery Folder"
        return f"{called(position, patient)} needs {need} for that"
    if any((item in ORGANS) != (action is ADD_ORGANS) for item in items):
        return "Organs are added in an action of their own"
    if patient.pile == EPIDEMIC and without(items, action.due(position, patient)):
        return f"That epidemic takes only {spelled(action.due(position, patient))}"
    earlier, placed = _on_tray(position, seat, action, move.patient), Move(action.key, move.patient, (), move.doctor)
    if move.doctor and action.staff_for(position, placed) is Staff.NURSE:
        return "In a ward or an operating room, medicine is given by a nurse"
    return (
        placing.why_locked(position, move.patient)
        or stores.why_short(position, _used(earlier, items))
        or ("" if earlier else placing.why_no_room(position, seat, [placed]))
    )


def gives(position: Position, seat: int, patient: Patient) -> Iterator[Move]:
    """Each single item. The first takes a placement, and more follow free until the player does something else."""
    if not TREAT.reaches(position, patient):
        return
    in_surgery = ADMINISTER.reaches(position, patient)
    for item in (item for item in GIVEN if position.stores[item] and (in_surgery or item not in ORGANS)):
        moves = [Move(GIVE, patient.number, (item,))]
        if patient.pile == REGULAR and not _on_tray(position, seat, TREAT, patient.number):
            moves.append(replace(moves[0], doctor=True))
        if in_surgery and item not in ORGANS:
            moves.append(replace(moves[0], words=(item, SURGERY)))
        yield from (move for move in moves if not why_not_give(position, seat, move))


def give(state: State, seat: int, move: Move) -> list[Event]:
    if reason := why_not_give(state, seat, move):
        raise IllegalMove(f"{reason}.")
    (action, items), medic = giving_of(move), state.medics[seat]
    earlier = _on_tray(state, seat, action, move.patient)
    events = [] if earlier else placing.place(state, seat, Move(action.key, move.patient, (), move.doctor))
    events += action.give(state, seat, move.patient, items, _used(earlier, items))
    more = any(number for item, number in state.stores.items() if item != SYRINGE)
    present = move.patient in state.patients or move.patient in state.epidemics
    medic.tray = Tray(action.key, move.patient, (*earlier, *items)) if more and present and len(items) == 1 else None
    return events
