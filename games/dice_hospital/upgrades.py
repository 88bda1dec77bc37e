"""The steps that bring a save up from each earlier rules version."""

from engine.saving import Saved
from games.dice_hospital.state import Phase


def double_covered_reports(saved: Saved) -> None:
    """In version 1, Harder reports doubled only the open reports. A finished game keeps the score that it had."""
    variant = saved["variant"]
    if saved["phase"] == Phase.OVER:
        variant["covered_report_factor"] = 1
    else:
        variant["covered_report_factor"] = variant["open_report_factor"]
