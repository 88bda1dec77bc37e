"""The Maternity Clinic."""
