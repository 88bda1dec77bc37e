"""The released import path of `Expansion`, which is defined in `games.rush_md.hooks`."""

from games.rush_md.hooks import Expansion

__all__ = ["Expansion"]
