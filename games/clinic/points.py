"""The released import path of `Expansion`, which is defined in `games.clinic.hooks`."""

from games.clinic.hooks import Expansion

__all__ = ["Expansion"]
