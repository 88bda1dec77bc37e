"""Reading the expansions' charts out of a saved state or view."""

from collections.abc import Sequence

import msgspec

from engine.saving import Saved
from games.rush_md.hooks import Expansion
from games.rush_md.state import Position


def tokens_to_charts(expansions: Sequence[Expansion], saved: Saved) -> None:
    """Upgrade to rules version 2, which gives each expansion a chart in place of a patient's named tokens."""
    for patient in saved["patients"].values():
        tokens = patient.pop("tokens", {})
        patient["charts"] = {
            expansion.chart_type.key: expansion.chart_from_tokens(tokens)
            for expansion in expansions
            if expansion.chart_type
        }


def restore_charts(expansions: Sequence[Expansion], position: Position) -> None:
    """Turn the charts of a position that was just loaded from plain JSON data into their expansions' structs."""
    chart_types = {expansion.chart_type.key: expansion.chart_type for expansion in expansions if expansion.chart_type}
    for patient in list(position.patients.values()):
        for key, data in patient.charts.items():
            if key not in chart_types:
                raise ValueError(f"patient #{patient.number} has a chart of an unknown expansion, {key}")
            position.set_chart(patient.number, msgspec.convert(data, chart_types[key]))
