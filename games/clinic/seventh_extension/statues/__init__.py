"""Statues: four colours of patient meet in a park, and raise the designer's statue."""
