"""The jobs of the hints' worker. They know nothing of tables, whose imports would take 15 MB there."""
