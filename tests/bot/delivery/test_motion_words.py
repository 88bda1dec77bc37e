import pytest

from bot.delivery.motion_words import motion_word, read_motion
from storage.votes import EndGame, GiveSeat, GiveSeatToComputer


@pytest.mark.parametrize(
    ("word", "motion"),
    [("end", EndGame()), ("seat:2:1234", GiveSeat(2, 1234)), ("computer:0:hard", GiveSeatToComputer(0, "hard"))],
)
def test_buttons_keep_the_words_that_the_release_posted(word, motion):
    assert (read_motion(word), motion_word(motion)) == (motion, word)
