import pytest

from engine.wording import sentence


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("You chose Clinic", "You chose Clinic."),
        ("You chose Rush M.D.", "You chose Rush M.D."),
        ("You nudged **Bo**", "You nudged **Bo**."),
        ("You nudged **Bo Jr.**", "You nudged **Bo Jr.**"),
    ],
)
def test_a_sentence_ends_with_one_full_stop(words, expected):
    assert sentence(words) == expected
