"""Reads what a class hands in, and finds the code and written work in it. It runs no code."""
