"""The marks as a CSV file, by which TAs split a class and put their work together."""
