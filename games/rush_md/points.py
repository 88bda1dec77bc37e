"""The released import path of `Expansion`, and of what a subclass builds its actions from."""

from games.rush_md.hooks import Action, Expansion, Staff

__all__ = ["Action", "Expansion", "Staff"]
