"""The kinds of check that an assignment can use."""
