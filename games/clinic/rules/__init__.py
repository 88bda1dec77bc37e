"""Clinic's rules, with one file for each step of the rulebook."""
