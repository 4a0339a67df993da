"""What the types of pandas need: their columns as plain data, their comparison and their text."""
