"""Runs an assignment's checks on submissions, and explains what fails."""
