"""The entries of the table in `values/table.py`: one class for each type of value."""
