"""Clinic: build a hospital, staff it, and walk every person to their place."""
