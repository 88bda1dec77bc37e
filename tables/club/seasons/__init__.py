"""Seasons: rounds of tables, standings and a final."""
