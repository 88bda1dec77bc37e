"""Electric Generator: treatment rooms need power, and a patient who walks through it turns clumsy."""
