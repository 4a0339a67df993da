"""Checks the algebra of a written answer, by working out both sides of each equality in numbers.

It knows no homework. `reading` turns text into equalities and expressions, `evaluation` gives those
values in a setting's instances, and `judging` decides each step. Start at `judging/checker.py`.
"""
