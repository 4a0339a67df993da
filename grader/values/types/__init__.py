"""The entries of the table in `values/type_table.py`: one class for each type of value."""
