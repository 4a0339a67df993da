"""The process boundary: student code runs on one side, and plain data crosses."""
