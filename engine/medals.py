"""What a finished game says of its medal, wherever its result is shown."""

from engine.game import Result

_LONGEST_NAME = 30
"""An imported result may hold any text."""


def medal_name(result: Result) -> str:
    return result.medal[:_LONGEST_NAME]


def gap_to_next(result: Result) -> str:
    """Say how far the next medal was, as in "6 short of Hard". After the top one there is nothing to say."""
    above = result.next_medal
    if above is None:
        return ""
    name = above.name[:_LONGEST_NAME]
    gap = above.score - result.scores[0]
    if gap > 0:
        return f"{gap} short of {name}"
    return f"{name} needs more than the score"


def medal_line(result: Result) -> str:
    """Name the medal and the way to the next. The result must have `medals`."""
    if not result.difficulty:
        # Without difficulties the medals are ranks, and the remark has named the one that was earned.
        return f"{gap_to_next(result)}." if result.next_medal else "None is higher."
    if result.next_medal is None:
        return f"Medal: {medal_name(result)}, the highest."
    earned = f"Medal: {medal_name(result)}" if result.medal else "No medal"
    return f"{earned}. {gap_to_next(result)}."
