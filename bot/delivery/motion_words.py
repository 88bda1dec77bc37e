"""A motion as the word in a button's id. Buttons that are already posted hold these words, so they never change."""

from storage.votes import EndGame, GiveSeat, GiveSeatToComputer, Motion


def motion_word(motion: Motion) -> str:
    match motion:
        case EndGame():
            return "end"
        case GiveSeat():
            return f"seat:{motion.seat}:{motion.newcomer_id}"
        case GiveSeatToComputer():
            return f"computer:{motion.seat}:{motion.level}"


def read_motion(word: str) -> Motion:
    match word.split(":"):
        case ["end"]:
            return EndGame()
        case ["seat", seat, newcomer_id]:
            return GiveSeat(int(seat), int(newcomer_id))
        case ["computer", seat, level]:
            return GiveSeatToComputer(int(seat), level)
    raise ValueError(f"{word!r} is no motion")
