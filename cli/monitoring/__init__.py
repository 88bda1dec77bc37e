"""The optional endpoint for metrics and health. It serves only counts and times."""
