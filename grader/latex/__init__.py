"""The maths in a text: finding it, expanding its macros, and typesetting it."""
