"""The steps that bring a saved state or view up to the present rules version, and the typing of what was saved."""

from collections.abc import Sequence

import msgspec

from engine.saving import Saved
from games.clinic.hooks import Expansion, expansions_in
from games.clinic.state import ExpansionState, Position, UntypedState

_VERSION_1_ROLES = ("doctor", "nurse", "orderly", "patient")
_DISMISSED = "dismissed "


def to_version_2(expansions: Sequence[Expansion], saved: Saved) -> None:
    """Give each expansion a state of its own. In version 1 they shared a clinic's `things` and `tallies`."""
    saved["university_items"] = saved.pop("university_marks")
    for clinic in saved["clinics"]:
        places = clinic.pop("things")
        counts = clinic.pop("tallies")
        _move_dismissed(counts, clinic)
        states = {}
        for expansion in expansions:
            if expansion.state_type:
                states[expansion.state_type.key] = expansion.from_version_1(places, counts)
        states[UntypedState.key] = {"places": places, "counts": counts}
        clinic["expansion_states"] = states


def _move_dismissed(counts: dict[str, int], clinic: Saved) -> None:
    clinic["dismissed"] = {}
    clinic["dismissed_items"] = []
    for key in [key for key in counts if key.startswith(_DISMISSED)]:
        name = key.removeprefix(_DISMISSED)
        if name in _VERSION_1_ROLES:
            clinic["dismissed"][name] = counts.pop(key)
        else:
            clinic["dismissed_items"] += [name] * counts.pop(key)


def to_version_3(expansions: Sequence[Expansion], saved: Saved) -> None:
    """Let each expansion in play mend its part of a round that version 2 left half played."""
    for expansion in expansions:
        if saved["options"].get(expansion.option.name) == "on":
            expansion.from_version_2(saved)


def type_expansion_states(position: Position) -> None:
    """Turn the expansions' states, which are loaded as raw JSON, into their structs."""
    kinds: dict[str, type[ExpansionState]] = {UntypedState.key: UntypedState}
    for expansion in expansions_in(position.box):
        if expansion.state_type:
            kinds[expansion.state_type.key] = expansion.state_type
    for clinic in position.clinics:
        for key, raw in clinic.expansion_states.items():
            if key not in kinds:
                raise ValueError(f"it was saved with the expansion {key}, which this game does not have")
            clinic.store(msgspec.convert(raw, kinds[key]))
