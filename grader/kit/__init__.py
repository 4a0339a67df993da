"""What runs away from the TA's machine: the student kit, pytest and Gradescope."""
