"""Decides whether each step holds, and which rubric items the steps earn."""
