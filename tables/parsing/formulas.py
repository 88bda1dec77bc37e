"""Keeping text in a CSV file from running as a spreadsheet's formula."""

import re

_LIKE_A_FORMULA = re.compile(r"'*\s*[-=+@−＝＋－＠]")


def escape_formula(cell: object) -> object:
    """Put an apostrophe before text that a spreadsheet would run, or that `unescape_formula` would shorten."""
    if isinstance(cell, str) and _LIKE_A_FORMULA.match(cell):
        return f"'{cell}"
    return cell


def unescape_formula(cell: str) -> str:
    return cell.removeprefix("'") if _LIKE_A_FORMULA.match(cell) else cell
