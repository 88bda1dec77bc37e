"""The ICU expansion: the unit, and the second exam department."""
