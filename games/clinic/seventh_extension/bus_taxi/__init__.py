"""Bus and Taxi: passengers who are not ill until a doctor says so."""
