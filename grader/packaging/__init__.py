"""Builds what staff hand on: the students' kit, and the Gradescope autograder."""
