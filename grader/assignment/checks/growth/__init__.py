"""Tells O(n) from O(n²) by timing a student's function on larger and larger inputs."""
