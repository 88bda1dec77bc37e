"""The Maternity & Dental expansion: two clinics, each with its own option."""
