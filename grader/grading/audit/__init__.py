"""Tests an assignment's checks, by grading its own right and wrong solutions as submissions."""
