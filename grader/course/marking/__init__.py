"""What TAs enter: marks, rubrics and adjustments, with their rules and history."""
