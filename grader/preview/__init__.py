"""Turns a student's file into something that the marking page can show."""
