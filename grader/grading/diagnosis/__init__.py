"""Finds the hint for a function that fails."""
