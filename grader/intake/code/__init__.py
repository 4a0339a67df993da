"""Chooses a submission's scripts and notebooks, and splits them into statements that can run."""
