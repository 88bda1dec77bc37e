"""Clinic's computer players."""
