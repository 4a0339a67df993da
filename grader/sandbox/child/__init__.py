"""What runs in the student's process. The grader trusts nothing that it sends."""
