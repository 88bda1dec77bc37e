"""The steps that bring a save up to the present rules. The first is `charts.tokens_to_charts`."""

from engine.saving import Saved


def add_evaluation_progress(saved: Saved) -> None:
    """Upgrade to rules version 3, in which an evaluation can wait for the team's choice, and knows its round."""
    report = saved.get("report", [])
    # An evaluation that loses the game stops at the verdict that cost the last point.
    lost_at_evaluation = bool(report) and report[-1].get("points", 0) < 0 and saved["minute"] > 1
    ended_at_evaluation = saved["over"] and (saved["points"] > 0 or lost_at_evaluation)
    saved["evaluated"] = saved["round"] if ended_at_evaluation else saved["round"] - 1
    saved["deciding"] = None
