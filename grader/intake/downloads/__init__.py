"""Finds the submissions in a class's folder, zip or LMS download."""
