"""Runs checks inside other programs: a student's notebook, pytest and Gradescope."""
