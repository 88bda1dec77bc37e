"""The released import path of `Expansion` and of the types that its hooks return."""

from games.clinic.hooks import Expansion, Lines, in_play
from games.clinic.offers import Offer, Question

__all__ = ["Expansion", "Lines", "Offer", "Question", "in_play"]
