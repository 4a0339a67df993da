"""Decides whether lost points are final, or must go to a TA."""
