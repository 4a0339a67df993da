"""Finds a submission's written work, for a TA to mark."""
