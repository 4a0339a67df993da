"""The records that grading writes and every report reads."""
