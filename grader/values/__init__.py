"""Values that pass between checks and student code, and all that the grader knows of each type."""
