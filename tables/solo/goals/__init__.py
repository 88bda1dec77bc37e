"""Solitaire goals: the record of attempts, goals of a player's own, and the cabinet that shows them."""
