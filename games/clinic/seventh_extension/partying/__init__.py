"""Partying: a doctor shares a flask, and a patient falls out of the window."""
